/// One thing that consumer law in the EU asks of a storefront.
public struct ConsumerRule: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// The order button says that the order must be paid for, and nothing else.
  public static let orderButton: Self = "orderButton"
  /// Prices say whether they include VAT, and that shipping is extra.
  public static let priceNotice: Self = "priceNotice"
  /// A reduction is shown against the lowest price of the 30 days before it.
  public static let priorPrice: Self = "priorPrice"
  /// Every page links to a form for withdrawing from an order.
  public static let withdrawal: Self = "withdrawal"
  public static let known: [Self] = [orderButton, priceNotice, priorPrice, withdrawal]
}

/// What a shop must tell its shoppers beside its prices and its order button.
public struct ShopNotices: Sendable {
  public var rules: [ConsumerRule] = []
  /// The shop's own.
  public var country: Country?
  public var deliveryTime: String?
  public var guaranteeNoticeURL: String?
  /// The legal pages that are published.
  public var pages: [(title: String, path: String)] = []

  public init() {}
}
