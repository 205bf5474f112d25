import CoreServicesMocks
import GiftCardsImplementation
import GiftCardsInterface
import Models
import SodiumDriver
import Testing

struct CardTests {
  private let bench: TestBench
  private let cards: any GiftCardsUseCase

  init() async throws {
    bench = try await TestBench(migrations: [GiftCardsBuilder.migrations])
    cards = try GiftCardsBuilder(cryptography: Sodium()).build(on: bench.bus).useCase
  }

  private func issue(_ amount: Money) async throws -> GiftCard {
    try await bench.send(IssueGiftCard(currency: "USD", amount: amount))
  }

  private func hold(_ total: Money, of card: GiftCard, for checkout: CheckoutID, isCommitted: Bool = false) async throws
    -> Money
  {
    try await bench.write { [cards] in
      let claim = GiftCardClaim(
        checkoutId: checkout, cards: [try cards.open(code: card.code ?? "", in: "USD", $0)], total: total,
        currency: "USD")
      return try cards.hold(claim, isCommitted: isCommitted, in: $0).total(of: \.amount)
    }
  }

  @Test func aCodeIsKnownHoweverItIsTyped() async throws {
    let card = try await issue(500)
    let code = try #require(card.code)
    #expect(code.wholeMatch(of: /([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-Z]{4}/) != nil)
    let typed = " " + code.lowercased().replacing("-", with: " ").replacing("0", with: "o").replacing("1", with: "l")
    #expect(try await bench.send(CheckGiftCard(code: typed)).balance == 500)
    #expect(try await bench.refusal(of: CheckGiftCard(code: card.lastCharacters)).code == .codeRejected)
    #expect(try await bench.send(GetGiftCard(giftCardId: card.id)).code == nil)
  }

  @Test func aCardIsRefusedWithItsReason() async throws {
    let card = try await issue(500)
    func refusal(in currency: Currency = "USD") async -> String? {
      await #expect(throws: Problem.self) {
        try await bench.write { [cards] in try cards.open(code: card.code ?? "", in: currency, $0) }
      }?.detail
    }
    #expect(await refusal(in: "EUR") == "This gift card can only be spent in USD.")
    try await bench.send(AdjustGiftCard(giftCardId: card.id, by: -500))
    #expect(await refusal() == "This gift card has nothing left on it.")
    try await bench.send(UpdateGiftCard(giftCardId: card.id, expiresAt: .set(bench.clock.now)))
    #expect(await refusal() == "This gift card has expired.")
    try await bench.send(UpdateGiftCard(giftCardId: card.id, enabled: .set(false)))
    #expect(await refusal() == "This gift card has been disabled.")
  }

  @Test func moneyThatIsBeingSpentCannotBeTakenOff() async throws {
    let card = try await issue(500)
    #expect(
      try await [hold(300, of: card, for: "chk_1", isCommitted: true), hold(300, of: card, for: "chk_2")] == [300, 200])
    #expect(try await bench.refusal(of: AdjustGiftCard(giftCardId: card.id, by: -201)).code == .invalid)
    try await bench.send(AdjustGiftCard(giftCardId: card.id, by: -200, reason: "Mistake"))
    #expect(try await hold(300, of: card, for: "chk_2", isCommitted: true) == 0)

    try await bench.write { [cards] in try cards.spend(heldBy: "chk_1", on: "ord_1", in: $0) }
    let entries = try await bench.send(ListGiftCardEntries(giftCardId: card.id)).items
    #expect(
      entries.map { "\($0.kind) \($0.change) \($0.balance)" } == [
        "spend -300 0", "adjustment -200 300", "issue 500 500",
      ])
  }

  @Test func theReportLeadsFromOneDateToAnother() async throws {
    let card = try await issue(500)
    var days: [Timestamp] = []
    for change in [-100, 30] {
      bench.clock.advance(seconds: 86_400)
      days.append(bench.clock.now)
      try await bench.send(AdjustGiftCard(giftCardId: card.id, by: change))
    }
    #expect(
      try await bench.send(GetGiftCardReport(from: days[0], before: days[1])) == [
        GiftCardReport(currency: "USD", opening: 500, changes: [.adjustment: -100], outstanding: 400, unusable: 0)
      ])
  }
}
