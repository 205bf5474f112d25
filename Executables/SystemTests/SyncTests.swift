import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import OrdersInterface
import Testing

@testable import ShopComposition

/// What another system needs to keep in step.
struct SyncTests {
  private let shop: SellingShop
  private var admin: Visitor { shop.admin }

  init() async throws { shop = try await SellingShop() }

  private func http(_ method: String, _ target: String, ifMatch: String? = nil, _ body: String = "") async
    -> HTTPResponse
  {
    var head = HTTPRequestHead(
      method: method, target: target,
      headers: ["authorization": "Bearer \(admin.credential ?? "")", "content-type": "application/json"])
    head.headers["if-match"] = ifMatch
    return await shop.base.system.http.respond(to: head, body: Array(body.utf8))
  }

  @Test func anUpdateChangesOnlyWhatItNamesAndAStaleOneNothing() async throws {
    let before = try await admin.send(
      UpdateProduct(handle: "MUG", status: .draft, tags: ["blue"], vendor: "Kiln", version: 1))
    var after = try await admin.send(UpdateProduct(handle: "MUG", title: "Cup"))
    #expect(after.version == 3 && after.title == "Cup")
    #expect(try await admin.refusal(of: UpdateProduct(handle: "MUG", title: "Late", version: 2)).code == .conflict)
    #expect(try await admin.send(UpdateProduct(handle: "MUG", title: "Cup")).version == 3)
    (after.title, after.version) = (before.title, before.version)
    #expect(after == before)
  }

  @Test func ifMatchTakesAnETagOrAVersion() async throws {
    let order = try await shop.buy(["MUG": 1])
    let targets = [
      ("PATCH", "/v1/admin/products/MUG", "/v1/admin/products/MUG", #"{"title":"Cup"}"#),
      (
        "PUT", "/v1/admin/products/TEE", "/v1/admin/products/TEE", #"{"title":"Top","variants":[{"prices":{"USD":1}}]}"#
      ),
      ("PATCH", "/v1/admin/orders/\(order.id)", "/v1/orders/\(order.id)", #"{"note":"Ring"}"#),
    ]
    for (method, target, source, body) in targets {
      var statuses: [Int] = []
      let tag = await http("GET", source).headers["ETag"]
      for match in [tag, tag, "nonsense", #""2""#] {
        statuses.append(await http(method, target, ifMatch: match, body).status)
      }
      #expect(statuses == [200, 412, 412, 200])
    }
  }

  @Test func aBatchIsAllOrNothingAndNamesTheItem() async throws {
    func batch(expecting: Int) -> UpdateVariants {
      UpdateVariants(items: [
        .init(variant: "MUG", prices: ["EUR": 900]),
        .init(variant: "TEE", prices: ["USD": 1], onHand: 9, expectedOnHand: expecting),
      ])
    }
    let refusal = try await admin.refusal(of: batch(expecting: 5))
    #expect(refusal.code == .conflict && refusal.errors?.first?.field == "items[1].onHand")
    #expect(try await admin.send(GetAnyProduct(handle: "MUG")).variants[0].prices == ["USD": 1000])
    try await admin.send(batch(expecting: 2))
    #expect(try await admin.send(GetAnyProduct(handle: "MUG")).variants[0].prices == ["USD": 1000, "EUR": 900])
    #expect(try await admin.stock("TEE").onHand == 9)
  }

  @Test func listsGiveWhatChangedAndWhatHasAPrivateValue() async throws {
    let (ada, _) = try await (shop.base.register(), shop.base.register("bo@example.com"))
    let (old, _) = try await (shop.buy(["MUG": 1]), shop.buy(["MUG": 1]))
    try await shop.base.wait(seconds: 60)
    let now = shop.base.clock.now
    try await admin.send(UpdateProduct(handle: "TEE", privateMetadata: ["erp": "secret-7"]))
    try await admin.send(UpdateOrder(orderId: old.id, privateMetadata: .set(["erp": "8"])))
    try await ada.send(UpdateOwnCustomer(name: .set("Ada")))
    _ = try await shop.buy(["MUG": 1])

    #expect(try await admin.send(ListOrders(updatedSince: now)).items.map(\.number) == [1003, 1001])
    #expect(try await admin.send(ListCustomers(updatedSince: now)).items.map(\.name) == ["Ada"])
    for list in [ListAllProducts(updatedSince: now), ListAllProducts(privateKey: "erp", privateValue: "secret-7")] {
      #expect(try await admin.send(list).items.map(\.handle) == ["TEE"])
    }
    #expect(try await admin.send(ListOrders(privateKey: "erp", privateValue: "8")).items.map(\.number) == [1001])
    #expect(try await admin.send(ListOrders(privateKey: "erp", privateValue: "9")).items == [])
    #expect(try await !"\(shop.guest.send(GetProduct(handle: "TEE")))".contains("secret-7"))
  }
}
