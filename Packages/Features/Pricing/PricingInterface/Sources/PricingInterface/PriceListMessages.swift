import Models

/// Names a price list.
public struct PriceListID: ChosenID {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// A sale, or quantity tiers. A line costs the lowest price that it qualifies for, its base price included.
public struct PriceList: Codable, Equatable, Sendable {
  /// One price of one variant.
  public struct Price: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("variant", "A variant's id or SKU. Replies have the id."),
      Field("amount", "The unit price."),
      Field(
        "minQuantity", "The quantity from which it prices the whole line; 1 if absent.", .range(1...Limits.lineQuantity)
      ),
    ]

    public var variant: VariantReference
    public var amount: Money
    public var minQuantity: Int?

    public init(variant: VariantReference, amount: Money, minQuantity: Int? = nil) {
      self.variant = variant
      self.amount = amount
      self.minQuantity = minQuantity
    }
  }

  public var id: PriceListID
  public var currency: Currency
  public var startsAt: Timestamp?
  public var endsAt: Timestamp?
  public var prices: [Price]
  public var name: String?
  public var group: GroupID?

  public init(
    id: PriceListID, currency: Currency, startsAt: Timestamp? = nil, endsAt: Timestamp? = nil, prices: [Price],
    name: String? = nil, group: GroupID? = nil
  ) {
    self.id = id
    self.currency = currency
    self.startsAt = startsAt
    self.endsAt = endsAt
    self.prices = prices
    self.name = name
    self.group = group
  }
}

extension Field {
  fileprivate static let priceListId: Field = Field("priceListId", "The price list's id.")
}

/// Creates a price list, or replaces all that it has.
public struct PutPriceList: Command {
  public static let declaration: Declaration<PriceList> = .init(
    "priceList.put", "Creates or replaces a sale, or quantity tiers.", access: .admin(.catalog),
    route: Route(.put, "/v1/admin/price-lists/{priceListId}", readOnly: ["id"]))
  public static let fields: [Field] = [
    .priceListId, Field("currency", "It applies in every market with this currency."), .startsAt, .endsAt,
    Field("prices", "Its prices.", .count(0...10_000)),
    Field("name", "What you call it.", .length(1...100)), Field("group", "Only for this group of customers."),
  ]

  public var priceListId: PriceListID
  public var currency: Currency
  public var startsAt: Timestamp?
  public var endsAt: Timestamp?
  public var prices: [PriceList.Price]
  public var name: String?
  public var group: GroupID?

  public init(
    priceListId: PriceListID, currency: Currency, startsAt: Timestamp? = nil, endsAt: Timestamp? = nil,
    prices: [PriceList.Price], name: String? = nil, group: GroupID? = nil
  ) {
    self.priceListId = priceListId
    self.currency = currency
    self.startsAt = startsAt
    self.endsAt = endsAt
    self.prices = prices
    self.name = name
    self.group = group
  }
}

/// Reads a price list.
public struct GetPriceList: Query {
  public static let declaration: Declaration<PriceList> = .init(
    "priceList.get", "Shows a price list.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/price-lists/{priceListId}"))
  public static let fields: [Field] = [.priceListId]

  public var priceListId: PriceListID

  public init(priceListId: PriceListID) {
    self.priceListId = priceListId
  }
}

/// One price of a price list, with what it is for.
public struct ListedPrice: Codable, Equatable, Sendable {
  public var variantId: VariantID
  public var sku: String?
  /// The product's title, and the variant's options.
  public var title: String
  /// The variant's own price in the list's currency.
  public var basePrice: Money?
  public var minQuantity: Int
  public var amount: Money

  public init(variantId: VariantID, sku: String?, title: String, basePrice: Money?, minQuantity: Int, amount: Money) {
    self.variantId = variantId
    self.sku = sku
    self.title = title
    self.basePrice = basePrice
    self.minQuantity = minQuantity
    self.amount = amount
  }
}

/// Lists a price list's prices.
public struct ListListedPrices: Query {
  public static let declaration: Declaration<Page<ListedPrice>> = .init(
    "priceList.listPrices", "Lists a price list's prices, with each variant's name and base price.",
    access: .admin(.catalog), route: Route(.get, "/v1/admin/price-lists/{priceListId}/prices"))
  public static let fields: [Field] = [.priceListId, .cursor, .limit]

  public var priceListId: PriceListID
  public var cursor: String?
  public var limit: Int?

  public init(priceListId: PriceListID, cursor: String? = nil, limit: Int? = nil) {
    self.priceListId = priceListId
    self.cursor = cursor
    self.limit = limit
  }
}

/// Lists price lists.
public struct ListPriceLists: Query {
  public static let declaration: Declaration<Page<PriceList>> = .init(
    "priceList.list", "Lists price lists by id.", access: .admin(.catalog), route: Route(.get, "/v1/admin/price-lists"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Removes a price list.
public struct DeletePriceList: Command {
  public static let declaration: Declaration<Done> = .init(
    "priceList.delete", "Removes a price list.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/price-lists/{priceListId}"))
  public static let fields: [Field] = [.priceListId]

  public var priceListId: PriceListID

  public init(priceListId: PriceListID) {
    self.priceListId = priceListId
  }
}
