import BusDriver
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import ShopComposition
import Testing

/// Payments that Stripe no longer knows, or cannot be asked about.
struct StuckPaymentCases {
  let shop: StripeShop
  var stripe: FakeStripe { shop.stripe }

  init() async throws { shop = try await StripeShop() }

  @Test(arguments: [.stripe("pm_challenge"), .stripePage, .stripe("pm_debit")] as [PaymentMethod])
  func afterAChangeToLiveKeysATestPaymentEnds(method: PaymentMethod) async throws {
    _ = try await shop.begin(by: method, stock: 1)
    stripe.act { $0.otherMode = "test" }

    try await shop.wait(seconds: 3600)

    #expect(try await shop.payments().map(\.status) == [.declined])
    #expect(try await shop.stock("A").available == 1)
    try await shop.expect(charged: [])
  }

  @Test(arguments: StripePaymentCases.interactive)
  func orItsShopperCanCancelIt(method: PaymentMethod) async throws {
    let checkout = try await shop.begin(by: method).checkout
    stripe.act { $0.otherMode = "test" }

    #expect(try await shop.send(CancelCheckout(checkoutId: checkout.id)).status == .canceled)
  }

  @Test func andItsRefundFailsWithTheReason() async throws {
    _ = try await shop.begin(by: .stripe("pm_card_visa"))
    stripe.act { $0.otherMode = "test" }

    let problem = try await shop.refusal(of: RefundOrder(orderId: shop.onlyOrder().id, amount: 500))

    #expect(problem.detail?.contains("Stripe does not know this payment") == true)
  }

  @Test func aTestKeyDoesNotEndALivePayment() async throws {
    _ = try await shop.begin(by: .stripe("pm_debit"))
    stripe.act { $0.otherMode = "live" }

    try await shop.wait(seconds: 3600)

    #expect(try await shop.onlyOrder().paymentStatus == .pending)
    #expect(shop.alerts["paymentKey.stripe"]?.summary.contains("It is a test key") == true)
  }

  @Test func aKeyOfAnotherAccountKeepsADebitUntilTheRightKeyIsBack() async throws {
    let reference = try await shop.begin(by: .stripe("pm_debit")).reference
    stripe.act {
      $0.finish(reference)
      $0.isOutOfReach = true
    }

    for _ in 1...2 { try await shop.wait(seconds: 3600) }
    #expect(try await shop.onlyOrder().paymentStatus == .pending)
    #expect(shop.alerts["paymentMissing.stripe"]?.summary.contains(reference) == true)

    stripe.act { $0.isOutOfReach = false }
    try await shop.wait(seconds: 3600)
    #expect(try await shop.onlyOrder().paid == 2000)
    #expect(shop.alerts["paymentMissing.stripe"] == nil)
    try await shop.expect(charged: [2000])
  }

  @Test func theMerchantCanEndWhatAnotherAccountTookAndTheAlertGoesWithTheLast() async throws {
    _ = try await shop.begin(by: .stripe("pm_debit"), stock: 2)
    try await shop.pay(shop.checkOut(shop.cart(["A": 1])), by: .stripePage)
    let (page, debit) = try await (shop.payments()[0].id, shop.payments()[1].id)
    stripe.act { $0.isOutOfReach = true }
    try await shop.wait(seconds: 3600)
    #expect(try await shop.stock("A").available == 0)

    try await shop.send(GiveUpPayment(paymentId: page))
    #expect(shop.alerts["paymentMissing.stripe"] != nil)
    try await shop.send(CancelOrder(orderId: shop.onlyOrder().id))
    try await shop.wait(seconds: 3600)

    #expect(shop.alerts["paymentMissing.stripe"] == nil)
    #expect(try await shop.stock("A").available == 2)
    #expect(try await shop.send(GiveUpPayment(paymentId: debit)).status == .canceled)
    try await shop.expect(charged: [])
  }

  @Test(arguments: [false, true])
  func anAdminEndsAPaymentThatStripeCannotBeAskedAbout(isPaidMeanwhile: Bool) async throws {
    let reference = try await shop.begin(by: .stripePage, stock: 1).reference
    let (id, cookie) = try await (shop.payments()[0].id, shop.adminCookie())
    stripe.inject(.down)
    try await shop.wait(seconds: 1800)
    #expect(try await shop.stock("A").available == 0)
    #expect(await shop.browse("/admin/payments?status=requiresAction", cookie: cookie).text.contains("giveUp:\(id)"))
    #expect(
      try await !shop.browse("/admin/payments", cookie: shop.adminCookie(["orders:read"])).text.contains("giveUp"))

    #expect(
      await shop.browse("/admin/payments", form: "_form=giveUp:\(id)&paymentId=\(id)", cookie: cookie).status == 303)
    try await shop.wait(seconds: 0)
    #expect(try await shop.stock("A").available == 1)

    // No event comes, and the shop still closes the page or gives the money back.
    if isPaidMeanwhile { stripe.act { $0.paySession(reference) } }
    stripe.heal()
    for _ in 1...2 { try await shop.wait(seconds: 3600) }
    let asked = stripe.received.count
    try await shop.wait(seconds: 3600)

    #expect(stripe.received.count == asked)
    #expect(stripe.account[reference]["status"] == (isPaidMeanwhile ? "complete" : "expired"))
    #expect(try await shop.orders().isEmpty)
    try await shop.expect(charged: isPaidMeanwhile ? [2000] : [], refunded: isPaidMeanwhile ? [2000] : [])
  }

  @Test func givingUpKeepsMoneyThatCameFirst() async throws {
    let reference = try await shop.begin(by: .stripePage).reference
    stripe.act { $0.paySession(reference) }
    let giveUp = GiveUpPayment(paymentId: try await shop.payments()[0].id)

    #expect(try await shop.send(giveUp).status == .succeeded)
    #expect(try await shop.onlyOrder().paid == 2000)
    #expect(try await shop.refusal(of: giveUp).code == .invalidState)
    #expect(try await shop.refusal(of: GiveUpPayment(paymentId: "pay_none")).code == .notFound)
  }

  @Test func theJobThatEndsHoldsNeverCallsStripe() async throws {
    let checkout = try await shop.begin(by: .stripePage, stock: 1).checkout
    let asked = stripe.received.count
    shop.base.clock.advance(seconds: 1800)

    _ = try await shop.base.system.bus.send(ExpireHold(checkoutId: checkout.id), Envelope(caller: .system))
    #expect(stripe.received.count == asked)

    try await shop.wait(seconds: 0)
    #expect(try await shop.stock("A").available == 1)
  }
}
