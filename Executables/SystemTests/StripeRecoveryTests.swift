import CheckoutInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import Testing

/// Payments whose outcome comes late, or not as it should.
struct StripeRecoveryTests {
  let shop: StripeShop
  var stripe: FakeStripe { shop.stripe }

  init() async throws { shop = try await StripeShop() }

  @Test(arguments: [.dropsReply, .storedError(afterActing: true)] as [FakeStripe.Fault])
  func aConfirmWithNoAnswerIsSettledWithinThirtySeconds(fault: FakeStripe.Fault) async throws {
    stripe.inject(fault, at: "/confirm")
    #expect(try await shop.begin(by: .stripe("pm_card_visa")).checkout.status == .paying)

    try await shop.wait(seconds: 30)

    #expect(try await shop.onlyOrder().paid == 2000)
    try await shop.expect(charged: [2000])
  }

  @Test func aConfirmThatNeverArrivedIsCancelled() async throws {
    stripe.inject(.down, at: "/confirm")
    let (checkout, reference) = try await shop.begin(by: .stripe("pm_card_visa"))
    stripe.heal()

    try await shop.wait(seconds: 30)

    #expect(stripe.account[reference]["status"] == "canceled")
    #expect(try await shop.pay(checkout, by: .stripe("pm_card_visa")).status == .completed)
    try await shop.expect(charged: [2000])
  }

  @Test(arguments: [(2000, "pm_declined", "card was declined"), (100_000_000, "pm_card_visa", "too large")])
  func aDeclineGivesItsReasonAndLeavesTheCheckoutOpen(price: Int, token: String, reason: String) async throws {
    try await shop.sell("A", price: Money(price))
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))

    let problem = try await shop.refusal(
      of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: Money(price), payment: .stripe(token)))
    try await shop.deliverEvents()

    #expect(problem.code == .paymentDeclined)
    #expect(problem.detail?.contains(reason) == true)
    #expect(try await shop.send(GetCheckout(checkoutId: checkout.id)).status == .open)
    try await shop.expect(charged: [])
  }

  @Test func aCardNumberLeavesNoTrace() async throws {
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))

    let problem = try await shop.refusal(
      of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: 1000, payment: .stripe("4242424242424242")))

    #expect(problem.code == .invalid)
    #expect(!"\(problem) \(shop.base.log.lines)".contains("42424242"))
    #expect(try await shop.payments().isEmpty && stripe.received.isEmpty)
  }

  @Test(arguments: [.stripe("pm_debit"), .stripePage] as [PaymentMethod], [true, false])
  func aBankDebitPlacesAnOrderThatWaitsForIt(method: PaymentMethod, succeeds: Bool) async throws {
    let reference = try await shop.begin(by: method).reference
    stripe.act { $0.paySession(reference, byDebit: true) }
    try await shop.deliverEvents()
    try await shop.wait(seconds: 3 * 86_400)
    #expect(try await shop.onlyOrder().paymentStatus == .pending)

    stripe.act { $0.finish(reference, succeeds: succeeds) }
    try await shop.deliverEvents()

    let order = try await shop.onlyOrder()
    #expect((order.status, order.paymentStatus) == (succeeds ? (.open, .paid) : (.canceled, .failed)))
    #expect(try await shop.stock("A").available == (succeeds ? 9 : 10))
    try await shop.expect(charged: succeeds ? [2000] : [])
  }

  @Test(arguments: [.stripe("pm_debit"), .stripePage] as [PaymentMethod], [true, false])
  func moneyThatComesAfterTheOrderWasCancelledGoesBack(method: PaymentMethod, eventArrives: Bool) async throws {
    let reference = try await shop.begin(by: method).reference
    stripe.act { $0.paySession(reference, byDebit: true) }
    try await shop.deliverEvents()
    try await shop.send(CancelOrder(orderId: shop.onlyOrder().id))
    try await shop.wait(seconds: 30)

    stripe.act { $0.finish(reference) }
    if eventArrives { try await shop.deliverEvents() }
    try await shop.wait(seconds: eventArrives ? 30 : 3600)
    try await shop.deliverEvents()

    let order = try await shop.onlyOrder()
    #expect((order.status, order.paymentStatus) == (.canceled, .refunded))
    #expect(try await shop.stock("A").available == 10)
    try await shop.expect(charged: [2000], refunded: [2000])
  }

  @Test func anEventIsNotTakenAtItsWord() async throws {
    let reference = try await shop.begin(by: .stripe("pm_challenge")).reference
    var claim = stripe.account[reference]
    claim["status"] = "succeeded"
    var stranger = claim
    stranger["metadata"] = ["shopd_payment": "pay_of_another_shop"]

    #expect(try await shop.post(["data": ["object": claim]], secret: "whsec_another") == 400)
    #expect(try await shop.post(["data": ["object": claim]]) == 200)
    #expect(try await shop.post(["data": ["object": stranger]]) == 200)
    #expect(try await shop.orders().isEmpty)
  }

  @Test func anEventThatCannotBeCheckedIsAskedForAgain() async throws {
    let reference = try await shop.begin(by: .stripe("pm_card_visa")).reference
    stripe.act { $0.dispute(2000, of: reference) }
    stripe.inject(.down)

    for event in stripe.account.events { #expect(try await shop.post(event) == 503) }
    #expect(!shop.base.log.lines.joined().contains(FakeStripe.secretKey))
  }
}
