/// What one promotion took off.
public struct Discount: PlainCodable, Equatable, Sendable {
  public var promotionId: PromotionID
  /// The code that brought it; an automatic promotion has none.
  public var code: String?
  public var amount: Money

  public init(promotionId: PromotionID, code: String? = nil, amount: Money) {
    self.promotionId = promotionId
    self.code = code
    self.amount = amount
  }
}

/// The tax at one rate.
public struct Tax: PlainCodable, Equatable, Sendable {
  public var name: String
  public var percent: Percent
  public var amount: Money

  public init(name: String, percent: Percent, amount: Money) {
    self.name = name
    self.percent = percent
    self.amount = amount
  }
}

extension CodeStatus {
  /// Whether the code would apply, but has no use left for this buyer.
  public var isUsedUp: Bool { reason == .exhausted || reason == .customerLimit }
}

/// A way to ship a basket, and what it would cost.
public struct ShippingOption: PlainCodable, Equatable, Sendable {
  public var id: String
  public var name: String
  public var price: Money

  public init(id: String, name: String, price: Money) {
    self.id = id
    self.name = name
    self.price = price
  }
}
