import Models

/// Names a group of customers.
public struct GroupID: ChosenID {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Customers who buy on the same terms. ``PutGroup`` explains its fields.
public struct CustomerGroup: Codable, Equatable, Sendable {
  public var id: GroupID
  public var name: String
  public var netPrices: Bool
  public var minQuantity: Int?
  public var daysToPay: Int?

  public init(id: GroupID, name: String, netPrices: Bool, minQuantity: Int? = nil, daysToPay: Int? = nil) {
    self.id = id
    self.name = name
    self.netPrices = netPrices
    self.minQuantity = minQuantity
    self.daysToPay = daysToPay
  }
}

/// What the merchant has decided for one customer.
public struct CustomerTerms: Codable, Equatable, Sendable {
  public var group: GroupID?
  public var checkedVatId: String?

  public init(group: GroupID? = nil, checkedVatId: String? = nil) {
    self.group = group
    self.checkedVatId = checkedVatId
  }
}

extension Field {
  fileprivate static let groupId: Field = Field("groupId", "The group's id.")
  fileprivate static let customerId: Field = Field("customerId", "The customer.")
}

/// Creates a group, or replaces all that it has.
public struct PutGroup: Command {
  public static let declaration: Declaration<CustomerGroup> = .init(
    "group.put", "Creates or replaces a group of customers.", access: .admin(.catalog),
    route: Route(.put, "/v1/admin/groups/{groupId}", readOnly: ["id"]))
  public static let fields: [Field] = [
    .groupId, Field("name", "What you call it.", .length(1...100)),
    Field("netPrices", "Whether it sees prices without tax, and its price lists have none in them."),
    Field("minQuantity", "The fewest of a variant that it may order.", .range(1...Limits.lineQuantity)),
    Field("daysToPay", "With this, it may pay on invoice.", .range(1...366)),
  ]

  public var groupId: GroupID
  public var name: String
  public var netPrices: Bool?
  public var minQuantity: Int?
  public var daysToPay: Int?

  public init(groupId: GroupID, name: String, netPrices: Bool? = nil, minQuantity: Int? = nil, daysToPay: Int? = nil) {
    self.groupId = groupId
    self.name = name
    self.netPrices = netPrices
    self.minQuantity = minQuantity
    self.daysToPay = daysToPay
  }
}

/// Lists the groups.
public struct ListGroups: Query {
  public static let declaration: Declaration<Page<CustomerGroup>> = .init(
    "group.list", "Lists the groups of customers.", access: .admin(.catalog), route: Route(.get, "/v1/admin/groups"))

  public init() {}
}

/// Removes a group. Its customers are then like any other.
public struct DeleteGroup: Command {
  public static let declaration: Declaration<Done> = .init(
    "group.delete", "Removes a group that has no price list.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/groups/{groupId}"))
  public static let fields: [Field] = [.groupId]

  public var groupId: GroupID

  public init(groupId: GroupID) {
    self.groupId = groupId
  }
}

/// Reads a customer's group and checked VAT ID.
public struct GetCustomerTerms: Query {
  public static let declaration: Declaration<CustomerTerms> = .init(
    "group.getTerms", "Shows a customer's group, and the VAT ID that you have checked.", permission: .customers,
    route: Route(.get, "/v1/admin/customers/{customerId}/terms"))
  public static let fields: [Field] = [.customerId]

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// Replaces a customer's group and checked VAT ID.
public struct PutCustomerTerms: Command {
  public static let declaration: Declaration<CustomerTerms> = .init(
    "group.putTerms", "Puts a customer in a group, and vouches for their VAT ID.", permission: .customers,
    route: Route(.put, "/v1/admin/customers/{customerId}/terms"))
  public static let fields: [Field] = [
    .customerId, Field("group", "None if absent."),
    Field("checkedVatId", "One that you have checked yourself, so that VIES is not asked.", .length(1...32)),
  ]

  public var customerId: CustomerID
  public var group: GroupID?
  public var checkedVatId: String?

  public init(customerId: CustomerID, group: GroupID? = nil, checkedVatId: String? = nil) {
    self.customerId = customerId
    self.group = group
    self.checkedVatId = checkedVatId
  }
}

/// What a group pays for some variants.
public struct GroupPrices: Codable, Equatable, Sendable {
  /// The prices of one variant.
  public struct Offer: Codable, Equatable, Sendable {
    public var price: Money
    public var tiers: [QuantityPrice]

    public init(price: Money, tiers: [QuantityPrice]) {
      self.price = price
      self.tiers = tiers
    }
  }

  /// Only for the variants that cost the group something else than anyone.
  public var offers: [VariantID: Offer]
  public var isNet: Bool
  public var minQuantity: Int?

  public init(offers: [VariantID: Offer], isNet: Bool, minQuantity: Int? = nil) {
    self.offers = offers
    self.isNet = isNet
    self.minQuantity = minQuantity
  }
}

/// Asked by Catalog, for a customer who is signed in.
public struct GetGroupPrices: Query {
  /// Absent if the customer is in no group.
  public struct Outcome: Codable, Equatable, Sendable {
    public var prices: GroupPrices?

    public init(prices: GroupPrices? = nil) {
      self.prices = prices
    }
  }

  public static let declaration: Declaration<Outcome> = .init(
    internal: "group.getPrices", "What a customer's group pays.")

  public var customerId: CustomerID
  public var variants: [VariantID]
  public var market: MarketID

  public init(customerId: CustomerID, variants: [VariantID], market: MarketID) {
    self.customerId = customerId
    self.variants = variants
    self.market = market
  }
}

/// Pricing's part of `customer.export`.
public struct ExportCustomerTerms: PersonalDataExport {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "group.exportCustomer", "A customer's terms.")

  public var customerId: CustomerID
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}
