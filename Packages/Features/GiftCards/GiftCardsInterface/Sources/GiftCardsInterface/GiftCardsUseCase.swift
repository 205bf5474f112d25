import CoreServicesInterface
import Models

/// What the features above GiftCards may ask it.
///
/// A checkout holds money on cards as it holds stock, commits it when payment starts, and hands it to the order. A
/// card's lock comes after those of stock.
public protocol GiftCardsUseCase: Sendable {
  /// Lets a checkout spend the card that a code opens, until the card's codes are reset.
  ///
  /// - Throws: `code_rejected`, unless it can be spent in this currency.
  func open(code: String, in currency: Currency, _ transaction: any Transaction) throws -> GiftCardKey

  /// The same for a customer's cards that can be spent in a currency, the oldest first.
  func open(creditOf customer: CustomerID, in currency: Currency, _ transaction: any Transaction) throws
    -> [GiftCardKey]

  /// What each card would pay, in turn, of what other checkouts have left on it.
  func cover(_ claim: GiftCardClaim, in transaction: any Transaction) throws -> [GiftCardUse]

  /// The same, and makes the checkout hold exactly that. Once it `isCommitted`, nothing else can take it.
  func hold(_ claim: GiftCardClaim, isCommitted: Bool, in transaction: any Transaction) throws -> [GiftCardUse]

  /// Lets go of all that a checkout holds.
  func release(_ checkout: CheckoutID, in transaction: any Transaction) throws

  /// Takes a checkout's committed holds off their cards. It cannot be refused.
  func spend(heldBy checkout: CheckoutID, on order: OrderID, in transaction: any Transaction) throws

  /// Makes a card that an order has sold, and has its code mailed.
  func sell(_ amount: Money, to buyer: GiftCardBuyer, in transaction: any Transaction) throws -> GiftCardID

  /// Puts money back on the card that paid it. With no card, or one that has expired, it is store credit.
  func refund(_ amount: Money, to card: GiftCardID?, of buyer: GiftCardBuyer, in transaction: any Transaction) throws

  /// Locks cards, and says how much of each is neither spent nor being spent.
  func unspent(on cards: [GiftCardID], in transaction: any Transaction) throws -> [GiftCardID: Money]

  /// Takes unspent money off cards whose sale is refunded. A negative amount gives it back.
  func void(_ amounts: [GiftCardID: Money], of order: OrderID, in transaction: any Transaction) throws

  /// For an audit: what each checkout holds.
  func holds(in transaction: any Transaction) throws -> [CheckoutID: Money]

  /// For an audit: the sum of each order's entries, by kind.
  func changes(by orders: [OrderID], in transaction: any Transaction) throws -> [OrderID: [GiftCardEntry.Kind: Money]]
}

/// What a checkout keeps in place of a code.
public struct GiftCardKey: Codable, Equatable, Sendable {
  public var id: GiftCardID
  /// How often the card's codes had been reset.
  public var generation: Int

  public init(id: GiftCardID, generation: Int) {
    self.id = id
    self.generation = generation
  }
}

/// What a checkout wants of its cards.
public struct GiftCardClaim: Equatable, Sendable {
  public var checkoutId: CheckoutID
  public var cards: [GiftCardKey]
  public var total: Money
  public var currency: Currency

  public init(checkoutId: CheckoutID, cards: [GiftCardKey], total: Money, currency: Currency) {
    self.checkoutId = checkoutId
    self.cards = cards
    self.total = total
    self.currency = currency
  }
}

/// Who gets the card that an order makes.
public struct GiftCardBuyer: Equatable, Sendable {
  public var orderId: OrderID
  public var currency: Currency
  /// Empty if they gave none.
  public var email: String
  public var customerId: CustomerID?
  public var language: String?

  public init(
    orderId: OrderID, currency: Currency, email: String, customerId: CustomerID? = nil, language: String? = nil
  ) {
    self.orderId = orderId
    self.currency = currency
    self.email = email
    self.customerId = customerId
    self.language = language
  }
}
