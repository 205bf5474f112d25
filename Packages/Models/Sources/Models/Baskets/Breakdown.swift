/// What one promotion took off.
public struct Discount: PlainCodable, Equatable, Sendable {
  public var promotionId: PromotionID
  /// The code that brought it; an automatic promotion has none.
  public var code: String?
  public var amount: Money
  /// What the merchant calls the promotion.
  public var name: String?

  public init(promotionId: PromotionID, code: String? = nil, amount: Money, name: String? = nil) {
    self.promotionId = promotionId
    self.code = code
    self.amount = amount
    self.name = name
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
  /// The fewest and the most working days that delivery takes, where the merchant has said.
  public var minDays: Int?
  public var maxDays: Int?

  public init(id: String, name: String, price: Money, minDays: Int? = nil, maxDays: Int? = nil) {
    self.id = id
    self.name = name
    self.price = price
    self.minDays = minDays
    self.maxDays = maxDays
  }
}

extension ShippingOption {
  /// Such as `2–4 working days`, in the language of whatever is being drawn.
  public var deliveryTime: String? {
    guard let most = maxDays ?? minDays else { return nil }
    if let fewest = minDays, fewest < most { return say("\(String(fewest))–\(most) working days") }
    if most == 0 { return say("Same day") }
    return minDays == nil
      ? say("Within \(most) working days", one: "Within one working day")
      : say("\(most) working days", one: "One working day")
  }
}

/// What each unit costs once a line has this many.
public struct QuantityPrice: PlainCodable, Equatable, Sendable {
  public var minQuantity: Int
  public var price: Money

  public init(minQuantity: Int, price: Money) {
    self.minQuantity = minQuantity
    self.price = price
  }
}
