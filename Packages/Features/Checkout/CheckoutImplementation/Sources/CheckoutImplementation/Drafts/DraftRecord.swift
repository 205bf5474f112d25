import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import PricingInterface

/// A draft order. To a checkout it is a cart, which only the merchant can change.
struct DraftRecord: Equatable {
  struct Line: Codable, Equatable {
    let id: LineID
    let variantId: VariantID
    let quantity: Int
    let unitPrice: Money?
    let custom: Basket.Custom?
  }

  struct Content: Codable, Equatable {
    var lines: [Line] = []
    var market: MarketID = .default
    var terms: Basket.Terms = Basket.Terms()
    var email: String?
    var shippingAddress: Address?
    var billingAddress: Address?
    var taxPlace: Locality?
    var shippingMethod: String?
    var note: String?
    var language: String?
    /// What its order was placed for.
    var sold: PricedBasket?
  }

  let id: DraftID
  var number: Int = 0
  var status: DraftOrder.Status = .open
  var version: Int = 0
  var customerID: CustomerID?
  var orderID: OrderID?
  var content: Content = Content()
  let createdAt: Timestamp

  var basket: Basket {
    let lines = content.lines.map {
      Basket.Line(id: $0.id, variantId: $0.variantId, quantity: $0.quantity, unitPrice: $0.unitPrice, custom: $0.custom)
    }
    return Basket(cartId: id.cart, market: content.market, lines: lines, customerId: customerID, terms: content.terms)
  }

  var delivery: BuyerDetails {
    BuyerDetails(
      email: content.email ?? "", shippingAddress: content.terms.isPickedUp ? nil : content.shippingAddress,
      billingAddress: content.billingAddress,
      shippingMethod: content.shippingMethod, taxPlace: content.taxPlace)
  }

  func requireLive() throws(Problem) {
    guard status.isLive else { throw Problem(.invalidState, say("The draft order is \(status).")) }
  }

  func reply(showing priced: PricedBasket) -> DraftOrder {
    let items: [DraftOrder.Item] = content.lines.map {
      DraftOrder.Item(
        variant: $0.custom == nil ? VariantReference($0.variantId) : nil, quantity: $0.quantity,
        unitPrice: $0.unitPrice, title: $0.custom?.title,
        taxClass: $0.custom?.taxClass, requiresShipping: $0.custom?.requiresShipping)
    }
    return DraftOrder(
      id: id, number: number, status: status, version: version, cartId: id.cart,
      paymentPath: DraftPaymentScreen(draftId: id).url, customerId: customerID, email: content.email,
      shippingAddress: content.shippingAddress, billingAddress: content.billingAddress, taxPlace: content.taxPlace,
      items: items, percentOff: content.terms.percentOff,
      amountOff: content.terms.amountOff, pickup: content.terms.isPickedUp, shippingPrice: content.terms.shippingPrice,
      shippingMethod: priced.shippingMethod,
      shippingOptions: priced.shippingOptions, requiresShipping: priced.requiresShipping, market: priced.market,
      currency: priced.currency, pricesIncludeTax: priced.pricesIncludeTax,
      lines: priced.lines.map(Checkout.Line.init), taxes: priced.taxes, totals: priced.totals,
      language: content.language, orderId: orderID, createdAt: createdAt)
  }
}

extension DraftID {
  private static let cartPrefix: String = "\(CartID.prefix)_\(prefix)_"

  /// The name under which its checkout holds stock. Cart knows no such cart.
  var cart: CartID { CartID(rawValue: "\(CartID.prefix)_\(rawValue)") }

  init?(cart: CartID) {
    guard cart.rawValue.utf8.starts(with: Self.cartPrefix.utf8) else { return nil }
    self.init(rawValue: String(cart.rawValue.dropFirst(CartID.prefix.count + 1)))
  }
}

/// Shoppers' carts and the merchant's drafts, as one.
struct CartsAndDrafts: CartUseCase {
  let carts: any CartUseCase

  func basket(_ id: CartID, in transaction: any Transaction) throws -> Basket? {
    try DraftTable(transaction).find(forCart: id).map(offer) ?? carts.basket(id, in: transaction)
  }

  func lockedBasket(_ id: CartID, in transaction: any Transaction) throws -> Basket? {
    try DraftTable(transaction).find(forCart: id, locking: true).map(offer) ?? carts.lockedBasket(id, in: transaction)
  }

  /// One that has ended is empty, as a cart is after its order.
  private func offer(of draft: DraftRecord) -> Basket {
    var basket: Basket = draft.basket
    if !draft.status.isLive { basket.lines = [] }
    return basket
  }
}
