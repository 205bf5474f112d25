import CheckoutInterface
import GiftCardsInterface
import Models
import NotificationsInterface
import OrdersInterface
import Testing

struct ReturnTests {
  private let shop: SellingShop

  init() async throws { shop = try await SellingShop() }

  @Test func aReturnGivesBackWhatWasPaidWithItsDiscountAndTaxCountedOnce() async throws {
    let events = Contract.orders.events.map { $0.name }.filter { $0.hasPrefix("return.") }
    try await shop.admin.send(PutWebhook(webhookId: "erp", url: "https://erp.example/hook", events: events))
    let order = try await shop.buy(["MUG": 3], code: "THIRD", isSent: true)
    shop.base.clock.advance(seconds: 86_400)
    let item = try await shop.takeBack(1, of: order)
    #expect(try await shop.admin.stock("MUG").onHand == 8)

    let settled = try await shop.admin.send(RefundReturn(returnId: item.id))
    #expect((settled.status, settled.settlement?.refunded) == (.refunded, 733))
    #expect(try await shop.admin.refusal(of: RefundReturn(returnId: item.id)).code == .invalidState)
    #expect(try await shop.admin.stock("MUG").onHand == 8)
    #expect(try await shop.admin.send(GetSales()).sales.map { [$0.net, $0.tax] } == [[2751, 250], [-733, -66]])
    let steps = [
      "We have your request for a return", "Your return is approved", "Your return has arrived",
      "Your return is settled",
    ]
    #expect(try await Array(shop.subjects().dropFirst(2)) == steps.map { "\($0) (Order #1001)" })
    let hooks = try shop.base.receivers.answer.calls.map { try JSON(parsing: $0.body) }
    #expect(
      hooks.map { $0["data"]?["status"]?.string }.sorted { $0 ?? "" < $1 ?? "" } == [
        "approved", "received", "refunded", "requested",
      ])
    try await shop.expectBooksToBalance()
  }

  @Test func onlyWhatTheBuyerStillHasCanGoBackAndOnlyInTheWindow() async throws {
    let order = try await shop.buy(["MUG": 3])
    func request(_ quantity: Int) -> RequestReturn {
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: quantity)])
    }
    #expect(try await shop.guest.refusal(of: request(1)).code == .invalid)
    try await shop.admin.send(FulfillOrder(orderId: order.id))
    let first = try await shop.guest.send(request(2))
    #expect(try await shop.guest.refusal(of: request(2)).code == .invalid)
    #expect(try await shop.admin.refusal(of: RefundOrder(orderId: order.id, lines: order.units(2))).code == .invalid)
    #expect(try await shop.admin.refusal(of: RefundReturn(returnId: first.id)).code == .invalidState)
    try await shop.admin.send(DeclineReturn(returnId: first.id))
    #expect(try await shop.guest.send(GetReturnOptions(orderId: order.id)).lines == order.units(3))

    shop.base.clock.advance(seconds: 30 * 86_400)
    #expect(
      try await shop.guest.refusal(of: request(1)).detail
        == "The 30 days for a return have passed. Please contact the shop.")
    #expect(try await shop.admin.send(request(1)).status == .requested)
    #expect(try await shop.admin.send(ListReturns(status: .declined)).items.map(\.id) == [first.id])
  }

  @Test func aCustomersReturnIsClosedToOthers() async throws {
    let ada = try await shop.base.register()
    let order = try await shop.admin.send(FulfillOrder(orderId: ada.buy(["MUG": 1]).id))
    let request = RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)])
    #expect(try await shop.guest.refusal(of: request).code == .notFound)
    let item = try await ada.send(request)
    #expect(try await shop.guest.refusal(of: GetReturn(returnId: item.id)).code == .notFound)
    #expect(try await shop.guest.refusal(of: CancelReturn(returnId: item.id)).code == .notFound)
    #expect(try await ada.send(CancelReturn(returnId: item.id)).status == .canceled)
  }

  @Test(arguments: [(nil, 770, 70), (0, 1100, 100)] as [(Money?, Money, Money)])
  func aFeeIsKeptUnlessItIsWaived(fee: Money?, refunded: Money, tax: Money) async throws {
    try await shop.admin.send(UpdateReturnPolicy(fees: .set(["USD": 330])))
    let order = try await shop.buy(["MUG": 1], isSent: true)
    try await shop.admin.send(RefundReturn(returnId: shop.takeBack(1, of: order, restock: false).id, fee: fee))
    let after = try await shop.get(order)
    #expect((after.refunded, after.refunds[0].tax, after.balance) == (refunded, tax, 0))
    #expect(try await shop.admin.stock("MUG").onHand == 9)
    try await shop.expectBooksToBalance()
  }

  @Test(arguments: [(1, 0, 1100), (2, 0, 0), (3, 1100, 0)] as [(Int, Money, Int)])
  func anExchangeSettlesOnlyTheDifference(mugs: Int, refunded: Money, balance: Int) async throws {
    let order = try await shop.buy(["MUG": 3], isSent: true)
    let item = try await shop.takeBack(mugs, of: order)
    let preview = try await shop.admin.send(
      RefundReturn(returnId: item.id, exchange: [.init(variant: "TEE")], preview: true))
    #expect((preview.settlement?.refunded, preview.settlement?.due) == (refunded, Money(balance)))
    try await shop.admin.send(
      RefundReturn(returnId: item.id, exchange: [.init(variant: "TEE")], version: preview.orderVersion))

    let after = try await shop.get(order)
    #expect((after.refunded, after.balance, after.lines.map(\.unfulfilledQuantity)) == (refunded, balance, [0, 1]))
    #expect(try await shop.admin.stock("TEE").reserved == 1)
    #expect(try await shop.admin.send(GetSales()).sales.map(\.net) == [3850 + 2200 - Money(mugs * 1100)])
    try await shop.expectBooksToBalance()
  }

  @Test func aDiscountedItemCanBeExchangedEvenly() async throws {
    let order = try await shop.buy(["MUG": 1], code: "THIRD", isSent: true)
    let item = try await shop.takeBack(1, of: order)
    #expect(try await shop.admin.refusal(of: DeclineReturn(returnId: item.id)).code == .invalidState)
    try await shop.admin.send(RefundReturn(returnId: item.id, exchange: [.init(variant: "MUG")], waiveDifference: true))
    let after = try await shop.get(order)
    #expect((after.balance, after.refunded) == (0, 0))
    #expect(try await shop.admin.send(GetSales()).sales.map(\.net) == [order.paid])
    try await shop.expectBooksToBalance()
  }

  @Test func whatWasRefundedAsAPlainAmountIsNotRefundedAgain() async throws {
    let order = try await shop.buy(["MUG": 1], isSent: true)
    try await shop.admin.send(RefundOrder(orderId: order.id, amount: 1000))
    #expect(
      try await shop.admin.send(RefundReturn(returnId: shop.takeBack(1, of: order).id)).settlement?.refunded == 650)
    #expect(try await shop.get(order).refunds.total(of: \.tax) == 150)
  }

  @Test func onlyWhatArrivesIsRefundedAndItMayBeAsStoreCredit() async throws {
    let ada = try await shop.base.register()
    let order = try await shop.admin.send(FulfillOrder(orderId: ada.buy(["MUG": 3]).id))
    let item = try await ada.send(
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 3)]))
    try await shop.admin.send(ApproveReturn(returnId: item.id))
    try await shop.admin.send(ReceiveReturn(returnId: item.id, lines: order.units(2)))
    try await shop.admin.send(RefundReturn(returnId: item.id, to: .storeCredit))
    #expect(try await shop.admin.payments().map(\.refunded) == [0])
    #expect(try await shop.mailedCards().map(\.balance) == [2200])

    let checkout = try await ada.send(ApplyStoreCredit(checkoutId: ada.checkOut(ada.cart(["MUG": 1])).id))
    #expect(try await ada.pay(checkout, by: nil).status == .completed)
    #expect(try await ada.send(ListOwnGiftCards()).map(\.balance) == [550])
    try await shop.expectBooksToBalance()
  }
}
