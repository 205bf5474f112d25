/// Names a gift card. Unlike its code, this spends nothing.
public struct GiftCardID: RandomID {
  public static let prefix: String = "gift"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// What one gift card pays of a checkout or an order.
public struct GiftCardUse: PlainCodable, Equatable, Sendable {
  public var id: GiftCardID
  /// The end of its code.
  public var lastCharacters: String
  public var amount: Money

  public init(id: GiftCardID, lastCharacters: String, amount: Money) {
    self.id = id
    self.lastCharacters = lastCharacters
    self.amount = amount
  }
}

extension Field {
  /// The `reason` of whatever moves money.
  public static let reason: Field = Field(
    "reason", "Why, for the shop's own records. The buyer never sees it.", .multiline(500))
}
