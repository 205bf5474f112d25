import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import Testing

struct CheckupTests {
  @Test(arguments: [false, true])
  func withTestKeysItPaysRefundsAndHearsOfIt(thin: Bool) async throws {
    let shop = try await StripeService(publishableKey: "pk_test_1")
    shop.stripe.act { $0.sendsThinEvents = thin }

    let report = try await shop.bench.send(CheckUpPayments())

    #expect(report.map(\.subject) == ["key", "page", "payments", "refunds", "events"].map { "Stripe's \($0)" })
    #expect(report.allSatisfy { $0.status == .ok && $0.advice == nil })
    #expect((shop.stripe.account.charged, shop.stripe.account.refunded) == ([1000], [1000]))
    #expect(shop.stripe.account.sessions.map { $0["status"] } == ["expired"])
    #expect(try await shop.bench.send(ListPayments()).items == [])
  }

  @Test(arguments: ["sk_live_1", "rk_live_1", "unlabelled"])
  func withAnyOtherKeyItOnlyReads(key: String) async throws {
    let shop = try await StripeService(key: key)
    shop.stripe.rollKey(to: key)

    #expect(try await shop.bench.send(CheckUpPayments()).map(\.status) == [.ok, .warning])
    #expect(shop.stripe.received.map(\.line) == ["GET /v1/payment_intents"])
  }

  @Test func aLiveKeyClearsItsAlertOnceItIsAccepted() async throws {
    let shop = try await StripeService(key: "sk_live_1")
    let cleared = shop.bench.record(AlertCleared.self)
    _ = try await shop.bench.send(CheckUpPayments())
    #expect(cleared.values == [])

    shop.stripe.rollKey(to: "sk_live_1")
    _ = try await shop.bench.send(CheckUpPayments())

    #expect(cleared.values.map(\.alertId) == ["paymentKey.stripe"])
  }

  @Test func withoutStripeItWarns() async throws {
    let report = try await PaymentsBench().bench.send(CheckUpPayments())

    #expect(report.map(\.status) == [.warning])
    #expect(report.first?.advice?.contains("SHOP_STRIPE_SECRET_KEY") == true)
  }

  @Test func eachMistakeInTheSettingsIsNamed() async throws {
    try await expectOneFailure(
      in: StripeService(key: "sk_test_mistyped"), of: "key", advising: "SHOP_STRIPE_SECRET_KEY")
    try await expectOneFailure(
      in: StripeService(publishableKey: "pk_live_1"), of: "publishable key", advising: "SHOP_STRIPE_PUBLISHABLE_KEY")
    try await expectOneFailure(
      in: StripeService(endpointSecret: "whsec_another"), of: "events", advising: "SHOP_STRIPE_WEBHOOK_SECRET")
    try await expectOneFailure(
      in: StripeService(endpointSecret: nil), of: "events", advising: "https://shop.example/v1/payments/stripe/events")
  }

  @Test(
    arguments: [
      (.down, "", "key", "can reach Stripe"),
      (.status(403), "/confirm", "payments", "PaymentIntents"), (.status(403), "/disputes", "refunds", "disputes"),
    ] as [(FakeStripe.Fault, String, String, String)])
  func eachFaultAtStripeIsNamed(fault: FakeStripe.Fault, place: String, subject: String, advice: String) async throws {
    let shop = try await StripeService()
    shop.stripe.inject(fault, at: place)

    try await expectOneFailure(in: shop, of: subject, advising: advice)
  }

  @Test(arguments: [("/sessions", "page"), ("POST /v1/refunds", "refunds")])
  func eachRefusalAtStripeIsNamed(place: String, subject: String) async throws {
    let shop = try await StripeService()
    shop.stripe.refuse("Not on this account.", at: place)

    try await expectOneFailure(in: shop, of: subject, advising: "dashboard")
  }

  private func expectOneFailure(in shop: StripeService, of subject: String, advising advice: String) async throws {
    let report = try await shop.bench.send(CheckUpPayments())
    let failures = report.filter { $0.status != .ok }

    #expect(failures.map { "\($0.subject) \($0.status)" } == ["Stripe's \(subject) failed"])
    #expect(failures.first?.advice?.contains(advice) == true, "\(failures)")
    #expect(!"\(report)".contains("sk_test"))
    withExtendedLifetime(shop) {}
  }
}
