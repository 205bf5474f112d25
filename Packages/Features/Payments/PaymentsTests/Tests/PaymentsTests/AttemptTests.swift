import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import Testing

struct AttemptTests {
  let shop: PaymentsBench
  var bank: StubGateway { shop.bank }

  init() async throws { shop = try await PaymentsBench() }

  @Test func aPaymentIsPreparedConfirmedRecordedAndPublished() async throws {
    bank.onConfirm.arrange { _ in .succeeded }

    let payment = try await shop.pay()

    let (id, reference) = (payment.id, "ref_\(payment.id)")
    #expect(
      payment
        == Payment(
          id: id, checkoutId: "chk_1", provider: "bank", reference: reference, status: .succeeded, amount: 18600,
          currency: "KWD", createdAt: shop.bench.clock.now))
    #expect(
      bank.onConfirm.calls.map(\.charge) == [Charge(id: id, amount: 18600, currency: "KWD", email: "ada@example.com")])
    #expect(bank.onConfirm.calls.map(\.method) == [.card])
    #expect(bank.onConfirm.calls.map(\.reference) == [reference])
    #expect(shop.events.values == [PaymentChanged(payment: payment)])
    #expect(try await shop.attempts() == [payment])
  }

  @Test(
    arguments: [(.succeeded, .succeeded), (.declined(reason: "No funds."), .declined), (.canceled, .canceled)]
      as [(ChargeOutcome, Payment.Status)])
  func theProviderIsNeverAskedAboutASettledAttempt(outcome: ChargeOutcome, status: Payment.Status) async throws {
    bank.onConfirm.arrange { _ in outcome }
    let payment = try await shop.pay()

    for step in [PaymentStep.confirm(.card), .resume, .cancel] {
      #expect(try await shop.advance(payment.id, by: step) == payment)
    }
    try await shop.bench.runDueJobs(afterSeconds: 86_400)

    #expect(payment.declineReason == (status == .declined ? "No funds." : nil))
    #expect(shop.published == [status])
    #expect(bank.onConfirm.calls.count == 1)
  }

  @Test func aChallengeIsPublishedWithItsActionAndPaidWhenTheShopperIsBack() async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onInspect.arrange { $0.shopperIsBack ? .succeeded : .requiresAction(.challenge) }
    let id = try await shop.pay().id

    try await shop.advance(id, by: .confirm(.card))
    try await shop.advance(id, by: .resume)

    #expect(shop.published == [.requiresAction, .requiresAction, .succeeded])
    #expect(shop.events.values.map(\.nextAction) == [.challenge, .challenge, nil])
    #expect(bank.onConfirm.calls.count == 1)
  }

  @Test(arguments: [ChargeOutcome.unconfirmed, .requiresAction(.challenge), .pending])
  func aStaleReportDoesNotMoveAnAttemptBack(report: ChargeOutcome) async throws {
    bank.onConfirm.arrange { _ in .pending }
    bank.onInspect.arrange { _ in report }

    #expect(try await shop.advance(shop.pay().id, by: .resume).status == .pending)
    #expect(shop.published == [.pending])
  }

  @Test func aSecondChallengeIsPublishedToo() async throws {
    let second = NextAction(type: .confirm, clientSecret: "second")
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onInspect.arrange { _ in .requiresAction(second) }

    try await shop.advance(shop.pay().id, by: .resume)

    #expect(shop.events.values.map(\.nextAction) == [.challenge, second])
  }

  @Test func aLateCancellationLeavesAPromisedPaymentToItsOrder() async throws {
    bank.onConfirm.arrange { _ in .pending }

    #expect(try await shop.advance(shop.pay().id, by: .cancel).status == .pending)
    #expect(shop.published == [.pending])
  }

  @Test func anOutcomeLearnedByManyAtOnceIsPublishedOnce() async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onInspect.arrange { _ in .succeeded }
    let id = try await shop.pay().id

    let replies = await concurrently(8) { _ in try await shop.advance(id, by: .resume).status }

    #expect(try replies.map { try $0.get() } == Array(repeating: .succeeded, count: 8))
    #expect(shop.published == [.requiresAction, .succeeded])
  }

  @Test func anAttemptCancelledBeforeItWasPreparedNeverReachesTheProvider() async throws {
    let id = try await shop.begin()

    #expect(try await shop.advance(id, by: .resume).status == .open)
    #expect(try await shop.advance(id, by: .cancel).status == .canceled)
    #expect(try await shop.advance(id, by: .confirm(.card)).status == .canceled)
    #expect(bank.onPrepare.calls.isEmpty)
  }

  @Test(
    arguments: [(.canceled, .canceled), (.succeeded, .succeeded), (nil, .requiresAction)]
      as [(ChargeOutcome?, Payment.Status)])
  func theProviderHasTheLastWordOnACancellation(answer: ChargeOutcome?, status: Payment.Status) async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onCancel.arrange { _ in
      guard let answer else { throw StubGateway.NoReply() }
      return answer
    }

    #expect(try await shop.advance(shop.pay().id, by: .cancel).status == status)
  }

  @Test func aCancellationRacingTheConfirmationNeverHidesMoneyThatMoved() async throws {
    bank.onConfirm.arrange { _ in .succeeded }
    bank.onCancel.arrange { _ in .succeeded }
    for _ in 1...10 {
      let id = try await shop.begin()
      let results = await concurrently(2) { try await shop.advance(id, by: $0 == 0 ? .confirm(.card) : .cancel) }
      #expect(results.compactMap(\.problemCode) == [])
    }

    let charged = Set(bank.onConfirm.calls.map(\.charge.id) + bank.onCancel.calls.map(\.charge.id))
    for payment in try await shop.attempts() {
      #expect(payment.status == (charged.contains(payment.id) ? .succeeded : .canceled))
    }
    #expect(shop.published.count == 10)
  }

  @Test func attemptsAreListedNewestFirstByStatusAndPage() async throws {
    bank.onConfirm.arrange { _ in .succeeded }
    let ids = try await [shop.pay().id, shop.begin(), shop.pay().id]

    let first = try await shop.bench.send(ListPayments(status: .succeeded, limit: 1))
    let second = try await shop.bench.send(ListPayments(status: .succeeded, cursor: first.nextCursor, limit: 1))

    #expect((first.items + second.items).map(\.id) == [ids[2], ids[0]])
    #expect(second.nextCursor == nil)
    #expect(try await shop.bench.refusal(of: ListPayments(), as: .guest).code == .unauthorized)
  }
}
