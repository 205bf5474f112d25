import Models

/// Pays some or all of a checkout with a gift card, which it holds as long as it holds its stock.
public struct ApplyGiftCard: Command {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.applyGiftCard", "Pays some or all of a checkout with a gift card.", access: .anyone,
    route: Route(.post, "/v1/checkouts/{checkoutId}/gift-cards"), carriesSecret: true, rateLimit: .code)
  public static let fields: [Field] = [.checkoutId, Field("code", "The gift card's code.", .length(1...64))]

  public var checkoutId: CheckoutID
  public var code: String

  public init(checkoutId: CheckoutID, code: String) {
    self.checkoutId = checkoutId
    self.code = code
  }
}

/// The same with the signed-in customer's own cards, which need no code.
public struct ApplyStoreCredit: Command {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.applyStoreCredit", "Pays some or all of a checkout with your store credit.", access: .customer,
    route: Route(.post, "/v1/checkouts/{checkoutId}/store-credit"))
  public static let fields: [Field] = [.checkoutId]

  public var checkoutId: CheckoutID

  public init(checkoutId: CheckoutID) {
    self.checkoutId = checkoutId
  }
}

/// Lets a card go.
public struct RemoveGiftCard: Command {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.removeGiftCard", "Takes a gift card off a checkout.", access: .anyone,
    route: Route(.delete, "/v1/checkouts/{checkoutId}/gift-cards/{giftCardId}"))
  public static let fields: [Field] = [.checkoutId, Field("giftCardId", "One of the checkout's giftCards.")]

  public var checkoutId: CheckoutID
  public var giftCardId: GiftCardID

  public init(checkoutId: CheckoutID, giftCardId: GiftCardID) {
    self.checkoutId = checkoutId
    self.giftCardId = giftCardId
  }
}
