import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import StripeGateway
import Testing

struct StripeEventTests {
  static let body = #"{"data":{"object":{"object":"payment_intent","metadata":{"shopd_payment":"pay_1"}}}}"#
  /// From `openssl dgst -sha256 -hmac`, for the body at the time that the clock starts at.
  static let digest = "b83641ec02675da1c390c20f2121d50192c7c9ba0325b326e048dd57a85583dd"

  let bench: StripeBench

  init() throws { bench = try StripeBench() }

  @Test(arguments: ["t=1893456000,v1=\(digest)", "t=1893456000,v1=00,v0=11, v1=\(digest),v1=22"], [-300, 0, 300])
  func oneGoodSignatureInTimeIsEnough(header: String, age: Int) async throws {
    #expect(try await payment(Self.body, header, age: age) == "pay_1")
  }

  @Test(arguments: [
    nil, "", ",=,", "t=1893456000", "v1=\(digest)", "t=1893456001,v1=\(digest)", "t=1893456000,v0=\(digest)",
    "t=1893456000,v1=", "t=1893456000,v1=\(digest.dropLast())", "t=-9223372036854775808,v1=\(digest)",
  ])
  func anyOtherHeaderIsRefused(header: String?) async {
    await #expect(throws: PaymentsError.self) { try await payment(Self.body, header) }
  }

  @Test(arguments: [(body + " ", 0), (body, 301), (body, -301)])
  func aChangedOrStaleEventIsRefused(body: String, age: Int) async {
    await #expect(throws: PaymentsError.self) { try await payment(body, "t=1893456000,v1=\(Self.digest)", age: age) }
  }

  @Test(arguments: [false, true])
  func everyKindOfEventLeadsToThePayment(hosted: Bool) async throws {
    let reference = try await bench.paid(hosted: hosted)
    try await bench.refund(100, of: reference)
    var events = bench.stripe.act {
      $0.refund(100, of: reference)
      $0.dispute(100, of: reference)
      return $0.takeEvents()
    }
    events.append([
      "data": ["object": ["object": "charge", "payment_intent": bench.stripe.account.intents[0]["id"] ?? .null]]
    ])

    #expect(events.count == 6)
    for event in events { #expect(try await payment(in: event) == "pay_1") }
  }

  @Test(arguments: [false, true])
  func aThinEventIsFollowedToItsPayment(hosted: Bool) async throws {
    bench.stripe.act { $0.sendsThinEvents = true }
    let reference = try await bench.paid(hosted: hosted)
    let events = bench.stripe.act {
      $0.refund(100, of: reference)
      $0.dispute(100, of: reference)
      return $0.takeEvents()
    }

    #expect(events.count == 4 && events.allSatisfy { $0["data"] == nil })
    for event in events { #expect(try await payment(in: event) == "pay_1") }
  }

  @Test func aThinEventAboutSomethingElseIsNotFetched() async throws {
    let customer: JSON = ["id": "cus_1", "type": "customer", "url": "/v1/customers/cus_1"]
    let stranger: JSON = ["id": "re_gone", "type": "refund", "url": "/v1/balance"]

    for related in [customer, stranger, .null] { #expect(try await payment(in: ["related_object": related]) == nil) }
    #expect(bench.stripe.received.map(\.line) == ["GET /v1/refunds/re_gone"])
  }

  @Test(
    arguments: [
      ["object": "customer", "metadata": ["shopd_payment": "pay_1"]], ["object": "payment_intent", "metadata": [:]],
      ["object": "refund", "payment_intent": "pi_of_another_account"], ["object": "charge", "payment_intent": .null],
      .null,
    ] as [JSON])
  func anEventAboutSomethingElseIsAboutNoPayment(object: JSON) async throws {
    #expect(try await payment(in: ["data": ["object": object]]) == nil)
  }

  @Test func anEventThatCannotBeTracedYetIsNotPassedOver() async throws {
    bench.stripe.inject(.down)

    await #expect(throws: (any Error).self) {
      try await payment(in: ["data": ["object": ["object": "dispute", "payment_intent": "pi_1"]]])
    }
  }

  private func payment(in event: JSON) async throws -> PaymentID? {
    try await payment(event.description, FakeStripe.signature(of: event.serialized, at: bench.clock.now))
  }

  private func payment(_ body: String, _ header: String?, age: Int = 0) async throws -> PaymentID? {
    try await bench.gateway.payment(
      inEvent: Array(body.utf8), signature: header, at: bench.clock.now.adding(seconds: age))
  }
}
