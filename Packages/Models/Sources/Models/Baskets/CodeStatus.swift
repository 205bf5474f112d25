/// A code that the shopper entered, and whether it works on the basket as it now stands.
public struct CodeStatus: PlainCodable, Equatable, Sendable {
  public var code: String
  public var applied: Bool
  /// Why not, for a program.
  public var reason: CodeRejection?
  /// Why not, for the shopper.
  public var detail: String?

  public init(code: String, applied: Bool, reason: CodeRejection? = nil, detail: String? = nil) {
    self.code = code
    self.applied = applied
    self.reason = reason
    self.detail = detail
  }
}

/// Why a code does not apply.
public struct CodeRejection: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let unknown: Self = "unknown"
  public static let notStarted: Self = "notStarted"
  public static let ended: Self = "ended"
  public static let otherMarket: Self = "otherMarket"
  public static let noEligibleLine: Self = "noEligibleLine"
  public static let belowMinimum: Self = "belowMinimum"
  public static let notCombinable: Self = "notCombinable"
  public static let exhausted: Self = "exhausted"
  public static let customerLimit: Self = "customerLimit"
  public static let known: [Self] = [
    unknown, notStarted, ended, otherMarket, noEligibleLine, belowMinimum, notCombinable, exhausted, customerLimit,
  ]
}

extension String {
  /// A code as it is compared: case and surrounding spaces do not matter, nor does the dot on Turkish's capital İ.
  public var normalizedCode: String {
    let upper: String = trimmed.uppercased()
    return upper.utf8.contains { $0 >= 0x80 } ? upper.replacing("İ", with: "I") : upper
  }
}
