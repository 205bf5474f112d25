import Models

/// A number as some country writes it.
public struct Numeral {
  /// What stands before the decimals.
  public enum Mark: Unicode.Scalar, CaseIterable, Sendable {
    case point = "."
    case comma = ","
  }

  private static let separators: [Unicode.Scalar] = [".", ",", " ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’"]

  let isNegative: Bool
  /// The values of its digits.
  public private(set) var whole: [UInt8] = []
  public private(set) var fraction: [UInt8] = []
  /// Whether it is like `1.2995E+03`, in which a spreadsheet may have dropped the digits that would follow.
  private var hasExponent: Bool = false

  /// `nil` unless the text is a number with that decimal mark, and with any groups in their right places.
  public init?(_ text: String, mark: Mark) {
    guard text.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "e") }) else {
      self.init(plain: text, mark: mark)
      return
    }
    let parts = text.unicodeScalars.split(maxSplits: 1, omittingEmptySubsequences: false) { $0 == "e" || $0 == "E" }
    self.init(plain: String(parts[0]), mark: mark)
    guard whole.count == 1, let exponent = Int(String(parts[1])), (-20...fraction.count).contains(exponent) else {
      return nil
    }
    let digits = Array(repeating: 0, count: max(0, -exponent)) + whole + fraction
    whole = Array(digits.prefix(1 + max(0, exponent)))
    fraction = Array(digits.dropFirst(whole.count))
    hasExponent = true
  }

  private init?(plain text: String, mark: Mark) {
    isNegative = text.unicodeScalars.first == "-" || text.unicodeScalars.first == "−"
    var separator: Unicode.Scalar?
    var (groupSize, isInFraction) = (0, false)
    for scalar in text.unicodeScalars.dropFirst(isNegative || text.unicodeScalars.first == "+" ? 1 : 0) {
      if scalar.isASCII, UInt8(scalar.value).isASCIIDigit {
        let digit = UInt8(scalar.value) - UInt8(ascii: "0")
        if isInFraction { fraction.append(digit) } else { whole.append(digit) }
        if !isInFraction { groupSize += 1 }
      } else if isInFraction {
        return nil
      } else if scalar == mark.rawValue {
        isInFraction = true
      } else {
        // India groups in twos above the last three digits.
        guard Self.separators.contains(scalar), separator ?? scalar == scalar, whole.first != 0,
          ((separator == nil ? 1 : 2)...3).contains(groupSize)
        else { return nil }
        (separator, groupSize) = (scalar, 0)
      }
    }
    guard separator == nil || groupSize == 3, !(whole.isEmpty && fraction.isEmpty) else { return nil }
  }

  /// The only decimal mark with which the text is a number, if there is just one.
  public static func mark(of text: String) -> Mark? {
    let marks = Mark.allCases.filter { Numeral(text, mark: $0) != nil }
    return marks.count == 1 ? marks[0] : nil
  }

  /// The number times ten to the power of `decimals`, rounded; `nil` beyond the limit of an amount.
  public func rounded(decimals: Int) -> Int? {
    var value = 0
    for digit in whole + (fraction + repeatElement(0, count: decimals)).prefix(decimals) {
      value = value * 10 + Int(digit)
      guard value <= Limits.amount else { return nil }
    }
    if fraction.dropFirst(decimals).first ?? 0 >= 5 { value += 1 }
    return value > Limits.amount ? nil : isNegative ? -value : value
  }

  /// The same, if rounding loses nothing but a spreadsheet's binary noise, as in `19.989999999999998`.
  public func exact(decimals: Int) -> Int? {
    guard !hasExponent || fraction.count >= decimals else { return nil }
    let rest = fraction.dropFirst(decimals)
    let isNoise = rest.count > 7 && [0, 9].contains { digit in rest.prefix(7).allSatisfy { $0 == digit } }
    return isNoise || rest.allSatisfy { $0 == 0 } ? rounded(decimals: decimals) : nil
  }
}
