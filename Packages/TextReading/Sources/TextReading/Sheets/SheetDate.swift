import Models

/// A date in digits, perhaps with a time. It is in UTC unless it ends with an offset such as ` +0100`.
public struct SheetDate: Equatable {
  /// How to read a date that ends with its year.
  public enum Order: CaseIterable, Sendable { case dayFirst, monthFirst }

  public let start: Timestamp
  /// The first moment after the day that it names, or else its time.
  public let end: Timestamp

  init?(_ text: String, order: Order) {
    if let moment = Timestamp(text) {
      (start, end) = (moment, moment)
      return
    }
    if let offset = Self.offset(ending: text) {
      guard text.utf8.count < 40, let local = SheetDate(String(text.dropLast(6)), order: order) else { return nil }
      (start, end) = (local.start.adding(seconds: -offset), local.end.adding(seconds: -offset))
      return
    }
    let runs = text.utf8.split { !$0.isASCIIDigit }
    let letters = String(
      decoding: text.uppercased().utf8.filter { !$0.isASCIIDigit && !" -/.:T".utf8.contains($0) }, as: UTF8.self)
    guard [3, 5, 6].contains(runs.count), runs.allSatisfy({ $0.count <= 4 }), ["", "AM", "PM"].contains(letters) else {
      return nil
    }
    var parts = runs.map { $0.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) } } + [0, 0, 0]
    if runs[0].count < 4 {
      // Nobody who writes points puts the month first, and with dashes a short year could be at either end.
      let separator = text.utf8.first { !$0.isASCIIDigit }
      guard order == .dayFirst || separator != UInt8(ascii: "."),
        runs[2].count == 4 || runs[2].count == 2 && separator != UInt8(ascii: "-")
      else { return nil }
      let (day, month) = order == .dayFirst ? (parts[0], parts[1]) : (parts[1], parts[0])
      parts[0...2] = [runs[2].count == 2 ? 2000 + parts[2] : parts[2], month, day]
    }
    if !letters.isEmpty { parts[3] = parts[3] % 12 + (letters == "PM" ? 12 : 0) }
    let digits = parts.map { ($0 < 10 ? "0" : "") + String($0) }
    guard (1970..<9999).contains(parts[0]),
      let moment = Timestamp(digits[0...2].joined(separator: "-") + "T" + digits[3...5].joined(separator: ":") + "Z")
    else { return nil }
    start = moment
    end = moment.adding(seconds: runs.count == 3 ? 86_400 : 0)
  }

  private static func offset(ending text: String) -> Int? {
    let end: [UInt8] = Array(text.utf8.suffix(6))
    guard end.count == 6, end[0] == UInt8(ascii: " "), "+-".utf8.contains(end[1]),
      let number = Int(String(decoding: end[1...], as: UTF8.self)), abs(number) <= 1400
    else { return nil }
    return number / 100 * 3600 + number % 100 * 60
  }
}
