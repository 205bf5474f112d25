import Models

/// Asked by Catalog, to learn which currency to show or import.
public struct GetMarketSummary: Query {
  public static let declaration: Declaration<MarketSummary> = .init(
    internal: "market.getSummary", "A market's currency and countries.")

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}

/// Asked by Catalog, once for a page of products.
public struct GetSalePrices: Query {
  public static let declaration: Declaration<[VariantID: Money]> = .init(
    internal: "priceList.getSalePrices",
    "The lowest price-list price in force for one unit of each variant that has any.")

  public var variants: [VariantID]
  public var currency: Currency

  public init(variants: [VariantID], currency: Currency) {
    self.variants = variants
    self.currency = currency
  }
}

/// Asked by Catalog, for one product.
public struct GetQuantityPrices: Query {
  public static let declaration: Declaration<[VariantID: [QuantityPrice]]> = .init(
    internal: "priceList.getQuantityPrices", "The prices in force for more than one unit, the fewest units first.")

  public var variants: [VariantID]
  public var currency: Currency

  public init(variants: [VariantID], currency: Currency) {
    self.variants = variants
    self.currency = currency
  }
}

/// Sent as the daemon starts. A shop that has its default market keeps it as it is.
public struct CreateDefaultMarket: Command {
  public static let declaration: Declaration<MarketSummary> = .init(
    internal: "market.createDefault", "Gives a new shop its first market.")

  public var currency: Currency

  public init(currency: Currency) {
    self.currency = currency
  }
}

/// Asked by the audits of Checkout and Orders.
public struct ListPromotionUses: Query {
  public static let declaration: Declaration<[String: [PromotionID]]> = .init(
    internal: "promotion.listUses", "The promotions that each cart or order is using, in order of id.")

  /// If absent, every cart that holds any.
  public var orders: [OrderID]?

  public init(orders: [OrderID]? = nil) {
    self.orders = orders
  }
}

/// Pricing's part of `shopd check`.
public struct AuditPricing: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "promotion.audit", "Checks each promotion's count against its uses.")

  public init() {}
}

/// The job that publishes ``SalePricesChanged`` as a price list starts, and again as it ends.
public struct AnnouncePriceList: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "priceList.announce", "Says that a price list has started or ended.")

  public var priceListId: PriceListID

  public init(priceListId: PriceListID) {
    self.priceListId = priceListId
  }
}
