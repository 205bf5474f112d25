import Models

extension Field {
  fileprivate static let promotionId: Field = Field("promotionId", "The promotion's id.")
}

/// Creates a promotion, or replaces its settings. Its uses so far still count.
public struct PutPromotion: Command {
  public static let declaration: Declaration<Promotion> = .init(
    "promotion.put", "Creates or replaces a promotion.", access: .admin(.catalog),
    route: Route(.put, "/v1/admin/promotions/{promotionId}", readOnly: ["id", "used", "held"]))
  public static let fields: [Field] = [
    .promotionId,
    Field("kind", "What it gives."),
    Field("code", "What shoppers enter; without one it is automatic.", .length(1...64)),
    Field("percent", "For percent: how much comes off."),
    Field("amounts", "For fixed: how much comes off, by currency.", .count(1...250), .range(1...Limits.amount)),
    Field("buy", "For buyXGetY: the units of each group that are paid for.", .range(1...Limits.lineQuantity)),
    Field("get", "For buyXGetY: the units of each group that are free.", .range(1...Limits.lineQuantity)),
    Field(
      "variants", "Ids or SKUs of the lines that it covers. With no variants, tags or collections, it covers all.",
      .count(0...2000)),
    Field("tags", "It also covers products with any of these tags, whatever the case.", .length(1...255)),
    Field("markets", "Only in these markets.", .count(1...250)),
    Field("minSubtotals", "The subtotal that a cart must reach, by currency."),
    Field("priority", "Lower ones run first, then by id; 0 if absent.", .range(-1_000_000...1_000_000)),
    Field("exclusive", "Whether it refuses to be combined with any other."),
    Field("usageLimit", "The most orders that may use it.", .range(0...1_000_000_000)),
    Field("perCustomerLimit", "The most orders of one buyer that may use it.", .range(1...1_000_000_000)),
    .startsAt, .endsAt,
    Field("name", "What you call it. Shoppers see it beside a discount that needs no code.", .length(1...100)),
    Field("collections", "It also covers the products of the collections with these handles.", .length(1...255)),
  ]

  public var promotionId: PromotionID
  public var kind: Promotion.Kind
  public var code: String?
  public var percent: Percent?
  public var amounts: [Currency: Money]?
  public var buy: Int?
  public var get: Int?
  public var variants: [VariantReference]?
  public var tags: [String]?
  public var markets: [MarketID]?
  public var minSubtotals: [Currency: Money]?
  public var priority: Int?
  public var exclusive: Bool?
  public var usageLimit: Int?
  public var perCustomerLimit: Int?
  public var startsAt: Timestamp?
  public var endsAt: Timestamp?
  public var name: String?
  public var collections: [String]?

  public init(
    promotionId: PromotionID, kind: Promotion.Kind, code: String? = nil, percent: Percent? = nil,
    amounts: [Currency: Money]? = nil, buy: Int? = nil, get: Int? = nil, variants: [VariantReference]? = nil,
    tags: [String]? = nil, markets: [MarketID]? = nil, minSubtotals: [Currency: Money]? = nil, priority: Int? = nil,
    exclusive: Bool? = nil, usageLimit: Int? = nil, perCustomerLimit: Int? = nil, startsAt: Timestamp? = nil,
    endsAt: Timestamp? = nil, name: String? = nil, collections: [String]? = nil
  ) {
    self.promotionId = promotionId
    self.kind = kind
    self.code = code
    self.percent = percent
    self.amounts = amounts
    self.buy = buy
    self.get = get
    self.variants = variants
    self.tags = tags
    self.markets = markets
    self.minSubtotals = minSubtotals
    self.priority = priority
    self.exclusive = exclusive
    self.usageLimit = usageLimit
    self.perCustomerLimit = perCustomerLimit
    self.startsAt = startsAt
    self.endsAt = endsAt
    self.name = name
    self.collections = collections
  }
}

/// Reads a promotion.
public struct GetPromotion: Query {
  public static let declaration: Declaration<Promotion> = .init(
    "promotion.get", "Shows a promotion, and how often it has been used.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/promotions/{promotionId}"))
  public static let fields: [Field] = [.promotionId]

  public var promotionId: PromotionID

  public init(promotionId: PromotionID) {
    self.promotionId = promotionId
  }
}

/// Lists promotions.
public struct ListPromotions: Query {
  public static let declaration: Declaration<Page<Promotion>> = .init(
    "promotion.list", "Lists promotions by id.", access: .admin(.catalog), route: Route(.get, "/v1/admin/promotions"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Removes a promotion.
public struct DeletePromotion: Command {
  public static let declaration: Declaration<Done> = .init(
    "promotion.delete", "Removes a promotion. Orders keep what it took off.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/promotions/{promotionId}"))
  public static let fields: [Field] = [.promotionId]

  public var promotionId: PromotionID

  public init(promotionId: PromotionID) {
    self.promotionId = promotionId
  }
}
