import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import Testing

/// What the merchant is told of trouble at Stripe that only they can mend.
struct StripeAlertCases {
  let shop: StripeShop
  var stripe: FakeStripe { shop.stripe }

  init() async throws { shop = try await StripeShop() }

  @Test func aRefusedSessionIsExplainedToTheMerchantAndNotTheShopper() async throws {
    stripe.refuse("Activate your account to charge ada@example.com.", at: "/sessions", times: 1)

    #expect(try await declineReason() == "The shop cannot take this payment at the moment. Nothing was charged.")
    #expect(shop.alerts["paymentRefused.stripe"]?.summary.hasSuffix("Activate your account to charge ….") == true)
    #expect(shop.base.log.lines.contains { $0.contains("Activate your account") })

    _ = try await shop.begin(by: .stripePage)
    #expect(shop.alerts == [:])
  }

  @Test(arguments: [("customer_email", "e-mail address"), ("payment_intent_data[shipping][name]", "address")])
  func aShoppersOwnMistakeRaisesNothing(param: String, field: String) async throws {
    stripe.refuse("Invalid.", param: param)

    #expect(
      try await declineReason() == "The \(field) is not one that the payment provider takes. Nothing was charged.")
    #expect(shop.alerts == [:])
  }

  @Test func aRefusedKeyIsAnAlertUntilItWorks() async throws {
    stripe.rollKey(to: "sk_test_new")

    #expect(try await declineReason() == "The shop cannot take this payment at the moment. Nothing was charged.")
    #expect(shop.alerts["paymentKey.stripe"]?.summary.contains("the secret key was rejected") == true)
    #expect(!"\(shop.alerts) \(shop.base.log.lines)".contains(FakeStripe.secretKey))

    stripe.rollKey(to: FakeStripe.secretKey)
    _ = try await shop.begin(by: .stripePage)
    #expect(shop.alerts == [:])
  }

  @Test func aKeyThatMayNotRefundIsAnAlertThatPaymentsDoNotClear() async throws {
    _ = try await shop.begin(by: .stripe("pm_card_visa"))
    stripe.inject(.status(403), at: "/refunds")
    try await shop.send(RefundOrder(orderId: shop.onlyOrder().id, amount: 500))
    try await shop.buy(["A": 1], by: .stripe("pm_card_visa"))
    #expect(Array(shop.alerts.keys) == ["refundKey.stripe"])

    stripe.heal()
    try await shop.wait(seconds: 15)

    #expect(shop.alerts == [:])
    #expect(stripe.account.refunded == [500])
  }

  @Test func aRefundOfLateMoneyThatFailsIsMadeAgain() async throws {
    try await receiveLateMoney()
    try await shop.wait(seconds: 1)
    stripe.act { $0.finishRefund($0.refunds[0]["id"]?.string ?? "", succeeds: false) }
    try await shop.deliverEvents()

    try await shop.wait(seconds: 60)

    #expect(try await shop.onlyOrder().refunds.map(\.status) == [.failed, .succeeded])
    #expect(lateMoneyAlerts == [])
    try await shop.expect(charged: [2000], refunded: [2000])
  }

  @Test func oneThatKeepsFailingIsAnAlertUntilTheMoneyIsBack() async throws {
    stripe.refuse("Insufficient funds.", at: "POST /v1/refunds")
    let reference = try await receiveLateMoney()
    try await shop.wait(seconds: 1)
    #expect(lateMoneyAlerts == [])
    try await shop.wait(seconds: 60)
    #expect(
      lateMoneyAlerts.map { $0.summary.contains("$20.00") && $0.summary.contains("Insufficient funds") } == [true])

    for _ in 1...6 { try await shop.wait(seconds: 86_400) }
    #expect(try await shop.onlyOrder().refunds.map(\.status) == Array(repeating: .failed, count: 5))
    #expect(lateMoneyAlerts.first?.advice.hasPrefix("It will not be tried again. Refund \(reference)") == true)

    stripe.act { $0.refund(2000, of: reference) }
    try await shop.deliverEvents()
    #expect(lateMoneyAlerts == [])
    try await shop.expect(charged: [2000], refunded: [2000])
  }

  @Test func aWrongWebhookSecretIsAnAlertUntilAnEventIsVerified() async throws {
    _ = try await shop.begin(by: .stripe("pm_card_visa"))
    // A stream of them does not put the check off.
    for _ in 1...5 {
      #expect(try await shop.post(stripe.account.events[0], secret: "whsec_another") == 400)
      try await shop.wait(seconds: 50)
    }
    #expect(shop.alerts["paymentEvents"]?.advice.contains("SHOP_STRIPE_WEBHOOK_SECRET") == true)

    try await shop.deliverEvents()
    try await shop.wait(seconds: 600)
    #expect(shop.alerts == [:])
  }

  @Test(arguments: [false, true])
  func aStrangersEventsRaiseNothingAndStoreNextToNothing(shopHasSold: Bool) async throws {
    _ = try await shop.begin(by: .stripe(shopHasSold ? "pm_card_visa" : "pm_debit"))
    if shopHasSold { try await shop.deliverEvents() }
    try await shop.wait(seconds: 0)
    let jobs = try await shop.base.rowCount(of: "core_jobs")

    for _ in 1...50 { #expect(try await shop.post(["type": "Call 555-0100"], secret: "guess") == 400) }
    #expect(try await shop.base.rowCount(of: "core_jobs") == jobs + 1)
    try await shop.wait(seconds: 600)

    #expect(shop.alerts == [:])
  }

  private var lateMoneyAlerts: [Alert] { shop.alerts.values.filter { $0.kind == "lateMoney" } }

  private func declineReason() async throws -> String? {
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))
    return try await shop.refusal(
      of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: 1000, payment: .stripePage)
    )
    .detail
  }

  /// A debit is paid after its order was cancelled.
  @discardableResult
  private func receiveLateMoney() async throws -> String {
    let reference = try await shop.begin(by: .stripe("pm_debit")).reference
    try await shop.send(CancelOrder(orderId: shop.onlyOrder().id))
    stripe.act { $0.finish(reference) }
    try await shop.deliverEvents()
    return reference
  }
}
