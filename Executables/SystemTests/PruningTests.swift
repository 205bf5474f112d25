import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface
import Testing

/// What is deleted as it gets old, and what never is.
struct PruningTests {
  let day = 86_400

  @Test func aGuestsCartLastsThirtyDaysFromItsLastChange() async throws {
    let shop = try await TestShop()
    try await shop.sell("A")
    let (left, changed) = (try await shop.cart(["A": 1]), try await shop.cart(["A": 1]))
    try await shop.wait(seconds: 30 * day - 1)
    #expect(try await shop.send(GetCart(cartId: left.id)).lines.count == 1)
    try await shop.send(AddCartItem(cartId: changed.id, variant: "A"))
    try await shop.wait(seconds: 1)
    #expect(try await shop.refusal(of: GetCart(cartId: left.id)).code == .notFound)
    #expect(try await shop.send(GetCart(cartId: changed.id)).lines.first?.quantity == 2)
  }

  @Test func aCustomersCartLastsAYear() async throws {
    let shop = try await AccountShop()
    try await shop.admin.sell("A")
    _ = try await shop.register().cart(["A": 1])
    try await shop.wait(seconds: 365 * day - 1)
    #expect(try await shop.signIn().send(GetSavedCart()).lines.count == 1)
    try await shop.wait(seconds: 1)
    #expect(try await shop.signIn().refusal(of: GetSavedCart()).code == .notFound)
    #expect(try await shop.tables(holding: ["cart_"]) == [])
  }

  @Test func aCartDoesNotExpireUnderItsCheckout() async throws {
    let shop = try await TestShop()
    try await shop.sell("A", stock: 1)
    let cart = try await shop.cart(["A": 1])
    try await shop.wait(seconds: 30 * day - 1)
    let checkout = try await shop.checkOut(cart)
    try await shop.wait(seconds: 60)
    #expect(try await shop.pay(checkout).status == .completed)
  }

  @Test func anOrderOutlivesItsCartAndCheckoutAndCanStillBeRefunded() async throws {
    let shop = try await TestShop()
    try await shop.sell("A", stock: 5)
    let order = try await shop.buy(["A": 1])
    try await shop.checkOut(shop.cart(["A": 2]))
    for days in [1, 31, 31] { try await shop.wait(seconds: days * day) }
    for table in ["cart_carts", "checkout_checkouts", "core_jobs", "notifications_outbox"] {
      #expect(try await shop.rowCount(of: table) == 0, "\(table)")
    }
    #expect(try await shop.send(GetOrder(orderId: order.id)) == order)
    #expect(try await shop.stock("A").reserved == 1)
    #expect(try await shop.send(CancelOrder(orderId: order.id)).paymentStatus == .refunded)
    #expect(try await shop.system.audit() == [])
  }

  @Test func aSessionGoesOnceItHasExpired() async throws {
    let shop = try await AccountShop(sendsMail: false)
    _ = try await shop.register()
    func tokens() async throws -> Int {
      try await shop.database.read { try $0.rows("SELECT 1 FROM auth_tokens").count }
    }
    try await shop.wait(seconds: 30 * day - 1)
    #expect(try await tokens() == 1)
    try await shop.wait(seconds: 1)
    #expect(try await tokens() == 0)
  }

  @Test func moreThanOneBatchGoesAtOnce() async throws {
    let shop = try await TestShop()
    for _ in 0..<101 { _ = try await shop.cart([:]) }
    try await shop.wait(seconds: 30 * day)
    #expect(try await shop.rowCount(of: "cart_carts") == 0)
  }
}
