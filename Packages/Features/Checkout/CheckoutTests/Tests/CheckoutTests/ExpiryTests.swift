import CatalogMocks
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryMocks
import Models
import PaymentsInterface
import PaymentsMocks
import PricingMocks
import Testing

struct ExpiryTests {
  let shop: CheckoutBench

  init() async throws { shop = try await CheckoutBench() }

  @Test func aHoldLapsesAfterItsMarketsTimeAndTheCheckoutStaysOpen() async throws {
    shop.pricing.sell(
      [.tee, .mug], in: [MarketSummary(id: .default, currency: "USD", holdSeconds: 90)],
      shipping: CheckoutBench.shipping)
    var expected = try await shop.start()

    try await shop.bench.runDueJobs(afterSeconds: 89)
    #expect(shop.hold == .tentative)
    try await shop.bench.runDueJobs(afterSeconds: 1)

    #expect(shop.hold == .released)
    expected.holdExpiresAt = nil
    #expect(try await shop.reload(expected) == expected)
  }

  @Test func aJobThatRunsEarlyWaitsForTheHoldsTime() async throws {
    let checkout = try await shop.start()

    try await shop.bench.send(ExpireHold(checkoutId: checkout.id), as: .system)
    #expect(shop.hold == .tentative)

    try await shop.bench.runDueJobs(afterSeconds: 600)
    #expect(shop.hold == .released)
  }

  @Test func anUpdateAfterTheLapseHoldsTheStockAgain() async throws {
    let id = try await shop.start().id
    try await shop.bench.runDueJobs(afterSeconds: 600)

    #expect(try await shop.send(UpdateCheckout(checkoutId: id)).holdExpiresAt == shop.time(1200))
    #expect(shop.hold == .tentative)
  }

  @Test func completingAfterTheLapseTakesTheStockIfItIsStillThere() async throws {
    let checkout = try await shop.start()
    try await shop.bench.runDueJobs(afterSeconds: 600)
    shop.payments.answer(.succeeded)
    shop.expectOrder()

    #expect(try await shop.send(checkout.completion()).status == .completed)
    #expect(shop.inventory.onHold.calls == [.tentative, .released, .committed])
  }

  @Test func aPaymentBegunAtTheLastMomentGetsFiveMinutes() async throws {
    let checkout = try await shop.start()
    shop.bench.clock.advance(seconds: 599)
    shop.payments.answer(.requiresAction)

    #expect(try await shop.send(checkout.completion()).holdExpiresAt == shop.time(899))
    try await shop.bench.runDueJobs(afterSeconds: 299)
    #expect(shop.steps == [.confirm(.card)])
  }

  @Test func thePaymentIsCancelledBeforeTheStockIsLetGo() async throws {
    let paying = try await shop.startPaying()
    shop.payments.answer(.canceled)

    try await shop.bench.runDueJobs(afterSeconds: 600)

    #expect(shop.steps == [.confirm(.card), .cancel])
    #expect(shop.inventory.onHold.calls == [.tentative, .committed, .tentative, .released])
    #expect(try await shop.reload(paying).status == .open)
  }

  @Test func moneyThatCameFirstMakesTheOrder() async throws {
    let paying = try await shop.startPaying()
    shop.payments.answer(.succeeded)
    shop.expectOrder()

    try await shop.bench.runDueJobs(afterSeconds: 600)

    #expect(try await shop.reload(paying).orderId == "ord_1")
    #expect(shop.hold == .committed)
  }

  @Test func theStockIsKeptUntilAProviderThatIsDownComesBack() async throws {
    _ = try await shop.startPaying()

    try await shop.bench.runDueJobs(afterSeconds: 600)
    try await shop.bench.runDueJobs(afterSeconds: 60)
    #expect(shop.hold == .committed)

    shop.payments.answer(.canceled)
    try await shop.bench.runDueJobs(afterSeconds: 60)
    #expect(shop.steps == [.confirm(.card), .cancel, .cancel, .cancel])
    #expect(shop.hold == .released)
  }
}
