import CartInterface
import CatalogInterface
import CheckoutInterface
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import Testing

/// A shop that takes messages as an admin, in this process or behind a socket.
protocol ShopAccess: Sendable {
  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply
}

extension Address {
  static let portland = Address(
    name: "Ada", line1: "1 Main St", city: "Portland", region: "OR", postcode: "97201", country: "US")
}

extension PaymentMethod {
  static func test(_ token: String) -> PaymentMethod { PaymentMethod(provider: "test", token: token) }
}

extension ShopAccess {
  /// Puts a product with one variant, whose handle is its SKU.
  @discardableResult
  func sell(_ sku: String, price: Money = 1000, currency: Currency = "USD", stock: Int? = nil) async throws -> VariantID
  {
    let product = try await send(
      PutProduct(handle: sku, title: sku, variants: [.init(sku: sku, prices: [currency: price])]))
    if let stock { try await send(SetStock(variant: VariantReference(rawValue: sku), onHand: stock)) }
    return product.variants[0].id
  }

  func cart(_ items: KeyValuePairs<VariantReference, Int>) async throws -> Cart {
    try await send(CreateCart(items: items.map { .init(variant: $0, quantity: $1) }))
  }

  @discardableResult
  func checkOut(_ cart: Cart, email: String = "ada@example.com", to address: Address = .portland) async throws
    -> Checkout
  {
    try await send(StartCheckout(cartId: cart.id, email: email, shippingAddress: address))
  }

  @discardableResult
  func pay(_ checkout: Checkout, by method: PaymentMethod? = .test("ok")) async throws -> Checkout {
    try await send(CompleteCheckout(checkoutId: checkout.id, expectedTotal: checkout.totals.total, payment: method))
  }

  @discardableResult
  func buy(_ items: KeyValuePairs<VariantReference, Int>, by method: PaymentMethod = .test("ok")) async throws -> Order
  {
    try await order(of: pay(checkOut(cart(items)), by: method))
  }

  func order(of checkout: Checkout) async throws -> Order {
    try await send(GetOrder(orderId: try #require(checkout.orderId)))
  }
  func orders() async throws -> [Order] { try await send(ListOrders(limit: 250)).items }
  func payments() async throws -> [Payment] { try await send(ListPayments(limit: 250)).items }
  func stock(_ variant: VariantReference) async throws -> StockLevel { try await send(GetStock(variant: variant)) }

  func refusal(of request: some Request, sourceLocation: SourceLocation = #_sourceLocation) async throws -> Problem {
    try await #require(throws: Problem.self, sourceLocation: sourceLocation) { try await send(request) }
  }
}

extension Order {
  func units(_ quantity: Int, ofLine index: Int = 0) -> [Units] { [Units(lineId: lines[index].id, quantity: quantity)] }
}
