import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import Testing

/// Orders after they are placed, on the real composition.
struct OrderLifeTests {
  let bank = StubGateway()
  let shop: TestShop

  init() async throws {
    shop = try await TestShop(gateways: [bank])
    bank.acceptCharges()
    try await shop.sell("A", stock: 10)
  }

  @Test func stockAndLedgerFollowAnOrder() async throws {
    let order = try await shop.buy(["A": 5])
    try await expectStock(onHand: 10, reserved: 5)
    try await shop.send(FulfillOrder(orderId: order.id, lines: order.units(3)))
    try await expectStock(onHand: 7, reserved: 2)
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1), restock: true))
    try await expectStock(onHand: 7, reserved: 1)
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(3), restock: true))
    try await expectStock(onHand: 9, reserved: 0)
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1)))
    try await expectStock(onHand: 9, reserved: 0)

    let ledger = try await shop.send(ListStockMovements(variant: "A")).items.dropLast()
    #expect(ledger.map { "\($0.kind) \($0.by) \($0.onHand)" } == ["restock 2 9", "fulfillment -3 7"])
    #expect(ledger.map(\.orderId) == [order.id, order.id])
    #expect(try await shop.payments().map(\.refunded) == [5000])
  }

  @Test func untrackedStockIsSentAndReturnedWithoutALedger() async throws {
    try await shop.sell("B")
    let order = try await shop.buy(["B": 2])

    try await shop.send(FulfillOrder(orderId: order.id))
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1), restock: true))

    #expect(try await shop.send(ListStockMovements(variant: "B")).items == [])
    #expect(try await shop.stock("B").reserved == 0)
  }

  @Test func tenUnitsRefundedOneAtATimeSumToWhatWasCharged() async throws {
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", pricesIncludeTax: true,
        taxRates: [.init(name: "VAT", country: "US", percent: try #require(Percent("20")))],
        shippingMethods: [.init(id: "post", name: "Post", price: 0)]))
    try await shop.send(PutPromotion(promotionId: "quarter", kind: .percent, percent: Percent("25")))
    try await shop.sell("B", price: 2390)
    var order = try await shop.buy(["B": 10])

    for _ in 1...10 { order = try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1))) }

    #expect([order.totals.total, order.refunded] == [17925, 17925])
    #expect([order.totals.tax, order.refunds.map(\.tax).reduce(0, +)] == [2988, 2988])
  }

  @Test func refundsShipmentsAndCancellationsRaceToOneWholeRefund() async throws {
    let order = try await shop.buy(["A": 10])

    let results = await concurrently(16) { index in
      switch index % 4 {
      case 0: try await shop.send(FulfillOrder(orderId: order.id, lines: order.units(1)))
      case 1: try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1)))
      case 2: try await shop.send(RefundOrder(orderId: order.id, amount: 3000))
      default: try await shop.send(CancelOrder(orderId: order.id))
      }
    }

    #expect(Set(results.compactMap(\.problemCode)).isSubset(of: [.invalid, .invalidState]))
    let after = try await shop.send(GetOrder(orderId: order.id))
    #expect(after.status == .canceled && after.refunded == 10000)
    try await expectStock(onHand: 10 - after.lines[0].fulfilledQuantity, reserved: 0)
  }

  @Test func aJobFinishesAnUnansweredRefund() async throws {
    bank.onConfirm.arrange { _ in .succeeded }
    bank.onRefund.arrange { _ in throw StubGateway.NoReply() }
    let order = try await shop.buy(["A": 2], by: PaymentMethod(provider: "bank"))
    try await shop.send(RefundOrder(orderId: order.id, lines: order.units(1)))
    try await expectStock(onHand: 10, reserved: 2)

    bank.onRefund.arrange { _ in RefundOutcome(status: .succeeded) }
    try await shop.wait(seconds: 15)

    #expect(try await shop.orders().map(\.refunded) == [1000])
    try await expectStock(onHand: 10, reserved: 1)
  }

  @Test func moneyThatComesAfterACancellationGoesBack() async throws {
    bank.onConfirm.arrange { _ in .pending }
    bank.onInspect.arrange { _ in .pending }
    bank.onCancel.arrange { _ in .pending }
    let id = try await shop.buy(["A": 2], by: PaymentMethod(provider: "bank")).id
    #expect(try await shop.refusal(of: MarkOrderPaid(orderId: id)).code == .invalidState)
    try await shop.send(CancelOrder(orderId: id))
    try await shop.wait(seconds: 0)
    try await expectStock(onHand: 10, reserved: 0)

    bank.onInspect.arrange { _ in .succeeded }
    bank.onRefund.arrange { _ in RefundOutcome(status: .succeeded) }
    for seconds in [3600, 0] { try await shop.wait(seconds: seconds) }

    let order = try await shop.send(GetOrder(orderId: id))
    #expect(order.timeline.map(\.type) == ["order.placed", "order.canceled", "order.paidLate", "order.refunded"])
    #expect(order.paymentStatus == .refunded)
    #expect(bank.onRefund.calls.map(\.amount) == [2000])
    try await expectStock(onHand: 10, reserved: 0)
  }

  @Test func onlyTheUntouchedManualOrderCancelsItself() async throws {
    try await shop.send(UpdateManualPayments(enabled: .set(true), cancelAfterSeconds: .set(3600)))
    try await shop.send(PutPromotion(promotionId: "three", kind: .fixed, amounts: ["USD": 100], usageLimit: 3))
    let manual = PaymentMethod(provider: "manual")
    try await shop.send(MarkOrderPaid(orderId: shop.buy(["A": 1], by: manual).id))
    try await shop.send(FulfillOrder(orderId: shop.buy(["A": 2], by: manual).id))
    try await shop.buy(["A": 4], by: manual)

    try await shop.wait(seconds: 3600)

    #expect(try await shop.orders().map(\.status) == [.canceled, .open, .open])
    #expect(try await shop.payments().map(\.status) == [.canceled, .pending, .succeeded])
    #expect(try await shop.cart(["A": 1]).totals.discount == 100)
    try await expectStock(onHand: 8, reserved: 1)
  }

  @Test func theREPLShowsWhatBecameOfAnOrderAndWhyAPaymentFailed() async throws {
    let daemon = try await Daemon()
    try await daemon.sell("A")
    let checkout = try await daemon.checkOut(daemon.cart(["A": 3]))
    await #expect(throws: Problem.self) { try await daemon.pay(checkout, by: .test("declined")) }
    #expect(
      try await daemon.shop(["checkout.get", "checkoutId=\(checkout.id)"]).output.contains(
        /Declined +The test card was declined\./))
    let order = try await daemon.order(of: daemon.pay(checkout))
    let line = order.lines[0].id

    let shown = try await daemon.shop(
      input: """
        order.fulfill orderId=\(order.id) lines.0.lineId=\(line) lines.0.quantity=2 tracking.carrier=DHL tracking.number=42
        order.refund lines.0.lineId=\(line) lines.0.quantity=2 restock=true
        """
    ).output.replacing(/\ +/, with: " ")

    for text in [
      "A \(line) 3 2 0 1", "A \(line) 3 2 2 0", "2 × A ful_", "\n DHL 42 https://www.dhl.com/", "Refunded $20.00",
      "$20.00 succeeded 2 × A, restock",
      "UTC 2 items were sent.",
    ] {
      #expect(shown.contains(text))
    }
  }

  /// The books must balance as well.
  private func expectStock(onHand: Int, reserved: Int, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    let level = try await shop.stock("A")
    #expect([level.onHand, level.reserved] == [onHand, reserved], sourceLocation: sourceLocation)
    #expect(try await shop.system.audit() == [], sourceLocation: sourceLocation)
  }
}
