/// How much a pack holds, such as `250 g` or `0,75 l`, for its price by the kilogram, litre or metre.
public struct Measure: Equatable, Sendable {
  /// The format of its text.
  public static let format: TextFormat = TextFormat(
    "measure", expectation: "an amount and one of g, kg, ml, cl, l, cm, m, m2 and m3, such as 250 g", example: "250 g"
  ) { $0.trimmed.isEmpty || Measure($0) != nil }

  private static let units: [String: (base: String, thousandths: Int)] = [
    "g": ("kg", 1), "kg": ("kg", 1000), "ml": ("l", 1), "cl": ("l", 10), "l": ("l", 1000), "cm": ("m", 10),
    "m": ("m", 1000),
    "m2": ("m²", 1000), "m²": ("m²", 1000), "m3": ("m³", 1000), "m³": ("m³", 1000),
  ]

  /// `kg`, `l`, `m`, `m²` or `m³`.
  public let unit: String
  private let millionths: Int

  public init?(_ text: String) {
    let digits: Substring = text.trimmed.prefix { $0.isASCII && ($0.isNumber || $0 == "." || $0 == ",") }
    let parts: [Substring] = digits.split(omittingEmptySubsequences: false) { $0 == "." || $0 == "," }
    guard let unit = Self.units[String(text.trimmed.dropFirst(digits.count)).trimmed.lowercased()],
      parts.count <= 2, parts[0].count <= 6, let whole = Int(parts[0]), case let fraction = parts.dropFirst().joined(),
      // 1.000 g is a thousand to some and one to others.
      fraction.count <= (whole == 0 || unit.thousandths == 1000 ? 3 : 2), let rest = Int((fraction + "000").prefix(3)),
      whole + rest > 0
    else { return nil }
    (self.unit, millionths) = (unit.base, (whole * 1000 + rest) * unit.thousandths)
  }

  /// What one ``unit`` costs, rounded half up.
  public func unitPrice(at price: Money) -> Money {
    Money(
      Int(clamping: min((2_000_000 * Int128(price.minorUnits) / Int128(millionths) + 1) / 2, Int128(Limits.amount))))
  }
}
