import CoreServicesInterface
import CoreServicesMocks
import CurlDriver
import Models
import PaymentsInterface
import PaymentsMocks
import SodiumDriver
import StripeGateway
import Testing

struct StripeRetryTests {
  var bench: StripeBench
  var stripe: FakeStripe { bench.stripe }

  init() throws { bench = try StripeBench() }

  @Test(
    arguments: [
      .dropsReply, .down, .status(409), .status(429), .status(503), .status(400, shouldRetry: true),
    ] as [FakeStripe.Fault])
  func aPassingFaultIsRetriedUnderTheSameKey(fault: FakeStripe.Fault) async throws {
    stripe.inject(fault, at: "/payment_intents", times: 2)
    stripe.inject(fault, at: "/confirm", times: 2)

    #expect(try await bench.pay("pm_card_visa").outcome == .succeeded)
    #expect(stripe.account.intents.count == 1)
    #expect(stripe.received.map(\.key) == ["create", "confirm"].flatMap { Array(repeating: "pay_1-\($0)", count: 3) })
  }

  @Test(
    arguments: [(.status(500), 2), (.down, 2), (.status(503, shouldRetry: false), 0), (.status(403), 0)]
      as [(FakeStripe.Fault, Int)])
  func aLastingFaultIsAnUnknownOutcome(fault: FakeStripe.Fault, pauses: Int) async throws {
    stripe.inject(fault, at: "/confirm")

    await #expect(throws: (any Error).self) { try await bench.pay("pm_card_visa") }
    #expect(bench.pauses.values == Array([.milliseconds(250), .seconds(1)].prefix(pauses)))
    #expect(stripe.account.intents.map { $0["status"] } == ["requires_payment_method"])
  }

  @Test(arguments: [nil, 30])
  func aReadThatIsRateLimitedIsNotRepeated(seconds: Int?) async throws {
    bench.stripe.limitRate(seconds: seconds)

    await #expect(throws: GatewayError.busy(seconds: seconds)) { try await bench.inspect("pi_1") }
    #expect(stripe.received.count == 1)
  }

  @Test func theRequestsOfOneCallShareTenSeconds() async throws {
    let reference = try await bench.paid()
    stripe.inject(.preceded { [clock = bench.clock] _ in clock.advance(seconds: 10) }, at: "GET /v1/refunds")

    await #expect(throws: (any Error).self) { try await bench.refund(500, of: reference) }
    #expect(stripe.received.last?.line == "GET /v1/refunds")
  }

  @Test func aRetryGetsOnlyTheTimeThatIsLeft() async throws {
    struct Slow: HTTPClient {
      let clock = ManualClock()
      let timeouts = Recording<Int>()

      func send(_ request: OutgoingRequest) throws -> OutgoingResponse {
        timeouts.append(request.timeoutSeconds)
        clock.advance(seconds: min(6, request.timeoutSeconds))
        throw DeliveryError(description: "timed out")
      }
    }
    let slow = Slow()
    let gateway = try StripeGateway(
      base: bench.server.base, secretKey: "sk", webhookSecret: "whsec", http: slow, cryptography: Sodium(),
      clock: slow.clock, pause: { _ in })

    await #expect(throws: (any Error).self) { try await gateway.cancel(bench.charge, reference: "pi_1") }
    #expect(slow.timeouts.values == [10, 4])
  }

  @Test func aKeyWithChangedParametersIsNoDecline() async throws {
    var bench = bench
    try await bench.pay("pm_card_visa")
    bench.charge.amount = 2500

    let error = await #expect(throws: (any Error).self) { try await bench.pay("pm_card_visa").outcome }
    #expect("\(try #require(error))".contains("idempotency_error"))
    #expect(stripe.account.charged == [2000])
  }

  @Test func aRejectedKeyIsNamedAndNotShown() async throws {
    let bench = try StripeBench(secretKey: "sk_test_mistyped")

    let error = try await #require(throws: (any Error).self) { try await bench.pay("pm_card_visa") }
    #expect("\(error)".contains("the secret key was rejected"))
    #expect(!String(reflecting: error).contains("mistyped"))
  }

  @Test func theFakeDropsAReplyByClosingTheConnection() async throws {
    stripe.inject(.dropsReply)
    let request = OutgoingRequest(
      method: .get, url: bench.server.base + "/v1/refunds",
      headers: ["Authorization": "Bearer \(FakeStripe.secretKey)", "Stripe-Version": "any"],
      allowsPrivateAddresses: true)

    await #expect(throws: DeliveryError.self) { try await CurlClient().send(request) }
    #expect(stripe.received.count == 1)
  }

  @Test func onlyATestPaymentEndsWhenStripeDoesNotKnowIt() async throws {
    #expect(
      try await bench.inspect("cs_test_1") == .declined(reason: "The payment provider no longer knows this payment."))
    for reference in ["cs_live_1", "pi_1"] {
      let missing = GatewayError.paymentMissing(cause: "Stripe has no \(reference) in the account of the shop's key.")
      await #expect(throws: missing) { try await bench.inspect(reference) }
    }
  }
}
