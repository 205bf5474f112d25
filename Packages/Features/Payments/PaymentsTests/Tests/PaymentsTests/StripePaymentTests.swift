import Models
import PaymentsInterface
import PaymentsMocks
import StripeGateway
import Testing

struct StripePaymentTests {
  var bench: StripeBench
  var stripe: FakeStripe { bench.stripe }
  let declined = ChargeOutcome.declined(reason: "Your card was declined.")

  init() throws { bench = try StripeBench() }

  @Test(arguments: ["pm_card_visa", "ctoken_visa"])
  func moneyMovesOnlyAtConfirmAndOnlyOnce(token: String) async throws {
    let reference = try await bench.gateway.prepare(bench.charge, by: StripeBench.method(token))
    #expect(try await bench.inspect(reference) == .unconfirmed)
    #expect(stripe.account.charged == [])

    for _ in 0..<2 { #expect(try await bench.pay(token) == (reference, .succeeded)) }
    stripe.forgetKeys()
    #expect(
      try await bench.gateway.confirm(bench.charge, by: StripeBench.method(token), reference: reference) == .succeeded)
    #expect(try await bench.cancel(reference) == .succeeded)
    #expect(stripe.account.charged == [2000])
  }

  @Test(arguments: [("pm_declined", "Your card was declined."), ("pm_other", "The payment failed (resource_missing).")])
  func aFailedIntentIsCancelledBeforeItIsDeclined(token: String, reason: String) async throws {
    let (reference, outcome) = try await bench.pay(token)

    #expect(outcome == .declined(reason: reason))
    #expect(stripe.account[reference]["status"] == "canceled")
    #expect(try await bench.inspect(reference) == .declined(reason: "The payment failed."))
  }

  @Test func aFailedIntentThatIsPaidJustBeforeItsCancelIsPaid() async throws {
    let reference = try await bench.pay("pm_challenge").reference
    stripe.act { $0.finish(reference, succeeds: false) }
    stripe.inject(.preceded { $0.finish(reference) }, at: "/cancel")

    #expect(try await bench.inspect(reference) == .succeeded)
  }

  @Test func aFailedIntentThatCannotBeCancelledIsNotYetDeclined() async throws {
    stripe.inject(.storedError(afterActing: false), at: "/cancel", times: 1)
    await #expect(throws: (any Error).self) { try await bench.pay("pm_declined") }

    #expect(try await bench.inspect(#require(stripe.account.intents[0]["id"]?.string)) == declined)
  }

  @Test func aChallengeRedirectsIfThereIsAWayBack() async throws {
    let (reference, outcome) = try await bench.pay("pm_challenge", returnURL: StripeBench.returnURL)

    let url = "https://bank.example/\(reference)?payment_intent_client_secret=\(reference)_secret_fake"
    #expect(outcome == .requiresAction(NextAction(type: .redirect, url: url)))
    #expect(stripe.received.last?.form["return_url"] == StripeBench.returnURL)
    stripe.act { $0.finish(reference) }
    #expect(try await bench.inspect(reference) == .succeeded)
  }

  @Test func aChallengeOtherwiseGivesTheClientSecret() async throws {
    let (reference, outcome) = try await bench.pay("pm_challenge")

    #expect(outcome == .requiresAction(NextAction(type: .confirm, clientSecret: "\(reference)_secret_fake")))
    for _ in 0..<2 { #expect(try await bench.cancel(reference) == .canceled) }
  }

  @Test func withoutATokenTheShopperGoesToStripesPage() async throws {
    let (reference, outcome) = try await bench.pay(nil)

    #expect(outcome == .requiresAction(NextAction(type: .redirect, url: "https://checkout.example/\(reference)")))
    #expect(stripe.received[0].form["customer_email"] == "ada+1@example.com")
    stripe.act { $0.paySession(reference) }
    #expect(try await bench.cancel(reference) == .succeeded)
  }

  @Test func cancellingExpiresASession() async throws {
    let reference = try await bench.pay(nil).reference

    for _ in 0..<2 { #expect(try await bench.cancel(reference) == .canceled) }
    #expect(stripe.account[reference]["status"] == "expired")
  }

  @Test(arguments: ["pm_debit", nil], [true, false])
  func aDebitIsPendingUntilItsBankAnswers(token: String?, succeeds: Bool) async throws {
    let reference = try await bench.pay(token).reference
    stripe.act { $0.paySession(reference, byDebit: true) }
    #expect(try await bench.inspect(reference) == .pending)
    #expect(try await bench.cancel(reference) == .pending)

    stripe.act { $0.finish(reference, succeeds: succeeds) }
    #expect(try await bench.inspect(reference) == (succeeds ? .succeeded : declined))
  }

  @Test(
    arguments: [
      (false, "amount", 1999), (false, "amount_received", 1), (false, "currency", "eur"), (false, "status", "novel"),
      (false, "amount", .integer(.max)), (true, "amount_total", 2001), (true, "currency", "eur"),
    ] as [(Bool, String, JSON)])
  func anObjectThatDoesNotMatchIsNotBelieved(hosted: Bool, key: String, value: JSON) async throws {
    let reference = try await bench.paid(hosted: hosted)
    stripe.act { $0[reference][key] = value }

    let error = await #expect(throws: (any Error).self) { try await bench.inspect(reference) }
    #expect("\(try #require(error))".contains(reference))
  }

  @Test(
    arguments: [
      ("KWD", 18_600, 18_600), ("JPY", 1000, 1000), ("ISK", 500, 50_000), ("UGX", 4000, 400_000),
      ("MGA", 500_000, 5000),
    ] as [(Currency, Money, Int)])
  mutating func amountsAreInStripesUnits(currency: Currency, amount: Money, units: Int) async throws {
    (bench.charge.currency, bench.charge.amount) = (currency, amount)
    let reference = try await bench.paid()
    try await bench.refund(amount, of: reference)

    #expect(stripe.account.charged == [units])
    #expect(stripe.account.refunded == [units])
    #expect(try await bench.gateway.aftermath(of: bench.charge, reference: reference).refunds.map(\.amount) == [amount])
  }

  @Test(
    arguments: [
      ("KWD", 18_605, "multiples of 0.010 KWD"), ("MGA", 150, "multiples of 1.00 MGA"), ("USD", 49, "$0.50"),
      ("GBP", 29, "£0.30"), ("JPY", 49, "¥50"), ("ISK", Money(.max), "too much"),
    ] as [(Currency, Money, String)])
  mutating func anAmountThatDoesNotFitIsRefused(currency: Currency, amount: Money, reason: String) throws {
    (bench.charge.currency, bench.charge.amount) = (currency, amount)

    #expect(try refusal(of: StripeBench.method("pm_card_visa")).contains(reason))
  }

  @Test(arguments: ["4242424242424242", "4242 4242 4242 4242", "4242-4242-4242-4242|12/30", "pm_4242424242424242"])
  func aCardNumberIsNeitherSentNorRepeated(token: String) async throws {
    let text = try refusal(of: StripeBench.method(token))
    await #expect(throws: PaymentsError.self) {
      try await bench.gateway.confirm(bench.charge, by: StripeBench.method(token), reference: "pi_1")
    }

    #expect(text.contains("card number") && !text.contains("4242"))
    #expect(stripe.received.isEmpty)
  }

  @Test func otherMistakesAreNamed() throws {
    #expect(try refusal(of: StripeBench.method("ok")).contains("pm_"))
    #expect(try refusal(of: PaymentMethod(provider: "stripe")).contains("payment.returnUrl"))
  }

  @Test func stripesOwnRefusalKeepsItsReason() async throws {
    var bench = bench
    bench.charge.amount = 100_000_000

    await #expect(
      throws: GatewayError.chargeRefused(
        cause: "Stripe says: The amount is out of range.", reason: "The total is too large to be paid this way.")
    ) { try await bench.pay("pm_card_visa").outcome }
  }

  @Test func aSessionOptsOutOfManagedPayments() async throws {
    stripe.act { $0.managesPaymentsByDefault = true }

    _ = try await bench.paid(hosted: true)

    #expect(stripe.account.charged == [2000])
  }

  @Test(arguments: ["pm_sepa", "pm_ach", "pm_oxxo", "ctoken_oxxo", "ctoken_ach"])
  func aWayOfPayingThatCouldNotFinishIsRefusedAtOnce(token: String) async throws {
    let (reference, outcome) = try await bench.pay(token)

    #expect(outcome == .declined(reason: "That way of paying cannot be used here."))
    #expect(stripe.account[reference]["status"] == "canceled")
  }

  @Test func aDebitWithItsMandateIsTaken() async throws {
    #expect(try await bench.pay("ctoken_sepa").outcome == .pending)
  }

  @Test(arguments: [true, false])
  func aVoucherOnStripesPageIsPendingUntilItIsPaidOrExpires(isPaid: Bool) async throws {
    let reference = try await bench.pay(nil).reference
    stripe.act { $0.paySession(reference, byVoucher: true) }
    #expect(try await bench.cancel(reference) == .pending)

    stripe.act { $0.finish(reference, succeeds: isPaid) }
    #expect(try await bench.inspect(reference) == (isPaid ? .succeeded : declined))
  }

  private func refusal(of method: PaymentMethod) throws -> String {
    "\(try #require(throws: PaymentsError.self) { try bench.gateway.accept(bench.charge, by: method) })"
  }
}
