/// What a merchant weighs in.
public struct WeightUnit: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let gram: Self = "g"
  public static let kilogram: Self = "kg"
  public static let ounce: Self = "oz"
  public static let pound: Self = "lb"
  public static let known: [Self] = [gram, kilogram, ounce, pound]

  public var micrograms: Int {
    switch self {
    case .kilogram: 1_000_000_000
    case .ounce: 28_349_523
    case .pound: 453_592_370
    default: 1_000_000
    }
  }

  /// A weight as it is typed, with the fewest decimals that stand for these grams.
  public func plainText(grams: Int) -> String {
    let texts: [String] = [1, 10, 100, 1000].map { (scale: Int128) in
      let parts: Int128 = (Int128(grams) * 1_000_000 * scale + Int128(micrograms / 2)) / Int128(micrograms)
      return scale == 1 ? "\(parts)" : "\(parts / scale).\(String(parts % scale + scale).dropFirst())"
    }
    return texts.first { self.grams(fromPlainText: $0) == grams } ?? texts[3]
  }

  /// Reads a typed weight, to the nearest gram. Its decimals follow a point or a comma.
  public func grams(fromPlainText text: String) -> Int? {
    let parts = text.trimmed.utf8.split(omittingEmptySubsequences: false) { ".,".utf8.contains($0) }
    let decimals: [UInt8] = Array(parts.dropFirst().joined())
    // In grams, 1,500 can only be grouped.
    guard parts.count <= (self == .gram ? 1 : 2), parts[0].count <= 16, decimals.count <= 6,
      !parts.joined().isEmpty, parts.joined().allSatisfy(\.isASCIIDigit)
    else { return nil }
    let millionths: Int128 = (Array(parts[0]) + (decimals + "000000".utf8).prefix(6)).reduce(0) {
      $0 * 10 + Int128($1 - 48)
    }
    let grams: Int128 = (millionths * Int128(micrograms) + 500_000_000_000) / 1_000_000_000_000
    return grams <= Limits.amount ? Int(grams) : nil
  }

  /// Such as `1.5 kg`.
  public func format(grams: Int) -> String { "\(plainText(grams: grams)) \(rawValue)" }
}
