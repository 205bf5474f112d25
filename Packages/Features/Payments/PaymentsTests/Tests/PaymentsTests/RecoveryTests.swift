import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import Testing

/// Whatever step a crash or a lost reply cuts short, a job settles the attempt, and never confirms it.
struct RecoveryTests {
  let shop: PaymentsBench
  var bank: StubGateway { shop.bank }

  init() async throws { shop = try await PaymentsBench() }

  @Test func anIntentThatNobodyTookUpIsCancelled() async throws {
    _ = try await shop.begin()

    try await shop.bench.runDueJobs(afterSeconds: 14)
    #expect(shop.published == [])
    try await shop.bench.runDueJobs(afterSeconds: 1)
    #expect(shop.published == [.canceled])
  }

  @Test func aCrashBeforeTheReferenceIsSavedMovesNoMoney() async throws {
    try await shop.payAndCrash(afterCommits: 0)

    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(bank.onPrepare.calls.count == 1)
    #expect(shop.published == [.canceled])
  }

  @Test func aCrashAfterTheMoneyMovedEndsPaid() async throws {
    bank.onConfirm.arrange { _ in .succeeded }
    try await shop.payAndCrash(afterCommits: 1)
    #expect(shop.published == [])

    bank.onInspect.arrange { _ in .succeeded }
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(shop.published == [.succeeded])
    #expect(bank.onConfirm.calls.count == 1)
    #expect(bank.onInspect.calls.map(\.reference) == bank.onConfirm.calls.map(\.reference))
  }

  @Test func aLostReplyToPrepareIsADecline() async throws {
    bank.onPrepare.arrange { _ in throw StubGateway.NoReply() }

    let payment = try await shop.pay()

    #expect(payment.declineReason == "The payment provider could not be reached. Nothing was charged.")
    #expect(shop.published == [.declined])
  }

  @Test func aConfirmationThatNeverArrivedIsCancelledAtTheProvider() async throws {
    bank.onConfirm.arrange { _ in throw StubGateway.NoReply() }
    bank.onInspect.arrange { _ in .unconfirmed }
    bank.onCancel.arrange { _ in .canceled }
    let payment = try await shop.pay()

    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(payment.status == .open)
    #expect(bank.onCancel.calls.map(\.reference) == ["ref_\(payment.id)"])
    #expect(shop.published == [.canceled])
  }

  @Test func aLostReplyStaysOpenUntilTheProviderIsBack() async throws {
    bank.onConfirm.arrange { _ in throw StubGateway.NoReply() }
    bank.onInspect.arrange { _ in throw StubGateway.NoReply() }
    bank.onCancel.arrange { _ in throw StubGateway.NoReply() }
    let id = try await shop.pay().id
    for _ in 1...3 { try await shop.bench.runDueJobs(afterSeconds: 15) }
    #expect(shop.published == [])

    bank.onInspect.arrange { _ in .succeeded }
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(shop.published == [.succeeded])
    #expect(bank.onConfirm.calls.count == 1)
    #expect(shop.bench.log.lines.first == "The payment provider did not answer paymentId=\(id) cause=NoReply()")
  }

  @Test func confirmingAgainAfterALostReplyUsesTheSameReference() async throws {
    bank.onConfirm.arrange { _ in throw StubGateway.NoReply() }
    let id = try await shop.pay().id
    bank.onConfirm.arrange { _ in .succeeded }

    #expect(try await shop.advance(id, by: .confirm(.card)).status == .succeeded)
    #expect(bank.onConfirm.calls.map(\.reference) == ["ref_\(id)", "ref_\(id)"])
    #expect(bank.onPrepare.calls.count == 1)
  }

  @Test func aShopperWhoPaysAndNeverReturnsIsFoundOut() async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onInspect.arrange { _ in .requiresAction(.challenge) }
    try await shop.pay()
    try await shop.bench.runDueJobs(afterSeconds: 15)

    bank.onInspect.arrange { _ in .succeeded }
    try await shop.bench.runDueJobs(afterSeconds: 15)
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(shop.published == [.requiresAction, .requiresAction, .succeeded])
    #expect(bank.onInspect.calls.map(\.shopperIsBack) == [false, false])
  }

  @Test func aCancellationWhoseReplyWasLostKeepsAnOrderFromBeingPromisedUntilTheJobFinishesIt() async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onCancel.arrange { _ in throw StubGateway.NoReply() }
    bank.onInspect.arrange { _ in .pending }
    let id = try await shop.pay().id
    try await shop.advance(id, by: .cancel)
    try await shop.advance(id, by: .resume)

    bank.onCancel.arrange { _ in .canceled }
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(shop.published == [.requiresAction, .canceled])
  }

  @Test func aShopperWhoTakesTheirTimeIsAskedAboutLessAndLessOften() async throws {
    let looks = Recording<(id: PaymentID, second: Int)>()
    let (clock, start) = (shop.bench.clock, shop.bench.clock.now)
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    bank.onInspect.arrange {
      looks.append(($0.charge.id, (clock.now.milliseconds - start.milliseconds) / 1000))
      return .requiresAction(.challenge)
    }
    let ids = try await [shop.pay().id, shop.pay().id]

    for _ in 1...120 { try await shop.bench.runDueJobs(afterSeconds: 5) }

    let times = ids.map { id in looks.values.filter { $0.id == id }.map(\.second) }
    for seconds in times {
      let gaps = zip(seconds, seconds.dropFirst()).map { $1 - $0 }
      #expect(seconds.first == 15 && (9...13).contains(seconds.count))
      #expect(gaps.suffix(2).allSatisfy { (90...120).contains($0) })
    }
    #expect(times[0] != times[1])
  }

  @Test func cancellingSoonLeavesTheCallToTheJob() async throws {
    bank.onConfirm.arrange { _ in .requiresAction(.challenge) }
    let id = try await shop.pay().id

    try await shop.payments.cancelSoon(id, in: shop.bench.bus.context(for: .system))
    bank.onInspect.arrange { _ in .unconfirmed }
    bank.onCancel.arrange { _ in .canceled }
    try await shop.bench.runDueJobs()

    #expect(shop.published == [.requiresAction, .canceled])
  }

  @Test func aPromisedPaymentIsAskedAboutHourly() async throws {
    bank.onConfirm.arrange { _ in .pending }
    try await shop.pay()
    try await shop.bench.runDueJobs(afterSeconds: 3599)

    bank.onInspect.arrange { _ in .succeeded }
    try await shop.bench.runDueJobs(afterSeconds: 1)

    #expect(shop.published == [.pending, .succeeded])
  }

  @Test func anOutcomeThatASubscriberCouldNotTakeIsUndoneAndLearnedAgain() async throws {
    let failure = DatabaseError.unavailable("The disk is full.")
    let subscription = shop.bench.bus.subscribe(to: PaymentChanged.self) { _, _ in throw failure }
    bank.onConfirm.arrange { _ in .succeeded }
    bank.onInspect.arrange { _ in .succeeded }
    await #expect(throws: failure) { try await shop.pay() }
    #expect(try await shop.attempts().map(\.status) == [.open])

    subscription.cancel()
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(try await shop.attempts().map(\.status) == [.succeeded])
  }

  @Test func aDaemonWithoutTheProviderDoesNotGuess() async throws {
    var shop = shop
    bank.onConfirm.arrange { _ in .succeeded }
    try await shop.payAndCrash(afterCommits: 1)

    try shop.restartWithManualOnly()
    try await shop.bench.runDueJobs(afterSeconds: 15)

    #expect(try await shop.attempts().map(\.status) == [.open])
  }
}
