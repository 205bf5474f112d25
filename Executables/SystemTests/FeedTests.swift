import AuthInterface
import CartInterface
import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import NotificationsInterface
import NotificationsMocks
import Testing

struct FeedTests {
  private let shop: AccountShop
  private var admin: Visitor { shop.admin }

  init() async throws { shop = try await AccountShop() }

  private func read(from cursor: String?) async throws -> (events: [FeedEvent], cursor: String) {
    let page = try await admin.send(ListEvents(cursor: cursor, limit: 2))
    guard page.hasMore else { return (page.items, page.nextCursor) }
    let rest = try await read(from: page.nextCursor)
    return (page.items + rest.events, rest.cursor)
  }

  @Test func everyChangeComesOnceWithItsSubjectAsItIsNow() async throws {
    try await admin.sell("MUG", stock: 5)
    let first = try await read(from: nil)
    #expect(first.events.map(\.type) == ["product.updated", "stock.updated"])
    try await admin.sell("MUG", stock: 5)
    #expect(try await read(from: first.cursor).events == [])
    let ada = try await shop.register()
    try await ada.send(UpdateOwnCustomer(name: .set("Ada")))
    try await ada.buy(["MUG": 2])
    let second = try await read(from: first.cursor).events
    #expect(
      second.map(\.type) == ["customer.created", "customer.updated", "stock.updated", "order.placed", "order.paid"])
    #expect(second[0].data.json["name"] == "Ada" && second[2].data.json["available"] == 3)
    try await admin.send(EraseCustomer(customerId: CustomerID(rawValue: second[0].subjectId)))
    let last = try await read(from: first.cursor).events
    #expect(last.last?.data.json["erased"] == true && !"\(last)".contains("ada@"))
  }

  /// On PostgreSQL a row can get its number, and commit only after a later one has been read.
  @Test func anEventThatCommitsLateIsNotPassedOver() async throws {
    for sku in ["A", "B"] { try await admin.sell(sku) }
    let late = try await shop.database.write {
      try $0.row("DELETE FROM notifications_events WHERE arrival = 1 RETURNING subject")
    }
    let seen = try await read(from: nil)
    let subject: String = try #require(late)["subject"]
    _ = try await shop.database.write {
      try $0.execute(
        "INSERT INTO notifications_events (arrival, type, subject, occurred_at) VALUES (1, 'product.updated', \(subject), 0)"
      )
    }
    #expect(try await (seen.events + read(from: seen.cursor).events).map { $0.data.json["handle"] } == ["B", "A"])
  }

  @Test func aCursorThatHasMissedSomethingIsRefused() async throws {
    try await admin.sell("A")
    let behind = try await read(from: nil).cursor
    try await admin.sell("B")
    let current = try await read(from: behind).cursor
    try await shop.wait(seconds: 31 * 86_400)
    try await admin.sell("C")
    #expect(try await admin.refusal(of: ListEvents(cursor: behind)).status == 410)
    for cursor in [current, nil] {
      #expect(try await read(from: cursor).events.map { $0.data.json["handle"] } == ["C"])
    }
  }

  @Test func aBatchIsAWebhookForEachOfItsProductsAndVariants() async throws {
    for sku in ["A", "B"] { try await admin.sell(sku) }
    try await admin.send(
      PutWebhook(webhookId: "erp", url: "https://erp.example/", events: ["product.updated", "stock.updated"]))
    try await admin.send(
      UpdateVariants(items: [
        .init(variant: "A", prices: ["USD": 1], onHand: 7), .init(variant: "B", prices: ["USD": 2]),
      ]))
    try await shop.wait(seconds: 1)
    let bodies = try shop.receivers.answer.calls.map { try JSON(parsing: $0.body) }
    #expect(
      bodies.map { "\($0["type"]?.string ?? "") \($0["data"]?["handle"] ?? $0["data"]?["onHand"] ?? .null)" }.sorted()
        == [#"product.updated "A""#, #"product.updated "B""#, "stock.updated 7"])
  }

  @Test func aCartsLineHasItsHandleAndPictureWhileShoppersMaySeeThem() async throws {
    try await admin.sell("MUG")
    try await admin.send(UpdateProduct(handle: "MUG", images: [ProductImage(url: "https://cdn.example/mug.jpg")]))
    let cart = try await shop.guest.cart(["MUG": 1])
    #expect(cart.lines[0].handle == "MUG" && cart.lines[0].imageUrl == "https://cdn.example/mug.jpg")
    try await admin.send(UpdateProduct(handle: "MUG", status: .draft))
    #expect(try await shop.guest.send(GetCart(cartId: cart.id)).lines[0].imageUrl == nil)
  }
}
