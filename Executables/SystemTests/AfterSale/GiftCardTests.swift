import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import HealthInterface
import Models
import OrdersInterface
import Testing

struct GiftCardTests {
  private let shop: SellingShop

  init() async throws { shop = try await SellingShop() }

  @Test func cardsAreDrainedInTurnAndChangeNoTax() async throws {
    let cards = try await [shop.issue(1000), shop.issue(5000)]
    let order = try await shop.buy(["MUG": 2], cards: cards, by: nil)
    #expect((order.totals.total, order.totals.tax, order.paid, order.paymentId) == (2750, 250, 2750, nil))
    #expect(try await [shop.balance(of: cards[0]), shop.balance(of: cards[1])] == [0, 3250])
    try await shop.expectBooksToBalance()
  }

  @Test func aRefundGoesToTheCardsFirstUnlessTheMerchantSaysOtherwise() async throws {
    let card = try await shop.issue(1500)
    let order = try await shop.buy(["MUG": 3], cards: [card])
    #expect(try await shop.admin.payments().map(\.amount) == [2350])
    #expect(
      try await shop.admin.send(RefundOrder(orderId: order.id, amount: 100, to: .payments)).tenders?.map(\.refunded)
        == [0, 100])
    let split = try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(2)))
    #expect(split.tenders?.map(\.refunded) == [1500, 800])
    #expect(split.refunds.dropFirst().map { [$0.amount, $0.tax] } == [[1500, 136], [700, 64]])
    #expect(try await shop.admin.send(CancelOrder(orderId: order.id)).tenders?.map(\.refunded) == [1500, 2350])
    #expect(try await shop.balance(of: card) == 1500)
    try await shop.expectBooksToBalance()
  }

  @Test func aCardThatAnotherCheckoutHoldsGivesWhatIsLeftAndNoPaymentGrowsUnseen() async throws {
    let card = try await shop.issue(2000)
    let (first, second) = try await (shop.checkOut(["MUG": 1], cards: [card]), shop.checkOut(["MUG": 1], cards: [card]))
    #expect([first.amountDue, second.amountDue] == [0, 1300])

    try await shop.base.wait(seconds: 86_400)
    _ = try await shop.buy(["MUG": 1], cards: [card], by: nil)
    var request = CompleteCheckout(checkoutId: first.id, expectedTotal: 1650, payment: .test("ok"))
    #expect(try await shop.guest.refusal(of: request).code == .totalChanged)
    request.expectedAmountDue = try await shop.guest.send(GetCheckout(checkoutId: first.id)).amountDue
    #expect(try await shop.guest.order(of: shop.guest.send(request)).tenders?.map(\.amount) == [350, 1300])
    try await shop.expectBooksToBalance()
  }

  @Test func racingCheckoutsSpendACardOnce() async throws {
    let card = try await shop.issue(1650)
    var checkouts: [Checkout] = []
    for _ in 0..<6 { checkouts.append(try await shop.checkOut(["MUG": 1], cards: [card])) }
    try await shop.base.wait(seconds: 86_400)
    await withTaskGroup(of: Void.self) { [guest = shop.guest] group in
      for checkout in checkouts { group.addTask { _ = try? await guest.pay(checkout, by: nil) } }
    }
    #expect(try await shop.admin.orders().map(\.paidByGiftCards) == [1650])
    try await shop.expectBooksToBalance()
  }

  @Test func aDeclineOrALapsedOrderLeavesTheCardWhole() async throws {
    let card = try await shop.issue(1000)
    let checkout = try await shop.checkOut(["MUG": 1], cards: [card])
    await #expect(throws: Problem.self) { try await shop.guest.pay(checkout, by: .test("declined")) }
    #expect(try await shop.balance(of: card) == 1000)
    let order = try await shop.guest.order(of: shop.guest.pay(checkout, by: PaymentMethod(provider: "manual")))
    #expect((order.balance, try await shop.balance(of: card)) == (650, 0))

    try await shop.base.wait(seconds: 30 * 86_400)
    #expect(try await shop.get(order).status == .canceled)
    #expect(try await shop.balance(of: card) == 1000)
    try await shop.expectBooksToBalance()
  }

  @Test func aSoldCardBearsNoTaxOrPromotionAndIsASaleOnlyOnceItIsSpent() async throws {
    let order = try await shop.buy(["GIFT": 2, "MUG": 3], code: "THIRD")
    #expect(order.lines.map { [$0.discount, $0.tax] } == [[0, 0], [999, 200]])
    #expect(order.lines.map(\.unfulfilledQuantity) == [0, 3])
    let cards = try await shop.mailedCards()
    #expect(cards.map(\.balance) == [5000, 5000])
    #expect(
      try await shop.base.tables(holding: cards.flatMap { [$0.code ?? "", $0.code?.replacing("-", with: "") ?? ""] })
        == [])

    _ = try await shop.buy(["MUG": 1], cards: cards, by: nil)
    #expect(try await shop.admin.send(GetSales()).sales.map(\.net) == [2751 + 1650])
    #expect(
      try await shop.exported("Total", "Gift cards sold", "Gift cards spent") == ["27.51 100.00 _", "16.50 _ 16.50"])
    #expect(
      try await shop.admin.send(GetGiftCardReport()) == [
        GiftCardReport(
          currency: "USD", opening: 0, changes: [.sale: 10_000, .spend: -1650], outstanding: 8350, unusable: 0)
      ])
    try await shop.expectBooksToBalance()
  }

  @Test func aCardIsMadeOnlyOnceItIsPaidFor() async throws {
    let order = try await shop.buy(["GIFT": 1], by: PaymentMethod(provider: "manual"))
    #expect(try await shop.admin.refusal(of: FulfillOrder(orderId: order.id)).code == .invalidState)
    #expect(try await shop.mailedCards() == [])
    #expect(try await shop.admin.send(MarkOrderPaid(orderId: order.id)).status == .completed)
    #expect(try await shop.mailedCards().count == 1)
  }

  @Test(arguments: ["lines", "amount", "cancel"])
  func refundingASoldCardVoidsWhatIsLeftAndGivesBackNoMore(way: String) async throws {
    let order = try await shop.buy(["GIFT": 1, "MUG": 1])
    let card = try #require(await shop.mailedCards().first)
    _ = try await shop.buy(["MUG": 1], cards: [card], by: nil)
    #expect(
      try await shop.admin.refusal(of: RefundOrder(orderId: order.id, amount: 5001)).detail
        == "amount would refund $50.01, but only $50.00 is left.")

    let after =
      switch way {
      case "lines":
        try await shop.admin.send(
          RefundOrder(orderId: order.id, lines: order.units(1) + order.units(1, ofLine: 1), shipping: true))
      case "amount": try await shop.admin.send(RefundOrder(orderId: order.id, amount: 5000))
      default: try await shop.admin.send(CancelOrder(orderId: order.id))
      }
    #expect((after.refunded, after.balance, after.refunds.total(of: \.tax)) == (5000, 0, 150))
    #expect(try await shop.balance(of: card) == 0)
    #expect(try await shop.admin.send(GetSales()).sales.map(\.net) == [1650])
    try await shop.expectBooksToBalance()
  }

  @Test func moneyThatWentBackPaysForNoCard() async throws {
    let promised = try await shop.buy(["GIFT": 1], by: PaymentMethod(provider: "manual"))
    try await shop.admin.send(RecordOrderPayment(orderId: promised.id, amount: 4900))
    #expect(try await shop.admin.send(RefundOrder(orderId: promised.id, amount: 4900)).balance == 5000)

    let edited = try await shop.admin.send(
      EditOrder(orderId: shop.buy(["GIFT": 1]).id, add: [.init(variant: "MUG", quantity: 5)]))
    let refunded = try await shop.admin.send(RefundOrder(orderId: edited.id, amount: 5000))
    #expect((refunded.balance, refunded.refunds[0].tax) == (5500, 0))
    #expect(try await shop.admin.send(ListGiftCards()).items.map(\.balance) == [0])
    #expect(try await shop.admin.refusal(of: RefundOrder(orderId: edited.id, lines: edited.units(1))).code == .invalid)
    try await shop.expectBooksToBalance()
  }

  @Test func aDisabledCardCannotBecomeANewOne() async throws {
    let card = try await shop.issue(9000)
    let order = try await shop.buy(["GIFT": 1, "MUG": 1], cards: [card], by: PaymentMethod(provider: "manual"))
    #expect(order.paidByGiftCards == 1650)
    try await shop.admin.send(UpdateGiftCard(giftCardId: card.id, enabled: .set(false)))
    try await shop.admin.send(CancelOrder(orderId: order.id))
    #expect(try await shop.admin.send(ListGiftCards()).items.map { "\($0.status) \($0.balance)" } == ["disabled 9000"])
  }

  @Test func aRefundToACardThatHasExpiredIsStoreCredit() async throws {
    let card = try await shop.admin.send(
      IssueGiftCard(currency: "USD", amount: 2000, expiresAt: shop.base.clock.now.adding(seconds: 60)))
    let order = try await shop.buy(["MUG": 1], cards: [card], by: nil)
    shop.base.clock.advance(seconds: 60)
    try await shop.admin.send(CancelOrder(orderId: order.id))
    #expect(try await shop.mailedCards().map(\.balance) == [1650])
    #expect(try await shop.admin.send(GetGiftCardReport()).map { [$0.outstanding, $0.unusable] } == [[2000, 350]])
    try await shop.expectBooksToBalance()
  }

  @Test func aRepeatedIssueMakesOneCardAndAResetEndsEveryEarlierUse() async throws {
    let request = IssueGiftCard(currency: "USD", amount: 2000)
    let (card, again) = try await (
      shop.admin.keyed("one-key-for-both").send(request), shop.admin.keyed("one-key-for-both").send(request)
    )
    #expect(card.id == again.id)
    #expect(try await shop.base.tables(holding: [card, again].compactMap(\.code)) == [])

    let thiefs = try await shop.checkOut(["MUG": 1], cards: [card])
    let reset = try await shop.admin.send(ResetGiftCardCode(giftCardId: card.id))
    #expect(try await shop.guest.send(GetCheckout(checkoutId: thiefs.id)).amountDue == 1650)
    #expect(try await shop.guest.refusal(of: CheckGiftCard(code: try #require(again.code))).code == .codeRejected)
    #expect(try await shop.checkOut(["MUG": 1], cards: [reset]).amountDue == 0)
    #expect(try await shop.admin.keyed("one-key-for-both").send(request).code == nil)
  }

  @Test func guessesAreLimited() async throws {
    let (checkout, guesser) = (try await shop.checkOut(["MUG": 1]), shop.guest.at("203.0.113.9"))
    var codes: [ProblemCode] = []
    for guess in 0...20 {
      codes.append(try await guesser.refusal(of: ApplyGiftCard(checkoutId: checkout.id, code: "GUESS\(guess)")).code)
    }
    #expect(codes == repeatElement(.codeRejected, count: 20) + [.rateLimited])
    #expect(try await guesser.refusal(of: CheckGiftCard(code: "GUESS")).code == .rateLimited)
  }

  @Test func aCardThatCannotBeMailedIsAnAlert() async throws {
    let shop = try await SellingShop(sendsMail: false)
    _ = try await shop.buy(["GIFT": 1])
    try await shop.base.wait()
    let card = try #require(await shop.admin.send(ListGiftCards()).items.first)
    #expect(try await shop.admin.send(ListAlerts()).items.map(\.id).contains("giftCard.\(card.id)"))
    try await shop.admin.send(ResetGiftCardCode(giftCardId: card.id))
    #expect(try await !shop.admin.send(ListAlerts()).items.map(\.id).contains("giftCard.\(card.id)"))
  }

  @Test(
    arguments: [
      ("UPDATE giftcards_cards SET balance = 1", "but its entries add up to 350"),
      ("UPDATE giftcards_entries SET order_id = NULL", "but their ledger has 0"),
      ("INSERT INTO giftcards_holds SELECT 'chk_gone', id, 1, 0 FROM giftcards_cards", "holds a gift card"),
      ("UPDATE orders_returns SET status = 'refunded'", "its returns are listed wrongly"),
    ] as [(SQL, String)])
  func theAuditFindsASpoiledBook(statement: SQL, finding: String) async throws {
    _ = try await shop.takeBack(1, of: shop.buy(["MUG": 1], cards: [shop.issue(2000)], by: nil, isSent: true))
    _ = try await shop.base.database.write { try $0.execute(statement) }
    #expect(try await shop.base.system.audit().contains { $0.contains(finding) })
  }
}
