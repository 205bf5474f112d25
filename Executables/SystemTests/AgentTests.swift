import AgentsInterface
import AuthInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface
import StoreInterface
import Testing

@testable import ShopComposition

/// A real shop, with no test payments, as a stranger's agent meets it.
struct AgentTests {
  private struct Internet: HTTPClient {
    let answer: Stub<OutgoingRequest, OutgoingResponse> = Stub("HTTPClient.send")
    let receiver: Stub<OutgoingRequest, Int> = Stub("webhook")

    func send(_ request: OutgoingRequest) throws -> OutgoingResponse {
      try request.method == .get ? answer(request) : OutgoingResponse(status: receiver(request))
    }
  }

  private static let agent = "https://agent.example/profile"
  private let (shop, internet): (AccountShop, Internet)

  init() async throws {
    internet = Internet()
    shop = try await AccountShop(http: internet, testPayments: false)
    let entry: JSON = [["version": "2026-08-25", "config": ["webhook_url": "https://agent.example/orders"]]]
    let names = ["checkout", "order", "fulfillment", "discount", "catalog.search"].map {
      JSON.Member("dev.ucp.shopping.\($0)", entry)
    }
    let profile: JSON = ["ucp": ["version": "2026-08-25", "capabilities": .object(names)]]
    internet.answer.arrange { _ in OutgoingResponse(status: 200, body: profile.serialized) }
    internet.receiver.arrange { _ in 200 }
    try await shop.admin.sell("MUG", stock: 3)
    try await shop.admin.send(UpdateManualPayments(enabled: .set(true), instructions: .set("By transfer.")))
    try await shop.admin.send(
      PutPromotion(promotionId: "once", kind: .fixed, code: "ONCE", amounts: ["USD": 100], perCustomerLimit: 1))
  }

  private func ask(
    _ method: String, _ path: String, _ body: JSON? = nil, as profile: String = agent, key: String? = nil,
    from peer: String? = nil
  )
    async throws -> (status: Int, json: JSON)
  {
    var head = HTTPRequestHead(
      method: method, target: "/ucp/2026-08-25" + path, headers: ["ucp-agent": "profile=\"\(profile)\""], peer: peer)
    head.headers["idempotency-key"] = key
    let response = await shop.system.http.respond(to: head, body: body?.serialized ?? [])
    guard case .bytes(let bytes) = response.body else { return (response.status, .null) }
    return (response.status, try JSON(parsing: bytes))
  }

  private func request(quantity: Int = 2, email: String = "ada@example.com") -> JSON {
    let address: JSON = [
      "last_name": "Quill", "street_address": "1 Main St", "address_locality": "Portland", "address_region": "OR",
      "postal_code": "97201",
      "address_country": "US",
    ]
    return [
      "line_items": [["item": ["id": "MUG", "price": 1], "quantity": .integer(quantity)]],
      "buyer": ["email": .string(email)],
      "discounts": ["codes": ["once"]], "fulfillment": ["methods": [["type": "shipping", "destinations": [address]]]],
    ]
  }

  /// Returns the ids of the agent's checkout and of its order.
  private func buy() async throws -> (checkout: String, order: OrderID) {
    let id = try #require(try await ask("POST", "/checkout-sessions", request(quantity: 1)).json["id"]?.string)
    let own = try #require(try await shop.guest.send(TakeOverFromAgent(sessionId: id)).checkoutId)
    let paid = try await shop.guest.pay(
      shop.guest.send(GetCheckout(checkoutId: own)), by: PaymentMethod(provider: "manual"))
    return (id, try #require(paid.orderId))
  }

  @Test func anAgentSetsNoPriceHoldsNoStockAndCannotPay() async throws {
    let (status, checkout) = try await ask("POST", "/checkout-sessions", request())
    #expect(status == 201 && checkout["status"] == "requires_escalation" && checkout["ucp"]?["payment_handlers"] == [:])
    #expect(checkout["totals"]?.elements?.last == ["type": "total", "amount": 1900])
    let payment: JSON = ["payment": ["instruments": [["handler_id": "test", "credential": ["token": "ok"]]]]]
    #expect(
      try await ask("POST", "/checkout-sessions/\(checkout["id"]?.string ?? "")/complete", payment).json["status"]
        == "requires_escalation")
    #expect(try await shop.admin.stock("MUG").available == 3)
    #expect(
      try await ask("POST", "/checkout-sessions", request(quantity: 4)).json["messages"]?.elements?.first?["code"]
        == "out_of_stock")
  }

  @Test func anAddressThatHasBoughtIsAnsweredLikeAnyOther() async throws {
    _ = try await buy()
    var replies: [JSON] = []
    for email in ["ada@example.com", "new@example.com"] {
      var reply = try await ask("POST", "/checkout-sessions", request(email: email)).json
      for field in ["id", "buyer", "continue_url"] { reply[field] = nil }
      replies.append(reply)
    }
    #expect(replies[0] == replies[1])
  }

  @Test func onlyItsOwnAgentReadsACheckoutOrAnOrder() async throws {
    let (checkout, order) = try await buy()
    let direct = try await shop.guest.buy(["MUG": 1], by: PaymentMethod(provider: "manual"))
    for path in ["/checkout-sessions/\(checkout)", "/orders/\(order)"] {
      #expect(try await ask("GET", path).json["ucp"]?["status"] == "success")
      #expect(
        try await ask("GET", path, as: "https://other.example/").json["messages"]?.elements?.first?["code"]
          == "not_found")
    }
    #expect(try await ask("GET", "/orders/\(direct.id)").json["ucp"]?["status"] == "error")
    #expect(try await shop.admin.send(ListAgentOrders()).items.map(\.orderId) == [order])
  }

  private func takenOver() async throws -> (path: String, own: Checkout) {
    let id = try #require(try await ask("POST", "/checkout-sessions", request()).json["id"]?.string)
    let own = try #require(try await shop.guest.send(TakeOverFromAgent(sessionId: id)).checkoutId)
    return ("/checkout-sessions/\(id)", try await shop.guest.send(GetCheckout(checkoutId: own)))
  }

  @Test func whatABuyerDoesAfterACancellationIsNotTheAgents() async throws {
    let (path, own) = try await takenOver()
    let ended = try await ask("POST", path + "/cancel").json
    let cart = try await shop.guest.send(AddCartItem(cartId: own.cartId, variant: "MUG"))
    try await shop.guest.pay(
      shop.guest.checkOut(cart, email: "private@example.com"), by: PaymentMethod(provider: "manual"))
    try await shop.wait(seconds: 1)
    #expect(try await ask("GET", path).json == ended)
    #expect(ended["status"] == "canceled" && internet.receiver.calls.isEmpty)
  }

  @Test func aChangeEndsThePageThatTheBuyerHasOpen() async throws {
    let (path, own) = try await takenOver()
    _ = try await ask("PUT", path, request(quantity: 1, email: "new@example.com"))
    #expect(try await shop.guest.send(GetCheckout(checkoutId: own.id)).status == .canceled)
    let next = try await shop.guest.send(
      TakeOverFromAgent(sessionId: String(path.dropFirst("/checkout-sessions/".count))))
    #expect(try await shop.guest.send(GetCheckout(checkoutId: #require(next.checkoutId))).email == "new@example.com")
  }

  @Test func aBuyerWhoSignsInIsNotOrderedForAgain() async throws {
    let (path, own) = try await takenOver()
    _ = try await shop.register()
    _ = try await shop.signIn(bringing: own.cartId)
    #expect(try await ask("GET", path).json["messages"]?.elements?.map { $0["code"] } == ["buyer_took_over"])
  }

  @Test func anOrderKeepsTheLinesThatAnEditTookOff() async throws {
    try await shop.admin.sell("CAP")
    let id = try await buy().order
    let line = try await shop.admin.send(GetOrder(orderId: id)).lines[0].id
    try await shop.admin.send(
      EditOrder(orderId: id, lines: [.init(lineId: line, quantity: 0)], add: [.init(variant: "CAP")]))
    let lines = try await ask("GET", "/orders/\(id)").json["line_items"]?.elements ?? []
    #expect(lines.map { $0["status"] } == ["removed", "processing"] && lines.first?["quantity"]?["original"] == 1)
  }

  @Test func freeShippingIsADiscountOnWhatShippingCosts() async throws {
    try await shop.admin.send(
      PutMarket(
        market: .default, currency: "USD", shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 499)]))
    try await shop.admin.send(PutPromotion(promotionId: "free", kind: .freeShipping))
    let totals = try await ask("POST", "/checkout-sessions", request()).json["totals"]?.elements
    #expect(totals?.map { $0["amount"] } == [2000, -100, -499, 499, 1900])
  }

  @Test func aRepeatGetsTheFirstReplyAndAnotherRequestAConflict() async throws {
    let first = try await ask("POST", "/checkout-sessions", request(), key: "k")
    #expect(try await ask("POST", "/checkout-sessions", request(), key: "k") == first)
    #expect(try await ask("POST", "/checkout-sessions", request(quantity: 1), key: "k").status == 409)
  }

  @Test func aWebhookIsSentAgainUntilItIsTaken() async throws {
    internet.receiver.arrange { _ in 500 }
    _ = try await buy()
    try await shop.wait(seconds: 1)
    internet.receiver.arrange { _ in 200 }
    for _ in 1...3 { try await shop.wait(seconds: 60) }
    let calls = internet.receiver.calls
    #expect(
      calls.count == 2 && Set(calls.map { $0.headers["webhook-id"] }).count == 1 && !calls[0].allowsPrivateAddresses)
  }

  @Test func fetchingProfilesIsGuardedAndBounded() async throws {
    for url in ["http://127.0.0.1/p", "https://user@agent.example/", ""] {
      #expect(try await ask("GET", "/orders/x", as: url).status == 400)
    }
    for _ in 1...3 { _ = try await ask("GET", "/orders/x") }
    #expect(internet.answer.calls.map(\.allowsPrivateAddresses) == [false])
    internet.answer.arrange { _ in OutgoingResponse(status: 302, headers: ["location": Self.agent]) }
    var statuses: [Int] = []
    for number in 0..<130 {
      statuses.append(
        try await ask(
          "GET", "/orders/x", as: "https://a.example/\(number)", from: "203.0.113.\(number < 11 ? 1 : number)"
        ).status)
    }
    #expect(statuses[9...11] == [424, 429, 424] && statuses.last == 503 && internet.answer.calls.count == 120)
  }

  @Test func aShopThatIsClosedOrHasSaidNoServesNoAgent() async throws {
    try await shop.admin.send(SetStorePassword(password: "not open yet"))
    #expect(try await ask("POST", "/catalog/search", ["query": "mug"]).status >= 400)
    try await shop.admin.send(SetStorePassword())
    #expect(try await ask("POST", "/catalog/search", ["query": "mug"]).json["products"]?.elements?.count == 1)
    try await shop.admin.send(UpdateAgentSettings(enabled: false))
    #expect(try await ask("POST", "/catalog/search", ["query": "mug"]).status == 404)
    #expect(
      await shop.system.http.respond(to: HTTPRequestHead(method: "GET", target: "/.well-known/ucp"), body: []).status
        == 404)
  }

  @Test func whatABuyerLeftIsForgotten() async throws {
    _ = try await ask("POST", "/checkout-sessions", request(), key: "k")
    try await shop.wait(seconds: 2 * 86_400)
    #expect(try await shop.tables(holding: ["Quill"]) == [])
  }
}
