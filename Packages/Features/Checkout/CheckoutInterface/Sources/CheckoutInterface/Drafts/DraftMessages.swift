import Models

extension Field {
  fileprivate static let draftId: Field = Field("draftId", "The draft order.")
  fileprivate static let draft: [Field] = [
    Field("items", "What is sold.", .count(0...Limits.cartLines)),
    Field("market", "Its currency, tax and shipping; the default one if absent."),
    Field("customerId", "Whose order it is to be. They must sign in to pay by the link."),
    Field("email", "Where the buyer is written to; the customer's if absent.", .length(3...254), .format(.email)),
    Field("shippingAddress", "Where to send the goods."),
    Field("billingAddress", "Whom to bill."), Field("taxPlace", "Where it is taxed, if nothing is shipped."),
    Field("pickup", "Whether the goods are handed over, so that nothing is shipped."),
    Field("shippingMethod", "The id of one of the shippingOptions; the cheapest if absent.", .length(1...64)),
    Field("shippingPrice", "In place of the market's shipping methods."),
    Field("percentOff", "A discount on all but gift cards. No promotion applies to a draft."),
    Field("amountOff", "The same, as an amount."),
    Field("note", "Your own, which becomes the order's.", .multiline(4000)), .language,
  ]
}

/// Starts a draft.
public struct CreateDraftOrder: Command {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.create", "Starts an order for the phone or the counter.", permission: .editOrders,
    route: Route(.post, "/v1/admin/drafts", status: 201))
  public static let fields: [Field] = Field.draft

  public var items: [DraftOrder.Item]?
  public var market: MarketID?
  public var customerId: CustomerID?
  public var email: String?
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var taxPlace: Locality?
  public var pickup: Bool?
  public var shippingMethod: String?
  public var shippingPrice: Money?
  public var percentOff: Percent?
  public var amountOff: Money?
  public var note: String?
  public var language: String?

  public init(
    items: [DraftOrder.Item]? = nil, market: MarketID? = nil, customerId: CustomerID? = nil, email: String? = nil,
    shippingAddress: Address? = nil, billingAddress: Address? = nil, taxPlace: Locality? = nil, pickup: Bool? = nil,
    shippingMethod: String? = nil, shippingPrice: Money? = nil, percentOff: Percent? = nil, amountOff: Money? = nil,
    note: String? = nil, language: String? = nil
  ) {
    self.items = items
    self.market = market
    self.customerId = customerId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.taxPlace = taxPlace
    self.pickup = pickup
    self.shippingMethod = shippingMethod
    self.shippingPrice = shippingPrice
    self.percentOff = percentOff
    self.amountOff = amountOff
    self.note = note
    self.language = language
  }
}

/// Changes a draft, and ends any checkout that its buyer has started.
public struct UpdateDraftOrder: Command {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.update", "Changes a draft order.", permission: .editOrders,
    route: Route(.patch, "/v1/admin/drafts/{draftId}"))
  public static let fields: [Field] =
    [.draftId] + Field.draft + [
      Field(
        "version", "The draft's version as you saw it. If it has changed, nothing is done.", .range(1...Limits.amount))
    ]

  public var draftId: DraftID
  public var items: Patch<[DraftOrder.Item]>?
  public var market: Patch<MarketID>?
  public var customerId: Patch<CustomerID>?
  public var email: Patch<String>?
  public var shippingAddress: Patch<Address>?
  public var billingAddress: Patch<Address>?
  public var taxPlace: Patch<Locality>?
  public var pickup: Patch<Bool>?
  public var shippingMethod: Patch<String>?
  public var shippingPrice: Patch<Money>?
  public var percentOff: Patch<Percent>?
  public var amountOff: Patch<Money>?
  public var note: Patch<String>?
  public var language: Patch<String>?
  public var version: Int?

  public init(
    draftId: DraftID, items: Patch<[DraftOrder.Item]>? = nil, market: Patch<MarketID>? = nil,
    customerId: Patch<CustomerID>? = nil, email: Patch<String>? = nil, shippingAddress: Patch<Address>? = nil,
    billingAddress: Patch<Address>? = nil, taxPlace: Patch<Locality>? = nil, pickup: Patch<Bool>? = nil,
    shippingMethod: Patch<String>? = nil, shippingPrice: Patch<Money>? = nil, percentOff: Patch<Percent>? = nil,
    amountOff: Patch<Money>? = nil, note: Patch<String>? = nil, language: Patch<String>? = nil, version: Int? = nil
  ) {
    self.draftId = draftId
    self.items = items
    self.market = market
    self.customerId = customerId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.taxPlace = taxPlace
    self.pickup = pickup
    self.shippingMethod = shippingMethod
    self.shippingPrice = shippingPrice
    self.percentOff = percentOff
    self.amountOff = amountOff
    self.note = note
    self.language = language
    self.version = version
  }
}

/// Reads a draft, as its buyer or an admin.
public struct GetDraftOrder: Query {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.get", "Shows a draft order.", access: .anyone, route: Route(.get, "/v1/drafts/{draftId}"))
  public static let fields: [Field] = [.draftId]

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

/// Finds drafts.
public struct ListDraftOrders: Query {
  public static let declaration: Declaration<Page<DraftOrder>> = .init(
    "draft.list", "Lists draft orders, newest first.", permission: .viewOrders, route: Route(.get, "/v1/admin/drafts"))
  public static let fields: [Field] = [Field("status", "Only those with this status."), .cursor, .limit]

  public var status: DraftOrder.Status?
  public var cursor: String?
  public var limit: Int?

  public init(status: DraftOrder.Status? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.status = status
    self.cursor = cursor
    self.limit = limit
  }
}

/// Asks the buyer to pay.
public struct SendDraftOrder: Command {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.send", "Mails the buyer the link at which they pay for a draft order.", permission: .editOrders,
    route: Route(.post, "/v1/admin/drafts/{draftId}/send"))
  public static let fields: [Field] = [.draftId]

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

/// Takes a draft through checkout with money that the merchant has taken themselves.
public struct MarkDraftOrderPaid: Command {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.markPaid", "Places a draft's order, as paid outside the shop.", permission: .money,
    route: Route(.post, "/v1/admin/drafts/{draftId}/mark-paid"))
  public static let fields: [Field] = [
    .draftId, Field("expectedTotal", "The total that you took. If the draft's is another, nothing is done."),
    Field("fulfill", "Whether the buyer has the goods already."), .reason,
  ]

  public var draftId: DraftID
  public var expectedTotal: Money?
  public var fulfill: Bool?
  public var reason: String?

  public init(draftId: DraftID, expectedTotal: Money? = nil, fulfill: Bool? = nil, reason: String? = nil) {
    self.draftId = draftId
    self.expectedTotal = expectedTotal
    self.fulfill = fulfill
    self.reason = reason
  }
}

/// Ends a draft, so that its link takes no money.
public struct CancelDraftOrder: Command {
  public static let declaration: Declaration<DraftOrder> = .init(
    "draft.cancel", "Ends a draft order, and lets go of any stock that its checkout holds.", permission: .editOrders,
    route: Route(.post, "/v1/admin/drafts/{draftId}/cancel"))
  public static let fields: [Field] = [.draftId]

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

/// The drafts' part of `customer.export`.
public struct ExportCustomerDrafts: PersonalDataExport {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "draft.exportCustomer", "A customer's draft orders.")

  public var customerId: CustomerID
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}
