import AuthInterface
import BusDriver
import CartInterface
import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import Models
import PricingInterface
import Testing

/// One client uses up only what is its own.
struct AllowanceTests {
  private struct Collector: HTTPBodyWriter {
    let chunks = Recording<[UInt8]>()

    func write(_ bytes: [UInt8]) { chunks.append(bytes) }
  }

  private static let marks = "a" + String(repeating: "\u{301}\u{323}", count: 250_000)

  private let shop: AccountShop
  private let eve: Visitor
  private let ada: Visitor

  init() async throws {
    shop = try await AccountShop()
    (eve, ada) = (shop.guest.at("203.0.113.7"), shop.guest.at("203.0.113.8"))
  }

  private func send(_ method: String, _ target: String, _ body: String = "", cookie: String? = nil) async throws -> (
    status: Int, chunks: [[UInt8]], text: String
  ) {
    var head = HTTPRequestHead(method: method, target: target, peer: eve.address)
    head.headers["cookie"] = cookie
    let (response, collector) = (await shop.system.http.respond(to: head, body: Array(body.utf8)), Collector())
    switch response.body {
    case .bytes(let bytes): collector.write(bytes)
    case .stream(let write): try await write(collector)
    }
    return (response.status, collector.chunks.values, String(decoding: collector.chunks.values.joined(), as: UTF8.self))
  }

  @Test(.timeLimit(.minutes(2))) func aRunOfCombiningMarksIsRefusedByEveryWayIn() async throws {
    let (marks, few) = (Self.marks, ("a" + String(repeating: "\u{301}", count: 65)).percentEncoded)
    let statuses = try await [
      send("POST", "/v1/carts", #"{"\#(marks)": 1}"#), send("POST", "/v1/carts", #"{"market": "\#(marks)"}"#),
      send("POST", "/v1/carts", #"{"metadata": {"\#(marks)": "a"}}"#), send("GET", "/v1/products?query=\(few)"),
      send("GET", "/v1/products?\(few)=1"), send("GET", "/v1/products/\(few)"), send("GET", "/products/\(few)"),
      send("POST", "/cart", "\(marks)=1"), send("POST", "/cart", "_form=\(marks)"),
    ].map(\.status)

    #expect(statuses.allSatisfy { (400..<500).contains($0) }, "\(statuses)")
  }

  @Test func aLargePictureLeavesAPartAtATime() async throws {
    let bytes = [0xFF, 0xD8, 0xFF] + SeededRandom(seed: 1).bytes(1 << 20)
    let picture = try await shop.admin.send(UploadPicture(file: Upload(bytes: bytes)))

    let (file, json) = (try await send("GET", picture.url), try await send("GET", "/v1/pictures/\(picture.id)"))

    #expect(Array(file.chunks.joined()) == bytes)
    #expect(
      try JSON(parsing: json.text).decoded()
        == PictureContent(contentType: "image/jpeg", base64: Data(bytes).base64EncodedString()))
    #expect((file.chunks + json.chunks).allSatisfy { $0.count < 132_000 })
  }

  @Test func whatAGuestCanHaveStoredIsBoundedAndLeavesRoomForAnOrder() async throws {
    let variants = (0..<500).map {
      PutProduct.Variant(sku: "V\($0)", options: [.init(name: "No", value: "\($0)")], prices: ["USD": 100])
    }
    try await shop.admin.send(PutProduct(handle: "many", title: "Many", variants: variants))
    let metadata = Dictionary(uniqueKeysWithValues: (0..<50).map { ("k\($0)", SeededRandom(seed: $0).bytes(250).hex) })
    let cart = try await eve.send(
      CreateCart(items: (0..<500).map { .init(variant: VariantReference(rawValue: "V\($0)"), quantity: 1) }))
    func repeatChange(by visitor: Visitor, key: String) async throws {
      var visitor = visitor
      visitor.idempotencyKey = key
      try await visitor.send(UpdateCart(cartId: cart.id))
    }
    try await repeatChange(by: eve, key: "first")
    let stored: Int? = try await shop.database.read {
      try $0.row("SELECT length(body) AS n FROM core_idempotency")?["n"]
    }
    #expect(try #require(stored) < 48 << 10)

    var carts = 0
    while carts < 1000, (try? await eve.send(CreateCart(metadata: metadata))) != nil { carts += 1 }

    #expect((500..<700).contains(carts))
    await #expect { try await repeatChange(by: eve, key: "later") } throws: { ($0 as? Problem)?.code == .rateLimited }
    try await repeatChange(by: ada, key: "later")
    #expect(try await eve.buy(["V1": 1]).paid == 100)
  }

  @Test func guessingAdminKeysIsCutShortInTheAPIAndOnTheSignInPage() async throws {
    var guesser = eve
    guesser.credential = "guess"
    for _ in 1...20 { #expect(try await guesser.refusal(of: ListMarkets()).code == .unauthorized) }

    #expect(try await guesser.refusal(of: ListMarkets()).code == .rateLimited)
    #expect(try await send("POST", "/admin/sign-in", "_form=signIn&key=guess").status == 429)
    #expect(try await shop.admin.at("203.0.113.7").send(ListMarkets()).items.count == 1)
    #expect(try await guesser.at("203.0.113.8").refusal(of: ListMarkets()).code == .unauthorized)
  }

  @Test(arguments: [(15, false), (16, true)])
  func aRightKeyThatCannotBeGuessedWorksAfterWrongOnes(length: Int, works: Bool) async throws {
    let (bus, key) = (shop.system.bus, String(repeating: "k", count: length))
    for _ in 1...20 { _ = try? await bus.limitingWrongKeys("stale", from: "eve") { throw Problem(.unauthorized, nil) } }

    let caller = try? await bus.limitingWrongKeys(key, from: "eve") { .testAdmin }

    #expect((caller != nil) == works)
  }

  @Test func aKeyThatMayOnlyReadIsRefusedBeforeItsFormIsLookedAt() async throws {
    let key = try #require(
      await shop.admin.send(CreateAdminKey(name: "reader", scopes: ["settings:read", "catalog:read"])).key)
    let rows = (0..<3000).map { "&taxRates.\($0).name=x&shippingMethods.\($0).price=wrong" }.joined()

    let reply = try await send(
      "POST", "/admin/markets/default", "_form=save&currency=USD\(rows)", cookie: "shop_admin=\(key)")

    #expect(reply.status == 403)
    let head = HTTPRequestHead(method: "POST", target: "/admin/imports", headers: ["cookie": "shop_admin=\(key)"])
    #expect(try await shop.system.http.bodyLimit(for: head) == Limits.bodyBytes)
  }

  @Test func aLinksParameterInAnotherEncodingIsIgnored() async throws {
    try await shop.admin.sell("MUG")
    let page = try await send("GET", "/?utm_source=caf%E9&odd=%&query=mug")
    #expect(page.status == 200 && page.text.contains("/products/MUG"))
  }
}
