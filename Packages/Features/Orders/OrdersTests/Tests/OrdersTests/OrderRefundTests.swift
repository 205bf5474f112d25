import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import Testing

struct OrderRefundTests {
  let shop: OrdersBench
  let order: Order
  var id: OrderID { order.id }

  init() async throws {
    shop = try await OrdersBench()
    order = try await shop.place()
  }

  @Test func unitsAndShippingComeBackAtTheirStoredAmounts() async throws {
    for _ in 1...3 { try await shop.send(RefundOrder(orderId: id, lines: [.mugs(1)])) }
    try await shop.send(RefundOrder(orderId: id, shipping: true))
    let after = try await shop.send(RefundOrder(orderId: id, lines: [.tee]))

    #expect(after.refunds.map(\.amount) == [1063, 1063, 1064, 550, 2000])
    #expect(after.refunds.map(\.tax) == [96, 97, 97, 50, 0])
    #expect(shop.payments.onBeginRefund.calls.map(\.amount) == after.refunds.map(\.amount))
    #expect(after.state == "completed refunded unfulfilled")
    #expect(after.refunded == 5740 && after.totals == order.totals)
  }

  @Test func aPlainAmountCarriesTaxInProportionAndMovesNoStock() async throws {
    try await shop.send(RefundOrder(orderId: id, amount: 1000))
    let after = try await shop.send(RefundOrder(orderId: id, amount: 4740))

    #expect(after.refunds.map(\.tax) == [59, 281])
    #expect(shop.stock == [])
  }

  @Test func theLastOfTheMoneyTakesTheLastOfTheTaxEvenOnAnUntaxedLine() async throws {
    try await shop.send(RefundOrder(orderId: id, amount: 3740))

    #expect(try await shop.send(RefundOrder(orderId: id, lines: [.tee])).refunds.map(\.tax) == [221, 119])
  }

  @Test(arguments: [false, true])
  func unfulfilledUnitsGoFirstAndOnlyFulfilledOnesAreRestocked(restock: Bool) async throws {
    try await shop.send(FulfillOrder(orderId: id, lines: [.mugs(2), .tee]))

    let after = try await shop.send(RefundOrder(orderId: id, lines: [.mugs(2)], restock: restock))

    #expect(shop.stock.last == ["mug": .init(released: 1, onHand: restock ? 1 : 0)])
    #expect(
      after.lines.map { [$0.fulfilledQuantity, $0.refundedQuantity, $0.unfulfilledQuantity] } == [
        [2, 2, 0], [1, 0, 0],
      ])
    #expect(after.state == "completed partiallyRefunded fulfilled")
  }

  @Test func aBadRefundNamesItsFieldAndChangesNothing() async throws {
    try await shop.send(RefundOrder(orderId: id, lines: [.mugs(1)], shipping: true))
    let before = try await shop.send(RefundOrder(orderId: id, amount: 3000))
    let cases = [
      (RefundOrder(orderId: id), "amount is required, unless there are lines or shipping"),
      (RefundOrder(orderId: id, shipping: true, amount: 1), "amount cannot be combined with lines or shipping"),
      (RefundOrder(orderId: id, restock: true, amount: 1), "restock needs lines"),
      (RefundOrder(orderId: id, shipping: true), "shipping has been refunded already"),
      (RefundOrder(orderId: id, lines: [.mugs(2), .mugs(1)]), "lines[1].quantity is more than the 2 left to refund"),
      (RefundOrder(orderId: id, lines: [.tee]), "lines would refund $20.00, but only $11.27 is left"),
      (RefundOrder(orderId: id, amount: 1128), "amount would refund $11.28, but only $11.27 is left"),
    ]

    for (request, fault) in cases { #expect(try await shop.fault(in: request) == fault) }
    for amount in [0, -1, Int.max] {
      #expect(try await shop.fault(in: RefundOrder(orderId: id, amount: Money(amount))) != nil)
    }
    #expect(try await shop.get(id) == before)
  }

  @Test func aFreeLineIsRefundedWithoutAProvider() async throws {
    let line = PricedBasket.Line(
      id: "mugs", variantId: "mug", title: "Mug", quantity: 2, unitPrice: 0, subtotal: 0, total: 0)
    let free = try await shop.place(PricedBasket(market: .default, currency: "USD", lines: [line], totals: Totals()))

    let refunded = try await shop.send(RefundOrder(orderId: free.id, lines: [.mugs(1)]))
    #expect(refunded.refunds.map(\.status) == [.succeeded])
    #expect(refunded.timeline.last?.detail == "A refund was recorded, with no money to give back.")
    #expect(try await shop.send(CancelOrder(orderId: free.id)).status == .canceled)
    #expect(shop.stock == [["mug": .init(released: 1)], ["mug": .init(released: 1)]])
    #expect(shop.payments.onBeginRefund.calls.isEmpty)
  }

  @Test(arguments: [nil, RefundStatus.succeeded])
  func racingRefundsNeverExceedWhatWasPaid(answer: RefundStatus?) async throws {
    shop.answerRefunds(answer)

    let results = await concurrently(20) { _ in try await shop.send(RefundOrder(orderId: id, amount: 1000)) }

    #expect(results.compactMap(\.problemCode) == Array(repeating: .invalid, count: 15))
    #expect(try await shop.get(id).refunds.map(\.amount) == Array(repeating: 1000, count: 5))
  }

  @Test func aRepeatedKeyRefundsOnce() async throws {
    for _ in 1...3 { try await shop.bench.send(RefundOrder(orderId: id, amount: 100), key: "once") }

    #expect(try await shop.get(id).refunded == 100)
  }

  @Test func aRefusedRefundLeavesItsUnitsAndMoneyToBeAskedForAgain() async throws {
    let request = RefundOrder(orderId: id, lines: [.mugs(3)], shipping: true)
    shop.answerRefunds(.failed)

    #expect(try await shop.bench.refusal(of: request).detail == "The provider refused the refund: No funds.")
    #expect(try await shop.get(id).lines == order.lines)
    #expect(shop.stock == [])

    shop.answerRefunds(.succeeded)
    #expect(try await shop.send(request).refunded == 3740)
    #expect(shop.published.dropFirst(2) == ["order.refundFailed", "order.refunded"])
  }

  @Test func anUnansweredRefundKeepsItsUnitsFromBeingSentAndMovesThemOnceAccepted() async throws {
    shop.answerRefunds(nil)
    let waiting = try await shop.send(RefundOrder(orderId: id, lines: [.mugs(2)]))
    #expect(waiting.refunds.map(\.status) == [.requested] && waiting.refunded == 0 && shop.stock == [])
    #expect(try await shop.send(FulfillOrder(orderId: id)).fulfillments.map(\.lines) == [[.mugs(1), .tee]])

    try await shop.report(.pending, of: waiting)
    let after = try await shop.report(.succeeded, of: waiting)

    #expect(after.state == "completed partiallyRefunded fulfilled" && after.refunded == 2126)
    #expect(shop.stock.dropFirst() == [["mug": .init(released: 2)]])
    #expect(shop.published.count { $0 == "order.refunded" } == 1)
  }

  @Test func aRefundThatFailsLaterFreesItsMoneyButNotItsUnits() async throws {
    let after = try await shop.report(.failed, of: shop.send(RefundOrder(orderId: id, lines: [.mugs(3)])))

    #expect(after.state == "open paid unfulfilled" && after.refunded == 0)
    #expect(after.timeline.last?.detail == "A refund of $31.90 failed.")
    #expect(shop.stock == [["mug": .init(released: 3)]])
    #expect(
      try await shop.fault(in: RefundOrder(orderId: id, lines: [.mugs(1)]))
        == "lines[0].quantity is more than the 0 left to refund")
    #expect(try await shop.send(RefundOrder(orderId: id, amount: 5740)).refunded == 5740)
  }

  @Test func aCancellationStandsWhenItsRefundIsRefused() async throws {
    shop.answerRefunds(.failed)
    let canceled = try await shop.send(CancelOrder(orderId: id))
    #expect(canceled.state == "canceled paid unfulfilled")
    #expect(canceled.refunds.map(\.failureReason) == ["No funds."])

    shop.answerRefunds(.succeeded)
    let after = try await shop.send(RefundOrder(orderId: id, lines: [.mugs(3), .tee], shipping: true, restock: true))

    #expect(after.state == "canceled refunded unfulfilled")
    #expect(shop.stock == [["mug": .init(released: 3), "tee": .init(released: 1)]])
  }

  @Test func aRefundMadeAtTheProviderIsTakenIn() async throws {
    let after = try await shop.hear(
      RefundChanged(id: "ref_outside", paymentId: "pay_1", amount: 2870, status: .succeeded), about: order)

    #expect(after.refunds.map { [$0.amount, $0.tax] } == [[2870, 170]])
    #expect(try await shop.fault(in: RefundOrder(orderId: id, amount: 2871)) != nil)
  }
}
