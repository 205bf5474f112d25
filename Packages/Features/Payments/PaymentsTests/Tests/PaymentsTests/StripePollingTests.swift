import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import Testing

/// However many shoppers are on Stripe's page, the shop keeps well within Stripe's limit.
struct StripePollingTests {
  let shop: StripeService
  var stripe: FakeStripe { shop.stripe }

  init() async throws {
    shop = try await StripeService()
    for _ in 1...60 { try await shop.pay() }
  }

  @Test func allPaymentsShareEightReadsASecondAndNoneIsLeftOut() async throws {
    stripe.act { account in
      for session in account.sessions { account.paySession(session["id"]?.string ?? "") }
    }
    shop.bench.clock.advance(seconds: 14)

    #expect(try await requests(inEachOf: 9) == [8, 8, 8, 8, 8, 8, 8, 4, 0])
    #expect(try await shop.bench.send(ListPayments(status: .succeeded, limit: 100)).items.count == 60)
  }

  @Test(arguments: [(nil, 5), (20, 20)] as [(Int?, Int)])
  func one429StopsThemAll(retryAfter: Int?, pause: Int) async throws {
    stripe.limitRate(seconds: retryAfter, times: 1)
    shop.bench.clock.advance(seconds: 14)

    #expect(try await requests(inEachOf: pause) == [1] + Array(repeating: 0, count: pause - 1))
    #expect(try await requests(inEachOf: 3).last == 8)
  }

  @Test func aPaymentWithNoAnswerDoesNotWaitBehindThem() async throws {
    shop.bench.clock.advance(seconds: 1)
    stripe.inject(.dropsReply, at: "/confirm")
    let unanswered = try await shop.pay("pm_card_visa")
    shop.bench.clock.advance(seconds: 13)

    #expect(try await requests(inEachOf: 2).allSatisfy { $0 <= 9 })
    #expect(unanswered.status == .open)
    #expect(try await shop.bench.send(ListPayments(status: .succeeded)).items.map(\.id) == [unanswered.id])
  }

  private func requests(inEachOf seconds: Int) async throws -> [Int] {
    var counts: [Int] = []
    for _ in 0..<seconds {
      let before = stripe.received.count
      try await shop.bench.runDueJobs(afterSeconds: 1)
      counts.append(stripe.received.count - before)
    }
    return counts
  }
}
