import Models

/// Asked by Cart before each change, with the cart locked.
public struct IsCartBeingPaidFor: Query {
  public static let declaration: Declaration<Bool> = .init(
    internal: "checkout.isCartBeingPaidFor", "Whether a payment for the cart is under way.")

  public var cartId: CartID

  public init(cartId: CartID) {
    self.cartId = cartId
  }
}

/// The job that runs when a hold's time is up.
public struct ExpireHold: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "checkout.expireHold", "Has any payment stopped, then lets a checkout's stock go.")

  public var checkoutId: CheckoutID

  public init(checkoutId: CheckoutID) {
    self.checkoutId = checkoutId
  }
}

/// Checkout's part of `shopd check`.
public struct AuditCheckouts: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "checkout.audit", "Checks that every hold and open payment belongs to a live checkout.")

  public init() {}
}
