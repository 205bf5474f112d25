import CoreServicesInterface
import InventoryInterface
import Models
import NotificationsInterface
import PricingInterface
import Testing

struct PuttingBackTests {
  @Test(arguments: [
    "products/A", "markets/default", "promotions/off", "price-lists/sale", "stock/A", "stock/B", "locations/back",
    "webhooks/erp",
  ])
  func whatWasReadCanBePutBack(path: String) async throws {
    let shop = try await AccountShop()
    try await shop.admin.sell("A")
    try await shop.admin.sell("B", stock: 4)
    try await shop.admin.send(PutLocation(locationId: "back", name: "Back"))
    try await shop.admin.send(SetStock(variant: "B", onHand: 3, location: "back"))
    try await shop.admin.send(PutWebhook(webhookId: "erp", url: "https://erp.example/", events: ["stock.updated"]))
    try await shop.admin.send(PutPromotion(promotionId: "off", kind: .fixed, amounts: ["USD": 100]))
    try await shop.admin.send(
      PutPriceList(priceListId: "sale", currency: "USD", prices: [.init(variant: "A", amount: 5)]))
    func send(_ method: String, _ body: JSON? = nil) async throws -> JSON {
      let head = HTTPRequestHead(
        method: method, target: "/v1/admin/\(path)", headers: ["authorization": "Bearer \(shop.admin.credential ?? "")"]
      )
      guard case .bytes(let bytes) = await shop.system.http.respond(to: head, body: body?.serialized ?? []).body else {
        return .null
      }
      return try JSON(parsing: bytes)
    }

    var read = try await send("GET")
    #expect((read["id"] ?? read["variantId"])?.string != nil)
    #expect(try await send("PUT", read) == read)
    read["stray"] = 1
    #expect(try await send("PUT", read)["code"] == "invalid")
  }
}
