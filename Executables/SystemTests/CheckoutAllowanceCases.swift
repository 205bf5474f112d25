import BusDriver
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import ShopComposition
import Testing

/// What one client can make Checkout and Payments hold.
struct CheckoutAllowanceCases {
  let shop: StripeShop
  let client: Visitor
  let manual = PaymentMethod(provider: "manual")

  init() async throws {
    shop = try await StripeShop()
    client = shop.guest()
    try await shop.sell("MUG", stock: 1000)
    try await shop.send(UpdateManualPayments(enabled: .set(true)))
  }

  @Test func oneUnpaidOrderCannotTakeAllTheStock() async throws {
    let all = try await client.checkOut(client.cart(["MUG": 1000]))

    let problem = try await refusal(of: all, from: client)
    try await shop.wait(seconds: 600)

    #expect(problem.code == .invalid && problem.retryAfter == nil && problem.detail?.contains("50 units") == true)
    #expect(try await shop.stock("MUG").available == 1000)
    #expect(try await client.buy(["MUG": 1000]).paid == 1_000_000)
  }

  @Test(arguments: [(10, 1), (2, 25)])
  func unpaidOrdersAreBoundedUntilOneIsPaidOrCancelled(orders: Int, units: Int) async throws {
    var placed: [Order] = []
    for _ in 1...orders { placed.append(try await client.buy(["MUG": units], by: manual)) }
    let next = try await client.checkOut(client.cart(["MUG": units]))
    let afterRestart = Visitor(http: try shop.otherDaemon().http, address: client.address)
    #expect(try await refusal(of: next, from: afterRestart).code == .rateLimited)
    try await shop.guest(at: "203.0.113.8").buy(["MUG": units], by: manual)

    try await shop.send(MarkOrderPaid(orderId: placed[0].id))
    try await client.pay(next, by: manual)
    try await shop.send(CancelOrder(orderId: placed[1].id))
    try await client.buy(["MUG": units], by: manual)

    #expect(try await refusal(of: client.checkOut(client.cart(["MUG": 1])), from: client).code == .rateLimited)
    try await shop.wait(seconds: 14 * 86_400)
    #expect(try await shop.base.rowCount(of: "payments_unpaid") == 0)
  }

  @Test func onlyTrackedUnitsCountAndOnlyUntilAllAreShipped() async throws {
    try await shop.sell("SCREW")
    let order = try await client.buy(["MUG": 50, "SCREW": 60], by: manual)
    try await client.buy(["SCREW": 60], by: manual)
    let next = try await client.checkOut(client.cart(["MUG": 1]))

    try await shop.send(FulfillOrder(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)]))
    #expect(try await refusal(of: next, from: client).code == .rateLimited)
    try await shop.send(FulfillOrder(orderId: order.id))

    #expect(try await client.pay(next, by: manual).status == .completed)
  }

  @Test func theMerchantHearsOfARefusalOnceAnHour() async throws {
    let raised = Recording<Alert>()
    _ = shop.base.system.bus.subscribe(to: AlertRaised.self) { event, _ in raised.append(event.alert) }
    let all = try await client.checkOut(client.cart(["MUG": 51]))

    for key in ["a", "b", "c"] {
      var keyed = client
      keyed.idempotencyKey = key
      #expect(try await refusal(of: all, from: keyed).code == .invalid)
    }
    #expect(raised.values.map(\.summary) == ["A shopper's unpaid order was refused by the setting unpaidUnitLimit."])
    #expect(shop.alerts["unpaidLimit"]?.advice.contains("--trusted-proxy") == true)
    shop.base.clock.advance(seconds: 3600)
    _ = try await refusal(of: all, from: client)
    #expect(raised.values.count == 2)

    try await shop.send(UpdateManualPayments(unpaidUnitLimit: .set(100)))
    #expect(shop.alerts == [:])
  }

  @Test func racingOrdersKeepToTheLimitThatTheMerchantSet() async throws {
    let form = "_form=manual&enabled=true&unpaidOrderLimit=2&unpaidUnitLimit=0"
    #expect(try await shop.browse("/admin/shop", form: form, cookie: shop.adminCookie()).status == 303)

    let results = await concurrently(6) { _ in try await client.buy(["MUG": 100], by: manual) }

    #expect(results.compactMap(\.problemCode) == Array(repeating: .rateLimited, count: 4))
    let cleared = try await shop.send(UpdateManualPayments(unpaidOrderLimit: .clear))
    #expect([cleared.unpaidOrderLimit, cleared.unpaidUnitLimit] == [10, 0])
  }

  @Test func aCancelledHoldCostsOnlyTheTimeThatItUsed() async throws {
    let cart = try await client.cart(["MUG": 1])
    for _ in 1...60 { try await client.send(CancelCheckout(checkoutId: client.checkOut(cart).id)) }

    var rounds = 0
    while rounds < 100, let checkout = try? await client.checkOut(cart) {
      shop.base.clock.advance(seconds: 590)
      try await client.send(CancelCheckout(checkoutId: checkout.id))
      rounds += 1
    }
    #expect((30...41).contains(rounds))
  }

  @Test(arguments: [600, 1])
  func aPaymentThatStripeReportsGivesItsTimeBack(holdSeconds: Int) async throws {
    let post = [ShippingMethod(id: "post", name: "Post", price: 0)]
    try await shop.send(PutMarket(market: .default, currency: "USD", holdSeconds: holdSeconds, shippingMethods: post))

    for _ in 1...15 {
      try await client.pay(client.checkOut(client.cart(["MUG": 1])), by: .stripePage)
      shop.stripe.act { $0.paySession($0.sessions.last?["id"]?.string ?? "") }
      try await shop.deliverEvents()
    }

    #expect(try await shop.orders().count == 15)
  }

  @Test(arguments: [false, true])
  func aPaymentThatEndsUnpaidLeavesAnOrdinaryHoldAndItsCost(isRefused: Bool) async throws {
    if isRefused { shop.stripe.refuse("Activate your account.") }

    // Thirty minutes each would be 60 uses of the 30.
    for _ in 1...20 {
      let checkout = try await client.checkOut(client.cart(["MUG": 1]))
      if isRefused {
        let pay = CompleteCheckout(checkoutId: checkout.id, expectedTotal: 1000, payment: .stripePage)
        #expect(try await client.refusal(of: pay).code == .paymentDeclined)
      } else {
        try await client.pay(checkout, by: .stripePage)
        try await client.send(CancelCheckoutPayment(checkoutId: checkout.id))
      }
      #expect(try await client.send(GetCheckout(checkoutId: checkout.id)).holdExpiresAt == checkout.holdExpiresAt)
    }

    try await shop.wait(seconds: 600)
    #expect(try await shop.stock("MUG").available == 1000)
  }

  @Test func askingAboutAPaymentAgainAndAgainIsCutShort() async throws {
    let checkout = try await client.pay(client.checkOut(client.cart(["MUG": 1])), by: .stripePage)
    let back = ReturnToCheckout(returnKey: try #require(checkout.returnKey))

    for _ in 1...118 { try await client.send(back) }

    #expect(try await client.refusal(of: back).detail?.contains("calls to the payment provider") == true)
    #expect(try await client.refusal(of: CancelCheckoutPayment(checkoutId: checkout.id)).code == .rateLimited)
    #expect(shop.stripe.received.count == 120)
    try await client.buy(["MUG": 1], by: manual)
    try await shop.guest(at: "203.0.113.8").buy(["MUG": 1], by: .stripe("pm_card_visa"))
  }

  @Test func largeCancelledCheckoutsUseUpOnlyTheAllowanceForLargeChanges() async throws {
    let metadata = Dictionary(uniqueKeysWithValues: (1...20).map { ("k\($0)", String(repeating: "🫖", count: 255)) })
    let cart = try await shop.send(CreateCart(items: [.init(variant: "MUG", quantity: 1)], metadata: metadata))
    let limited = Envelope(caller: .guest, client: "big")
    _ = try shop.base.system.bus.handle(Store.self) {
      try $1.spend(storedBytes: $0.bytes)
      return Done()
    }
    _ = try await shop.base.system.bus.send(Store(bytes: (16 << 20) - 50_000), limited)

    let start = StartCheckout(cartId: cart.id, email: "eve@example.com", shippingAddress: .portland)
    var outcomes: [ProblemCode?] = []
    for _ in 1...3 {
      let id = try await shop.base.system.bus.send(start, limited).id
      outcomes += await concurrently(1) { _ in
        try await shop.base.system.bus.send(CancelCheckout(checkoutId: id), limited)
      }
      .map(\.problemCode)
    }

    #expect(outcomes == [nil, nil, .rateLimited])
    let small = try await shop.checkOut(shop.cart(["MUG": 1]))
    let pay = CompleteCheckout(checkoutId: small.id, expectedTotal: 1000, payment: .test("ok"))
    #expect(try await shop.base.system.bus.send(pay, limited).status == .completed)
  }

  private func refusal(of checkout: Checkout, from visitor: Visitor) async throws -> Problem {
    try await visitor.refusal(
      of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: checkout.totals.total, payment: manual))
  }
}

/// Stands for all that a client has stored before.
private struct Store: Command {
  static let declaration: Declaration<Done> = .init(
    "test.store", "Uses storage up.", access: .anyone, route: Route(.post, "/v1/test-store"))
  static let fields = [Field("bytes", "How much.", .range(0...1 << 30))]

  let bytes: Int
}
