import CoreServicesInterface
import CoreServicesMocks
import Foundation
import Models
import OrdersInterface
import PricingInterface
import Testing

/// The audit behind `shopd check`.
struct CheckTests {
  /// Each is some damage, and what the audit must then say. Ids are cut down to their prefix.
  static let damage: [(SQL, [String])] = [
    (
      "UPDATE inventory_levels SET on_hand = on_hand + 2",
      ["Inventory: the stock on hand of var is off its ledger by 2"]
    ),
    (
      "DELETE FROM inventory_movements WHERE kind = 'fulfillment'",
      ["Inventory: the stock on hand of var is off its ledger by -2"]
    ),
    (
      "UPDATE inventory_levels SET reserved = reserved - 1",
      ["Inventory: the reserved stock of var is off its holds by -1"]
    ),
    (
      "UPDATE inventory_levels SET committed = committed + 1",
      ["Inventory: the committed stock of var is off its holds by 1"]
    ),
    (
      "INSERT INTO pricing_use_counts VALUES ('off', 99, 1)",
      ["Pricing: the count of the promotion off is off its uses by 1"]
    ),
    (
      "DELETE FROM pricing_uses WHERE is_ordered = 0",
      ["Checkout: chk is being paid for, but does not hold its promotions"]
    ),
    (
      "DELETE FROM inventory_holds WHERE holder LIKE 'cart%'",
      ["Checkout: chk is being paid for, but does not hold its stock"]
    ),
    (
      "UPDATE payments_attempts SET status = 'declined' WHERE status = 'requiresAction'",
      ["Checkout: chk waits for pay, which is not under way"]
    ),
    (
      "DELETE FROM checkout_checkouts WHERE state = 'paying'",
      [
        "Checkout: cart holds stock without a checkout", "Checkout: cart holds a promotion without a checkout",
        "Checkout: pay is under way without a checkout",
      ]
    ),
    (
      "UPDATE payments_attempts SET refunded = 7 WHERE sequence = 1",
      [
        "Payments: pay shows 7 refunded, but its refunds add up to 980",
        "Orders: order 1001: it shows 980 refunded, but its payment shows 7",
      ]
    ),
    (
      "UPDATE payments_attempts SET amount = 500 WHERE sequence = 1",
      ["Payments: pay has 980 refunded of 500 paid", "Orders: order 1001: its payment is for $5.00"]
    ),
    (
      "UPDATE payments_attempts SET is_abandoned = 1 WHERE sequence = 1",
      ["Payments: pay came too late, and 3920 of it has not gone back"]
    ),
    (
      "UPDATE payments_attempts SET status = 'succeeded' WHERE sequence = 2",
      ["Orders: order 1002: its payment status is pending, but its payment is succeeded"]
    ),
    ("DELETE FROM payments_attempts WHERE sequence = 2", ["Orders: order 1002: its payment does not exist"]),
    (
      "UPDATE orders_orders SET payment_id = NULL WHERE sequence = 2",
      ["Orders: order 1002: it has a total, but no payment", "Orders: pay is pending, but has no order"]
    ),
    (
      "DELETE FROM orders_orders WHERE sequence = 1",
      ["Orders: ord holds stock, but is no order", "Orders: pay is succeeded, but has no order"]
    ),
    (
      "DELETE FROM inventory_holds WHERE holder LIKE 'ord%'",
      ["Orders: order 1001: the stock held for it is not what it has left to send"]
    ),
    (
      "DELETE FROM pricing_uses WHERE is_ordered = 1",
      ["Orders: order 1001: its uses of promotions are not those that it had"]
    ),
    (
      #"UPDATE orders_orders SET sale = REPLACE(sale, '"shipping":0', '"shipping":1')"#,
      ["Orders: order 1001: its total is 4900, but its parts add up to 4901"]
    ),
    (
      #"UPDATE orders_orders SET sale = REPLACE(sale, '"shippingTax":0', '"shippingTax":3')"#,
      ["Orders: order 1001: its tax is 0, but its parts add up to 3"]
    ),
    (
      #"UPDATE orders_orders SET sale = REPLACE(sale, '"discount":100', '"discount":90')"#,
      ["Orders: order 1001: its discount is 90, but its parts add up to 100"]
    ),
    (
      "UPDATE orders_orders SET status = 'completed' WHERE sequence = 2",
      ["Orders: order 1002: it is listed under the wrong statuses"]
    ),
  ]

  @Test(arguments: damage.indices)
  func aBusyShopBalancesUntilItIsDamaged(index: Int) async throws {
    let (shop, (statement, expected)) = (try await TestShop(), Self.damage[index])
    try await trade(in: shop)
    #expect(try await shop.system.audit() == [])

    _ = try await shop.database.write { try $0.execute(statement) }

    let findings = try await shop.system.audit().map { $0.replacing(/([a-z]+)_\w+/) { $0.1 } }
    #expect(Set(expected).isSubset(of: findings), "\(findings)")
  }

  @Test func theAuditReadsPastItsFirstPage() async throws {
    let shop = try await TestShop()
    try await shop.sell("A")
    for result in await concurrently(251, { _ in try await shop.buy(["A": 1]) }) { _ = try result.get() }
    let ends = [1001, 1251].map { "Orders: order \($0): its payment is for $0.01" }

    _ = try await shop.database.write { try $0.execute("UPDATE payments_attempts SET amount = 1") }

    let findings = try await shop.system.audit()
    #expect(findings.count == 251 && Set(ends).isSubset(of: findings))
  }

  @Test func theCommandRunsBesideADaemonAndExitsWithZeroOnlyIfTheBooksBalance() async throws {
    let database = try await TemporaryDatabase()
    let daemon = try await Daemon(on: database)
    try await trade(in: daemon)

    let clean = try Program("shopd", ["check", "--database", database.location])
    while clean.isRunning { try await daemon.send(CancelOrder(orderId: daemon.buy(["A": 1]).id)) }
    #expect(try await clean.exitStatus() == 0)
    #expect(clean.output == "The books balance.\n")

    _ = try await database.write { try $0.execute("INSERT INTO pricing_use_counts VALUES ('off', 99, 1)") }
    let damaged = try Program("shopd", ["check"], environment: ["SHOP_DATABASE": database.location])
    #expect(try await damaged.exitStatus() == 1)
    #expect(damaged.output == "Pricing: the count of the promotion off is off its uses by 1\n")
    #expect(damaged.errors.contains("the books do not balance"))
  }

  @Test func aFileAndTheLogThatAKilledDaemonLeftAreOnlyRead() async throws {
    let folder = try TemporaryFolder()
    let daemon = try await Daemon(at: folder.path(for: "shop.db"))
    try await trade(in: daemon)
    _ = try await daemon.stop(SIGKILL)
    let files = { ["shop.db", "shop.db-wal"].map { FileManager.default.contents(atPath: folder.path(for: $0)) } }
    let before = files()

    let check = try Program("shopd", ["check", "--database", folder.path(for: "shop.db")])

    #expect(try await check.exitStatus() == 0)
    #expect(files() == before && before[1]?.isEmpty == false)
  }

  @Test func aMissingDatabaseIsNeitherMadeNorPassed() async throws {
    let folder = try TemporaryFolder()

    let check = try Program("shopd", ["check", "--database", folder.path(for: "none.db")])

    #expect(try await check.exitStatus() == 1)
    #expect(!FileManager.default.fileExists(atPath: folder.path(for: "none.db")))
  }

  /// Order 1001 is part sent and part refunded, 1002 unpaid and 1003 cancelled; one checkout is open and one is paying.
  private func trade(in shop: some ShopAccess) async throws {
    try await shop.sell("A", stock: 50)
    try await shop.send(PutPromotion(promotionId: "off", kind: .fixed, amounts: ["USD": 100], usageLimit: 100))
    let order = try await shop.buy(["A": 5])
    try await shop.send(FulfillOrder(orderId: order.id, lines: order.units(2)))
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1)))
    try await shop.buy(["A": 1], by: PaymentMethod(provider: "manual"))
    try await shop.send(CancelOrder(orderId: shop.buy(["A": 2]).id))
    let declined = try await shop.checkOut(shop.cart(["A": 1]))
    await #expect(throws: Problem.self) { try await shop.pay(declined, by: .test("declined")) }
    try await shop.pay(shop.checkOut(shop.cart(["A": 3])), by: .test("action"))
  }
}
