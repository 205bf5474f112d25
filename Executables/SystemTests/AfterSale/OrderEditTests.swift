import CheckoutInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface
import Testing

struct OrderEditTests {
  private let shop: SellingShop

  init() async throws { shop = try await SellingShop() }

  /// Three mugs with a third off are 20.01, and 2.00 of tax.
  @Test func unitsLeaveWithTheirShareOfTheDiscountAndTheOrderCanStillEnd() async throws {
    let order = try await shop.buy(["MUG": 3], code: "THIRD")
    try await shop.admin.send(FulfillOrder(orderId: order.id, lines: order.units(2)))
    #expect(try await shop.admin.refusal(of: order.edit(1)).errors?.first?.field == "lines[0].quantity")
    let edited = try await shop.admin.send(order.edit(2))
    #expect(edited.totals == Totals(subtotal: 2000, discount: 666, shipping: 500, tax: 184, total: 2018))
    #expect((edited.balance, edited.refunded, edited.status, edited.fulfillmentStatus) == (-733, 0, .open, .fulfilled))
    #expect(edited.promotions.map(\.amount) == [666])
    #expect(try await shop.admin.stock("MUG").reserved == 0)

    let settled = try await shop.admin.send(RefundOrder(orderId: order.id, amount: 733))
    #expect((settled.balance, settled.status, settled.refunds[0].tax) == (0, .completed, 0))
    let rest = try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(2), shipping: true))
    #expect(rest.refunded == order.paid)
    #expect(
      try await shop.exported("Type", "Total", "Tax") == ["sale 27.51 2.50", "edit -7.33 -0.66", "refund -20.18 -1.84"])
    try await shop.expectBooksToBalance()
  }

  @Test func unitsJoinAtTodaysPriceWithNoPromotion() async throws {
    let order = try await shop.buy(["MUG": 3], code: "THIRD")
    try await shop.admin.sell("MUG", price: 1500)
    try await shop.admin.send(PutPromotion(promotionId: "half", kind: .percent, percent: Percent("50")))
    try await shop.admin.send(
      PutPriceList(priceListId: "sale", currency: "USD", prices: [.init(variant: "TEE", amount: 1800)]))

    let preview = try await shop.admin.send(order.edit(4, add: "TEE", preview: true))
    #expect(try await shop.get(order) == order)
    let edited = try await shop.admin.send(order.edit(4, add: "TEE"))
    #expect(edited.lines.map(\.total) == [2201, 1650, 1980])
    #expect((edited.totals, edited.balance, edited.paymentStatus) == (preview.totals, 3630, .partiallyPaid))
    #expect(try await shop.admin.stock("MUG").reserved == 4)
    #expect(try await shop.admin.send(ListOrders(paymentStatus: .partiallyPaid)).items.count == 1)
    try await shop.expectBooksToBalance()
  }

  @Test func anEditThatIsOutOfStockChangesNothing() async throws {
    let order = try await shop.buy(["MUG": 1])
    _ = try await shop.checkOut(["TEE": 2])
    for preview in [true, false] {
      #expect(try await shop.admin.refusal(of: order.edit(0, add: "TEE", preview: preview)).code == .outOfStock)
    }
    #expect(
      try await shop.admin.refusal(of: order.edit(0)).detail == "lines would leave nothing; cancel the order instead.")
    #expect(try await shop.get(order) == order)
  }

  @Test func theLastUnitsCanBeSwappedForThemselves() async throws {
    let order = try await shop.buy(["TEE": 2], code: "THIRD")
    #expect(try await shop.admin.send(order.edit(1, add: "TEE")).lines.map(\.quantity) == [1, 1])
    #expect(try await shop.admin.stock("TEE").reserved == 2)
    try await shop.expectBooksToBalance()
  }

  @Test func aBuyerPaysABalanceOnceAndEachPaymentGetsNoMoreThanItPaid() async throws {
    let order = try await shop.admin.send(shop.buy(["MUG": 1]).edit(add: "TEE"))
    try await shop.admin.send(RequestOrderPayment(orderId: order.id))
    func pay(_ token: String, expecting amount: Money = 2200) -> PayOrderBalance {
      PayOrderBalance(orderId: order.id, expectedAmount: amount, payment: .test(token))
    }
    #expect(try await shop.guest.refusal(of: pay("ok", expecting: 2000)).code == .totalChanged)
    #expect(try await shop.guest.refusal(of: pay("declined")).code == .paymentDeclined)
    #expect(try await shop.guest.send(pay("action")).nextAction?.type == .confirm)
    for refusal in try await [
      shop.admin.refusal(of: RecordOrderPayment(orderId: order.id)), shop.admin.refusal(of: order.edit(2)),
      shop.admin.refusal(of: CancelOrder(orderId: order.id)),
    ] {
      #expect(refusal.code == .paymentInProgress)
    }
    try await shop.expectBooksToBalance()
    for _ in 0..<2 { #expect(try await shop.guest.send(pay("ok")).order.paid == 3850) }

    let canceled = try await shop.admin.send(CancelOrder(orderId: order.id))
    #expect(canceled.tenders?.map(\.refunded) == [1650, 2200])
    #expect(
      try await shop.subjects().dropFirst().prefix(3) == [
        "Order #1001 has changed", "Please pay the balance of order #1001", "Payment received for order #1001",
      ])
    try await shop.expectBooksToBalance()
  }

  @Test func aPaymentThatIsLeftUnfinishedEndsByItself() async throws {
    let order = try await shop.admin.send(shop.buy(["MUG": 1]).edit(add: "TEE"))
    try await shop.guest.send(PayOrderBalance(orderId: order.id, expectedAmount: 2200, payment: .test("action")))
    for seconds in [1801, 1] { try await shop.base.wait(seconds: seconds) }
    let paid = try await shop.admin.send(RecordOrderPayment(orderId: order.id, amount: 2000, reason: "Cash"))
    #expect((paid.balance, paid.timeline.last?.reason) == (200, "Cash"))
    #expect(try await shop.admin.refusal(of: RecordOrderPayment(orderId: order.id, amount: 201)).code == .invalid)
    try await shop.expectBooksToBalance()
  }

  @Test func whatWasNeverPaidForIsNotRefunded() async throws {
    let order = try await shop.admin.send(shop.buy(["MUG": 3]).edit(add: "TEE"))
    let refunded = try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(1, ofLine: 1)))
    #expect((refunded.refunded, refunded.balance, refunded.refunds[0].offset) == (0, 0, 2200))
    try await shop.expectBooksToBalance()
  }

  @Test func aBalanceIsWaivedWithItsTaxAndNothingIsPaidOut() async throws {
    let order = try await shop.admin.send(shop.buy(["MUG": 1]).edit(add: "TEE"))
    #expect(try await shop.admin.refusal(of: WaiveOrderBalance(orderId: order.id, amount: 2201)).code == .invalid)
    let waived = try await shop.admin.send(WaiveOrderBalance(orderId: order.id))
    #expect((waived.balance, waived.refunded, waived.paymentStatus) == (0, 0, .paid))
    #expect(try await shop.admin.send(GetSales()).sales.map { [$0.net, $0.tax, $0.refunded] } == [[1650, 150, 0]])
    try await shop.expectBooksToBalance()
  }

  @Test func goodsCannotJoinAnOrderWithNowhereToSendThem() async throws {
    let checkout = try await shop.guest.send(
      StartCheckout(cartId: shop.guest.cart(["GIFT": 1]).id, email: "bo@example.com"))
    let order = try await shop.guest.order(of: shop.guest.pay(checkout))
    #expect(try await shop.admin.refusal(of: order.edit(add: "MUG")).errors?.first?.field == "add[0].variant")
  }

  @Test func oppositeSwapsAtOnceAllGoThrough() async throws {
    try await shop.admin.send(SetStock(variant: "TEE", onHand: 10))
    var edits: [EditOrder] = []
    for _ in 0..<3 {
      edits += try await [shop.buy(["MUG": 1]).edit(0, add: "TEE"), shop.buy(["TEE": 1]).edit(0, add: "MUG")]
    }
    try await withThrowingTaskGroup(of: Order.self) { [admin = shop.admin] group in
      for edit in edits { group.addTask { try await admin.send(edit) } }
      try await group.waitForAll()
    }
    #expect(try await [shop.admin.stock("MUG").reserved, shop.admin.stock("TEE").reserved] == [3, 3])
  }

  @Test func anUnpaidOrderAsksForItsNewTotal() async throws {
    let order = try await shop.buy(["MUG": 1], by: PaymentMethod(provider: "manual"))
    #expect(try await shop.admin.send(order.edit(add: "TEE")).tenders?.map(\.amount) == [3850])
    let short = try await shop.admin.send(RecordOrderPayment(orderId: order.id, amount: 1650))
    #expect(
      (short.paymentStatus, short.balance, short.timeline.contains { $0.type == OrderPaid.name }) == (
        .partiallyPaid, 2200, false
      ))
    let paid = try await shop.admin.send(MarkOrderPaid(orderId: order.id))
    #expect((paid.paymentStatus, paid.paid, paid.timeline.last?.type) == (.paid, 3850, OrderPaid.name))
    try await shop.expectBooksToBalance()
  }

  @Test func anEditCountsOnItsOwnDay() async throws {
    let order = try await shop.buy(["MUG": 3])
    shop.base.clock.advance(seconds: 86_400)
    try await shop.admin.send(order.edit(1))
    try await shop.admin.send(RefundOrder(orderId: order.id, amount: 2200))
    #expect(try await shop.admin.send(GetSales()).sales.map { [$0.net, $0.tax] } == [[3850, 350], [-2200, -200]])
    #expect(
      try await shop.exported("Type", "Subtotal", "Net", "Tax", from: shop.base.clock.now) == [
        "edit -20.00 -20.00 -2.00"
      ])
  }
}
