import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import Testing

struct OrderAlertTests {
  let shop: OrdersBench
  let raised: Recording<AlertRaised>
  let cleared: Recording<AlertCleared>

  init() async throws {
    shop = try await OrdersBench()
    (raised, cleared) = (shop.bench.record(AlertRaised.self), shop.bench.record(AlertCleared.self))
  }

  @Test func aFailedRefundIsAnAlertUntilItsMoneyHasGoneBack() async throws {
    let failures = shop.bench.record(OrderRefundFailed.self)
    let order = try await shop.send(RefundOrder(orderId: shop.place().id, amount: 1000))
    try await shop.report(.failed, of: order)
    shop.answerRefunds(.failed)
    _ = try await shop.bench.refusal(of: RefundOrder(orderId: order.id, amount: 1000))
    #expect(failures.values.map(\.wasAccepted) == [true, false])
    #expect(raised.values.map(\.alert.id) == Array(repeating: "refund.\(order.id)", count: 2))
    #expect(raised.values.last?.alert.summary == "A refund of $10.00 for order #1001 has failed.")
    #expect(raised.values.last?.alert.link == "/admin/orders/\(order.id)")

    shop.answerRefunds(.succeeded)
    try await shop.send(RefundOrder(orderId: order.id, amount: 400))
    #expect(cleared.values.isEmpty)
    try await shop.send(RefundOrder(orderId: order.id, amount: 600))
    #expect(cleared.values.map(\.alertId) == ["refund.\(order.id)"])
  }

  @Test(arguments: [["needs_response", "under_review"], ["warning_needs_response", "warning_closed"], ["lost"]])
  func aDisputeIsAnAlertFromItsOpeningUntilItIsAnswered(statuses: [String]) async throws {
    let order = try await shop.place()
    for status in statuses {
      let dispute = Dispute(reference: "dp", amount: 5740, status: status)
      for _ in 1...2 { try await shop.hear(DisputeReported(paymentId: "pay_1", dispute: dispute), about: order) }
    }
    #expect(raised.values.map(\.alert.summary) == ["The buyer's bank disputes $57.40 of order #1001."])
    #expect(cleared.values.map(\.alertId) == statuses.dropFirst().map { _ in "dispute.\(order.id)" })
  }

  @Test func aPaymentSaysWhetherItWasAwaited() async throws {
    let payments = shop.bench.record(OrderPaid.self)
    _ = try await shop.place()
    try await shop.send(MarkOrderPaid(orderId: shop.place(isPaid: false).id))
    #expect(payments.values.map(\.wasAwaited) == [false, true])
  }
}
