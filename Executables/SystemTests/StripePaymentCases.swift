import CheckoutInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import Testing

/// Faults that other shops have had with payments, against a fake Stripe over HTTP.
struct StripePaymentCases {
  static let interactive: [PaymentMethod] = [.stripe("pm_challenge"), .stripePage]

  @Test(arguments: [nil, "the-same-key-every-time"])
  func completingAgainAndAgainMakesOneOrderAndOneCharge(key: String?) async throws {
    let shop = try await StripeShop()
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))
    let complete = CompleteCheckout(checkoutId: checkout.id, expectedTotal: 1000, payment: .stripe("pm_card_visa"))

    var replies: [Checkout] = []
    for _ in 0..<4 { replies.append(try await shop.base.send(complete, key: key)) }
    replies += try await concurrently(5) { _ in try await shop.base.send(complete, key: key) }.map { try $0.get() }

    #expect(try await Set(replies.map(\.orderId)) == [shop.onlyOrder().id])
    try await shop.expect(charged: [1000])
  }

  @Test func manyFirstAttemptsAtOnceMakeOneCharge() async throws {
    let shop = try await StripeShop()
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))

    for reply in await concurrently(20, { _ in try await shop.pay(checkout, by: .stripe("pm_card_visa")) }) {
      #expect(try [.paying, .completed].contains(reply.get().status))
    }

    #expect(shop.stripe.account.intents.count == 1)
    try await shop.expect(charged: [1000])
  }

  @Test(arguments: interactive)
  func aRepeatedEventRacingTheBrowserMakesOneOrder(method: PaymentMethod) async throws {
    let shop = try await StripeShop()
    let (checkout, reference) = try await shop.begin(by: method)
    #expect(checkout.status == .requiresAction)
    approve(reference, in: shop)
    let event = try #require(shop.stripe.account.events.last)

    async let first = shop.post(event)
    async let second = shop.post(event)
    async let browser = shop.pay(checkout, by: method)

    #expect(try await [first, second] == [200, 200])
    let reply = try await browser
    #expect(try await reply.orderId == shop.onlyOrder().id)
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: interactive, [true, false])
  func aBuyerWhoPaysAndNeverReturnsGetsOneOrder(method: PaymentMethod, eventArrives: Bool) async throws {
    let shop = try await StripeShop()
    let reference = try await shop.begin(by: method).reference
    try await shop.deliverEvents()
    approve(reference, in: shop)
    #expect(try await shop.orders().isEmpty)

    if eventArrives { try await shop.deliverEvents() } else { try await shop.wait(seconds: 30) }

    #expect(try await shop.onlyOrder().paymentStatus == .paid)
    try await shop.deliverEvents()
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: interactive)
  func aPaymentIsCancelledBeforeItsHoldRunsOut(method: PaymentMethod) async throws {
    let shop = try await StripeShop()
    let (checkout, reference) = try await shop.begin(by: method, stock: 1)
    shop.stripe.inject(.down)
    try await shop.wait(seconds: method == .stripePage ? 1801 : 601)
    #expect(try await shop.stock("A").available == 0)
    shop.stripe.heal()
    try await shop.wait(seconds: 30)

    let other = try await shop.buy(["A": 1], by: .stripe("pm_card_visa"))
    approve(reference, in: shop)
    try await shop.deliverEvents()

    #expect(try await shop.send(GetCheckout(checkoutId: checkout.id)).orderId == nil)
    #expect(try await shop.onlyOrder().id == other.id)
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: interactive)
  func moneyThatComesJustBeforeTheCancelKeepsItsStock(method: PaymentMethod) async throws {
    let shop = try await StripeShop()
    let reference = try await shop.begin(by: method, stock: 1).reference
    shop.stripe.inject(.preceded { $0.finish(reference) }, at: "/cancel")
    shop.stripe.inject(.preceded { $0.paySession(reference) }, at: "/expire")

    try await shop.wait(seconds: method == .stripePage ? 1801 : 601)

    #expect(try await shop.onlyOrder().paymentStatus == .paid)
    #expect(try await shop.stock("A").available == 0)
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: interactive)
  func shippingChangesOnlyOnceThePaymentIsCancelled(method: PaymentMethod) async throws {
    let shop = try await StripeShop()
    let methods = [ShippingMethod(id: "free", name: "Free", price: 0), .init(id: "fast", name: "Fast", price: 500)]
    try await shop.send(PutMarket(market: .default, currency: "USD", shippingMethods: methods))
    let (checkout, reference) = try await shop.begin(by: method)
    let faster = UpdateCheckout(checkoutId: checkout.id, shippingMethod: .set("fast"))
    #expect(try await shop.refusal(of: faster).code == .paymentInProgress)

    try await shop.send(CancelCheckoutPayment(checkoutId: checkout.id))
    try await shop.pay(shop.send(faster), by: .stripe("pm_card_visa"))
    approve(reference, in: shop)
    try await shop.deliverEvents()

    #expect(try await shop.onlyOrder().paid == 2500)
    try await shop.expect(charged: [2500])
  }

  @Test func theOrderHasTheAmountsThatWerePaid() async throws {
    let shop = try await StripeShop()
    let (checkout, reference) = try await shop.begin(by: .stripe("pm_challenge"))
    try await shop.sell("A", price: 3000)
    let tax = TaxRate(name: "New", country: "US", percent: try #require(Percent("10")))
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", taxRates: [tax],
        shippingMethods: [.init(id: "post", name: "Post", price: 500)]))

    approve(reference, in: shop)
    try await shop.deliverEvents()

    #expect(try await shop.onlyOrder().totals == checkout.totals)
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: [("KWD", 18_600), ("JPY", 1000)] as [(Currency, Int)])
  func stripeIsAskedForMinorUnits(currency: Currency, amount: Int) async throws {
    let shop = try await StripeShop(currency: currency)
    try await shop.sell("A", price: Money(amount), currency: currency)

    try await shop.buy(["A": 1], by: .stripe("pm_card_visa"))

    #expect(shop.stripe.account.intents.map { $0["currency"]?.string } == [currency.rawValue.lowercased()])
    try await shop.expect(charged: [amount])
  }

  /// The buyer does their part, at the bank's challenge or on Stripe's page.
  private func approve(_ reference: String, in shop: StripeShop) {
    shop.stripe.act { reference.hasPrefix("cs_") ? $0.paySession(reference) : $0.finish(reference) }
  }
}
