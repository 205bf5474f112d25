import CoreServicesInterface
import Models

/// What the features above Orders may ask it.
public protocol OrdersUseCase: Sendable {
  /// Makes an order, gives it the cart's committed stock, and publishes ``OrderPlaced``.
  /// Money has moved by now, so it never refuses.
  func place(_ draft: OrderDraft, in transaction: any Transaction) throws -> OrderID
}

/// Everything that an order is made from.
public struct OrderDraft: Equatable, Sendable {
  /// The payment behind an order.
  public struct Payment: Equatable, Sendable {
    public var id: PaymentID
    public var provider: ProviderID
    public var isPaid: Bool
    public var instructions: String?
    public var dueAt: Timestamp?
    public var way: ManualWay?

    public init(id: PaymentID, provider: ProviderID, isPaid: Bool, instructions: String? = nil, dueAt: Timestamp? = nil)
    {
      self.id = id
      self.provider = provider
      self.isPaid = isPaid
      self.instructions = instructions
      self.dueAt = dueAt
    }
  }

  public var checkoutId: CheckoutID
  public var cartId: CartID
  public var email: String
  public var shippingAddress: Address?
  public var billingAddress: Address?
  public var basket: PricedBasket
  public var metadata: [String: String]
  /// A total of 0 has none.
  public var payment: Payment?
  public var customerId: CustomerID?
  public var customerNote: String?
  public var language: String?
  /// What the checkout holds on gift cards. The payment is for the rest.
  public var giftCards: [GiftCardUse]
  /// The merchant's own.
  public var note: String?

  public init(
    checkoutId: CheckoutID, cartId: CartID, email: String, shippingAddress: Address? = nil,
    billingAddress: Address? = nil, basket: PricedBasket, metadata: [String: String] = [:], payment: Payment? = nil,
    customerId: CustomerID? = nil, customerNote: String? = nil, language: String? = nil, giftCards: [GiftCardUse] = [],
    note: String? = nil
  ) {
    self.checkoutId = checkoutId
    self.cartId = cartId
    self.email = email
    self.shippingAddress = shippingAddress
    self.billingAddress = billingAddress
    self.basket = basket
    self.metadata = metadata
    self.payment = payment
    self.customerId = customerId
    self.customerNote = customerNote
    self.language = language
    self.giftCards = giftCards
    self.note = note
  }
}
