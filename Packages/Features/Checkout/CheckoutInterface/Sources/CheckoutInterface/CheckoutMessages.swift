import Models

extension Contract {
  /// Checkout's messages.
  public static let checkout: Contract = Contract(
    feature: "Checkout",
    requests: [
      GetShop.self, UpdateShop.self, StartCheckout.self, GetCheckout.self, UpdateCheckout.self, SetBusiness.self,
      CompleteCheckout.self,
      ReturnToCheckout.self, CancelCheckoutPayment.self, CancelCheckout.self, IsCartBeingPaidFor.self, ExpireHold.self,
      AuditCheckouts.self, ApplyGiftCard.self, ApplyStoreCredit.self, RemoveGiftCard.self, CreateDraftOrder.self,
      UpdateDraftOrder.self, GetDraftOrder.self,
      ListDraftOrders.self, SendDraftOrder.self, MarkDraftOrderPaid.self, CancelDraftOrder.self,
      ExportCustomerDrafts.self,
    ],
    events: [CheckoutCompleted.self, DraftOrderSent.self, DraftOrderErased.self])
}

extension Field {
  static let checkoutId: Field = Field("checkoutId", "The checkout.")
  fileprivate static let details: [Field] = [
    Field("email", "Where to send the confirmation.", .length(3...254), .format(.email)),
    Field("shippingAddress", "Where to send the goods; needed before paying for anything that ships."),
    Field("billingAddress", "Whom to bill."),
    Field("pickupLocation", "One of location.listPickup's, to collect the goods in place of having them shipped."),
    Field("pickupName", "The buyer's name, for a pickup.", .length(1...255)),
    Field("taxPlace", "Where the buyer is, for tax, if there is no address."),
    Field("shippingMethod", "The id of one of the shippingOptions; the cheapest if absent.", .length(1...64)),
    Field("note", "What the buyer wants to tell the shop.", .multiline(1000)), .language,
  ]
}

/// Starts a cart's checkout. If it has a live one, that is updated, and its hold starts again.
public struct StartCheckout: Command {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.start", "Starts a cart's checkout, and holds its stock.", access: .anyone,
    route: Route(.post, "/v1/checkouts", status: 201))
  public static let fields: [Field] = [Field("cartId", "The cart to buy.")] + Field.details

  public var cartId: CartID
  public var email: String
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var shippingMethod: String?
  public var taxPlace: Locality?
  public var note: String?
  public var language: String?
  public var pickupLocation: LocationID?
  public var pickupName: String?

  public init(
    cartId: CartID, email: String, shippingAddress: Address? = nil, billingAddress: Address? = nil,
    shippingMethod: String? = nil, taxPlace: Locality? = nil, note: String? = nil, language: String? = nil,
    pickupLocation: LocationID? = nil, pickupName: String? = nil
  ) {
    self.cartId = cartId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.shippingMethod = shippingMethod
    self.taxPlace = taxPlace
    self.note = note
    self.language = language
    self.pickupLocation = pickupLocation
    self.pickupName = pickupName
  }
}

/// Reads a checkout.
public struct GetCheckout: Query {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.get", "Shows a checkout.", access: .anyone, route: Route(.get, "/v1/checkouts/{checkoutId}"))
  public static let fields: [Field] = [.checkoutId]

  public var checkoutId: CheckoutID

  public init(checkoutId: CheckoutID) {
    self.checkoutId = checkoutId
  }
}

/// Changes a checkout's details, and fits its hold to the cart.
public struct UpdateCheckout: Command {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.update", "Changes a checkout's e-mail, addresses or shipping.", access: .anyone,
    route: Route(.patch, "/v1/checkouts/{checkoutId}"))
  public static let fields: [Field] = [.checkoutId] + Field.details

  public var checkoutId: CheckoutID
  public var email: Patch<String>?
  public var shippingAddress: Patch<Address>?
  public var billingAddress: Patch<Address>?
  public var shippingMethod: Patch<String>?
  public var taxPlace: Patch<Locality>?
  public var note: Patch<String>?
  public var language: Patch<String>?
  public var pickupLocation: Patch<LocationID>?
  public var pickupName: Patch<String>?

  public init(
    checkoutId: CheckoutID, email: Patch<String>? = nil, shippingAddress: Patch<Address>? = nil,
    billingAddress: Patch<Address>? = nil, shippingMethod: Patch<String>? = nil, taxPlace: Patch<Locality>? = nil,
    note: Patch<String>? = nil, language: Patch<String>? = nil, pickupLocation: Patch<LocationID>? = nil,
    pickupName: Patch<String>? = nil
  ) {
    self.checkoutId = checkoutId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.shippingMethod = shippingMethod
    self.taxPlace = taxPlace
    self.note = note
    self.language = language
    self.pickupLocation = pickupLocation
    self.pickupName = pickupName
  }
}

/// Pays. Sending it again never pays twice: it reports how the payment stands, or the order that it made.
public struct CompleteCheckout: Workflow {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.complete", "Pays for a checkout, and places its order.", access: .anyone,
    route: Route(.post, "/v1/checkouts/{checkoutId}/complete"), rateLimit: .payment)
  public static let fields: [Field] = [
    .checkoutId,
    Field("expectedTotal", "The total that the shopper saw. If it has changed, nothing is charged."),
    Field("payment", "How to pay; not needed with nothing due."),
    Field(
      "expectedAmountDue",
      "The amountDue that the shopper saw. Without it, gift cards must give what they did at the last change."),
  ]

  public var checkoutId: CheckoutID
  public var expectedTotal: Money
  public var payment: PaymentMethod?
  public var expectedAmountDue: Money?

  public init(
    checkoutId: CheckoutID, expectedTotal: Money, payment: PaymentMethod? = nil, expectedAmountDue: Money? = nil
  ) {
    self.checkoutId = checkoutId
    self.expectedTotal = expectedTotal
    self.payment = payment
    self.expectedAmountDue = expectedAmountDue
  }
}

/// Finds a checkout for a shopper who is back from paying, perhaps in another browser, and asks how its payment stands.
public struct ReturnToCheckout: Workflow {
  public static let declaration: Declaration<CheckoutReturn> = .init(
    "checkout.return", "Finds a checkout by its return key, and asks how its payment stands.", access: .anyone,
    route: Route(.post, "/v1/checkout-returns"))
  public static let fields: [Field] = [
    Field("returnKey", "The checkout's returnKey, which lasts for a day after its last change.", .length(1...64))
  ]

  public var returnKey: String

  public init(returnKey: String) {
    self.returnKey = returnKey
  }
}

/// Stops a payment that is under way. If the money came first, the reply is `completed`.
public struct CancelCheckoutPayment: Workflow {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.cancelPayment", "Stops the payment that is under way, and reopens the checkout.", access: .anyone,
    route: Route(.post, "/v1/checkouts/{checkoutId}/cancel-payment"))
  public static let fields: [Field] = [.checkoutId]

  public var checkoutId: CheckoutID

  public init(checkoutId: CheckoutID) {
    self.checkoutId = checkoutId
  }
}

/// Ends a checkout, after stopping any payment. If the money came first, the reply is `completed`.
public struct CancelCheckout: Workflow {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.cancel", "Ends a checkout, and lets its stock go.", access: .anyone,
    route: Route(.post, "/v1/checkouts/{checkoutId}/cancel"))
  public static let fields: [Field] = [.checkoutId]

  public var checkoutId: CheckoutID

  public init(checkoutId: CheckoutID) {
    self.checkoutId = checkoutId
  }
}
