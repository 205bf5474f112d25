import CartInterface
import CoreServicesInterface
import Models
import NotificationsInterface
import PricingInterface
import Testing

/// What the commonest work asks of the database. Raise a figure only for something that every shop should pay for.
struct CostTests {
  let shop: TestShop

  init() async throws {
    shop = try await TestShop()
    for sku in ["mug", "tee", "cap"] { try await shop.sell(sku, stock: 100) }
    try await shop.send(PutPromotion(promotionId: "ten", kind: .percent, percent: Percent("10")))
    try await shop.wait(seconds: 1)
  }

  private func order() async throws {
    let cart = try await shop.cart(["mug": 1])
    for sku: VariantReference in ["tee", "cap"] { try await shop.send(AddCartItem(cartId: cart.id, variant: sku)) }
    try await shop.send(GetCart(cartId: cart.id))
    #expect(try await shop.pay(shop.checkOut(cart)).status == .completed)
  }

  @Test func anOrder() async throws {
    try await order()
    let cost = try await shop.database.cost(of: order)
    #expect([cost.transactions, cost.statements] == [7, 67])
    #expect(try await shop.rowCount(of: "core_jobs") == 0)
  }

  @Test(arguments: [("/", 5, 3), ("/products/mug", 5, 3)])
  func aPage(path: String, transactions: Int, statements: Int) async throws {
    let cart = try await shop.cart(["mug": 1])
    func show() async {
      let head = HTTPRequestHead(method: "GET", target: path, headers: ["cookie": "shop_cart=\(cart.id)"])
      #expect(await shop.system.http.respond(to: head, body: []).status == 200)
    }
    await show()
    let cost = await shop.database.cost(of: show)
    #expect([cost.transactions, cost.statements] == [transactions, statements])
  }

  @Test func aMailThatCannotBeStoredWaitsAndTheOrderStands() async throws {
    _ = try await shop.database.write {
      try $0.execute("ALTER TABLE notifications_outbox RENAME TO notifications_away")
    }
    #expect(try await shop.buy(["mug": 1]).paymentStatus == .paid)

    _ = try await shop.database.write {
      try $0.execute("ALTER TABLE notifications_away RENAME TO notifications_outbox")
    }
    try await shop.wait(seconds: 1)
    #expect(try await shop.send(ListMail()).items.map(\.letter.to) == ["ada@example.com"])
    #expect(try await shop.system.audit() == [])
  }

  @Test func aShopThatIsLetGoLetsGoOfItsDatabase() async throws {
    weak var database = try await TestShop().database
    try await eventually("it has gone") { database == nil }
    database = nil
  }
}
