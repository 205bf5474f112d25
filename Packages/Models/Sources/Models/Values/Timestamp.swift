/// A moment, to the millisecond. On the wire it is RFC 3339, and is written in UTC.
public struct Timestamp: Scalar, Hashable, Comparable, LosslessStringConvertible {
  public static let schema: Schema = .text(
    TextRule(
      format: TextFormat(
        "date-time", expectation: "an RFC 3339 time, such as 2030-01-31T12:00:00Z", example: "2030-01-31T12:00:00Z"
      ) { Timestamp($0) != nil }))

  /// Since the start of 1970, UTC.
  public let milliseconds: Int

  public init(milliseconds: Int) {
    self.milliseconds = milliseconds
  }

  /// The moment this many seconds later.
  public func adding(seconds: Int) -> Timestamp { Timestamp(milliseconds: milliseconds + seconds * 1000) }

  public static func < (left: Timestamp, right: Timestamp) -> Bool { left.milliseconds < right.milliseconds }

  public init(from decoder: any Decoder) throws {
    guard let time = Timestamp(try String(from: decoder)) else {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "Not an RFC 3339 time."))
    }
    self = time
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Timestamp {
  private static let millisecondsPerDay: Int = 86_400_000
  private static let daysBefore1970: Int = daysBefore(year: 1970)

  /// Reads RFC 3339 with any offset, in the years 1 to 9999. Digits beyond the millisecond are dropped.
  public init?(_ text: String) {
    guard let milliseconds = Self.milliseconds(in: Array(text.utf8)) else { return nil }
    self.milliseconds = milliseconds
  }

  private static func milliseconds(in text: [UInt8]) -> Int? {
    var rest = text[...]
    func takeInCapitals() -> Unicode.Scalar? {
      rest.popFirst().map { Unicode.Scalar($0.isASCIILetter ? $0 & ~0x20 : $0) }
    }
    func number(_ width: Int, in range: ClosedRange<Int>, then separator: Unicode.Scalar? = nil) -> Int? {
      guard rest.count >= width, rest.prefix(width).allSatisfy(\.isASCIIDigit) else { return nil }
      let value = rest.prefix(width).reduce(0) { $0 * 10 + Int($1 - 48) }
      rest = rest.dropFirst(width)
      if let separator, takeInCapitals() != separator { return nil }
      return range.contains(value) ? value : nil
    }
    guard let year = number(4, in: 1...9999, then: "-"), let month = number(2, in: 1...12, then: "-"),
      let day = number(2, in: 1...Self.monthLengths(in: year)[month - 1], then: "T"),
      let hour = number(2, in: 0...23, then: ":"), let minute = number(2, in: 0...59, then: ":"),
      let second = number(2, in: 0...60)
    else { return nil }
    var fraction = 0
    if rest.first == UInt8(ascii: ".") {
      let digits = rest.dropFirst().prefix(while: \.isASCIIDigit)
      guard !digits.isEmpty else { return nil }
      fraction = (0..<3).reduce(0) { $0 * 10 + Int((digits.dropFirst($1).first ?? 48) - 48) }
      rest = rest.dropFirst(digits.count + 1)
    }
    var offset = 0
    switch takeInCapitals() {
    case "Z": break
    case let sign where sign == "+" || sign == "-":
      guard let hours = number(2, in: 0...23, then: ":"), let minutes = number(2, in: 0...59) else { return nil }
      offset = (hours * 60 + minutes) * (sign == "+" ? 1 : -1)
    default: return nil
    }
    let days = Self.daysBefore(year: year) + Self.monthLengths(in: year).prefix(month - 1).reduce(0, +) + day - 1
    let sinceYearOne = ((days * 1440 + hour * 60 + minute - offset) * 60 + second) * 1000 + fraction
    guard rest.isEmpty, (0..<Self.daysBefore(year: 10_000) * Self.millisecondsPerDay).contains(sinceYearOne) else {
      return nil
    }
    return sinceYearOne - Self.daysBefore1970 * Self.millisecondsPerDay
  }

  public var description: String {
    let sinceYearOne = milliseconds + Self.daysBefore1970 * Self.millisecondsPerDay
    let (days, time) = sinceYearOne.quotientAndRemainder(dividingBy: Self.millisecondsPerDay)
    var year = days / 366 + 1
    while Self.daysBefore(year: year + 1) <= days { year += 1 }
    var (month, day) = (1, days - Self.daysBefore(year: year) + 1)
    for length in Self.monthLengths(in: year) {
      guard day > length else { break }
      (month, day) = (month + 1, day - length)
    }
    // Room for the longest year that an `Int` of milliseconds can name.
    return String(unsafeUninitializedCapacity: 40) { text in
      var count = 0
      func append(_ number: Int, width: Int) {
        if width > 1 || number.magnitude >= 10 { append(number / 10, width: width - 1) }
        text[count] = UInt8(ascii: "0") + UInt8(number.magnitude % 10)
        count += 1
      }
      func append(_ number: Int, width: Int, then separator: Unicode.Scalar) {
        append(number, width: width)
        text[count] = UInt8(ascii: separator)
        count += 1
      }
      append(year, width: 4, then: "-")
      append(month, width: 2, then: "-")
      append(day, width: 2, then: "T")
      append(time / 3_600_000, width: 2, then: ":")
      append(time / 60_000 % 60, width: 2, then: ":")
      append(time / 1000 % 60, width: 2, then: time % 1000 == 0 ? "Z" : ".")
      if time % 1000 != 0 { append(time % 1000, width: 3, then: "Z") }
      return count
    }
  }

  private static func daysBefore(year: Int) -> Int {
    let past = year - 1
    return past * 365 + past / 4 - past / 100 + past / 400
  }

  private static func monthLengths(in year: Int) -> [Int] {
    daysBefore(year: year + 1) - daysBefore(year: year) == 366
      ? [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31] : [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  }
}
