import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import HTTPGateway
import Models
import PaymentsImplementation
import PaymentsInterface
import PaymentsMocks
import Testing

/// Sends shoppers to its own page. An event's body is a payment's id, and its signature is `good`.
private struct Acme: PaymentGateway {
  let provider = PaymentProvider(id: "acme", title: "Acme Pay")
  let signatureHeader = "Acme-Signature"
  let paid = Recording<PaymentID>()
  let rehearsed = Recording<PaymentID>()

  func accept(_ charge: Charge, by method: PaymentMethod) -> String? { nil }
  func prepare(_ charge: Charge, by method: PaymentMethod) -> String { "ref" }
  func cancel(_ charge: Charge, reference: String) -> ChargeOutcome { .canceled }

  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) -> ChargeOutcome {
    inspect(charge, reference: reference, shopperIsBack: false)
  }

  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) -> ChargeOutcome {
    paid.values.contains(charge.id)
      ? .succeeded : .requiresAction(NextAction(type: .redirect, url: "https://a.example"))
  }

  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) -> RefundOutcome {
    RefundOutcome(status: .succeeded)
  }

  func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) throws -> PaymentID? {
    guard signature == "good" else { throw PaymentsError.unverifiedEvent(reason: "its signature is bad") }
    return PaymentID(rawValue: String(decoding: body, as: UTF8.self))
  }

  func rehearse(as id: PaymentID, returnURL: String) -> Rehearsal {
    rehearsed.append(id)
    return Rehearsal(hasPaid: true)
  }
}

struct OtherGatewayTests {
  private let acme = Acme()
  let bench: TestBench
  let payments: any PaymentsUseCase
  let http: Gateway

  init() async throws {
    let bench = try await TestBench(migrations: [PaymentsBuilder.migrations])
    self.bench = bench
    payments = try PaymentsBuilder(gateways: [acme, StubGateway()], testPayments: true, log: bench.log) { [acme] _ in
      let body = Upload(bytes: Array(try #require(acme.rehearsed.values.last).rawValue.utf8))
      try await bench.send(ReceivePaymentEvent(provider: "acme", body: body, headers: ["acme-signature": "good"]))
    }.build(on: bench.bus).useCase
    try bench.bus.verify([.payments])
    http = try Gateway(
      contracts: [.payments], version: "0", bus: bench.bus, database: bench.database, random: SeededRandom(seed: 1),
      log: bench.log, authenticate: { _ in .guest })
  }

  @Test func aRedirectedPaymentIsSettledByItsEventAndRefunded() async throws {
    let changes = bench.record(PaymentChanged.self)
    let id = try await begin()
    #expect(changes.values.last?.nextAction?.url == "https://a.example")

    acme.paid.append(id)
    #expect(await post(id, signature: "bad") == 400)
    #expect(await post(id) == 200)
    try await bench.write { [payments] in try payments.beginRefund("ref_1", of: id, amount: 400, in: $0) }
    try await bench.runDueJobs(afterSeconds: 15)

    #expect(changes.values.map(\.payment.status) == [.requiresAction, .succeeded])
    #expect(try await bench.send(ListPayments()).items.map(\.refunded) == [400])
    let offered = try await bench.write { [payments] in try payments.providers(in: $0) }
    #expect(offered.first?.title == "Acme Pay")
  }

  @Test(arguments: [("nobody", 404), ("manual", 404), ("test", 404), ("stripe", 400)])
  func anEventNeedsItsProvider(provider: String, status: Int) async {
    #expect(await post("pay_1", to: provider) == status)
  }

  @Test func badSignaturesRaiseAnAlertOfItsOwn() async throws {
    let (raised, cleared) = (bench.record(AlertRaised.self), bench.record(AlertCleared.self))
    let id = try await begin()
    acme.paid.append(id)
    try await bench.runDueJobs(afterSeconds: 15)

    #expect(await post(id, signature: "bad") == 400)
    try await bench.runDueJobs(afterSeconds: 180)
    #expect(raised.values.map(\.alert.id) == ["paymentEvents.acme"])
    #expect(!"\(raised.values)".lowercased().contains("stripe"))

    #expect(await post(id) == 200)
    #expect(cleared.values.contains { $0.alertId == "paymentEvents.acme" })
  }

  @Test func theCheckupWaitsForItsEvent() async throws {
    let last = try await bench.send(CheckUpPayments()).last
    #expect(last?.subject == "acme's events" && last?.status == .ok)
  }

  @Test func twoGatewaysCannotShareAnID() async throws {
    let bus = try await TestBench().bus
    #expect(throws: Problem.self) {
      try PaymentsBuilder(gateways: [acme, acme], testPayments: false, log: bench.log).build(on: bus)
    }
  }

  private func begin() async throws -> PaymentID {
    let method = PaymentMethod(provider: "acme")
    let request = PaymentRequest(
      checkoutId: "chk_1", amount: 1000, currency: "USD", email: "a@b.example", method: method)
    let id = try await bench.write { [payments] in try payments.begin(request, in: $0) }
    return try await payments.advance(id, by: .confirm(method), in: bench.bus.context(for: .guest)).id
  }

  private func post(_ id: PaymentID, to provider: String = "acme", signature: String = "good") async -> Int {
    let head = HTTPRequestHead(
      method: "POST", target: "/v1/payments/\(provider)/events", headers: ["acme-signature": signature])
    return await http.respond(to: head, body: Array(id.rawValue.utf8)).status
  }
}
