import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import Testing

struct TransitionTests {
  let shop: OrdersBench

  init() async throws { shop = try await OrdersBench() }

  /// Each row is how an order got where it is, its state, and what markPaid, fulfill, refund and cancel then make of it.
  @Test(
    arguments: [
      (
        "", "open pending unfulfilled",
        ["open paid unfulfilled", "open pending fulfilled", nil, "canceled failed unfulfilled"]
      ),
      (
        "part", "open pending partial", ["open paid partial", "open pending fulfilled", nil, "canceled failed partial"]
      ),
      ("fulfill", "open pending fulfilled", ["completed paid fulfilled", nil, nil, "canceled failed fulfilled"]),
      (
        "pay", "open paid unfulfilled",
        [nil, "completed paid fulfilled", "open partiallyRefunded unfulfilled", "canceled refunded unfulfilled"]
      ),
      (
        "pay part", "open paid partial",
        [nil, "completed paid fulfilled", "open partiallyRefunded partial", "canceled refunded partial"]
      ),
      (
        "pay refund", "open partiallyRefunded unfulfilled",
        [
          nil, "completed partiallyRefunded fulfilled", "open partiallyRefunded unfulfilled",
          "canceled refunded unfulfilled",
        ]
      ),
      (
        "pay refundAll", "open refunded unfulfilled",
        [nil, "completed refunded fulfilled", "invalid", "canceled refunded unfulfilled"]
      ),
      ("pay fulfill", "completed paid fulfilled", [nil, nil, "completed partiallyRefunded fulfilled", nil]),
      ("cancel", "canceled failed unfulfilled", [nil, nil, nil, nil]),
      ("pay cancel", "canceled refunded unfulfilled", [nil, nil, "invalid", nil]),
    ] as [(String, String, [String?])])
  func eachActionFromEachState(path: String, state: String, results: [String?]) async throws {
    for (action, result) in zip(["pay", "fulfill", "refund", "cancel"], results) {
      var order = try await shop.place(isPaid: false)
      for step in path.split(separator: " ") { order = try await take(String(step), order.id) }
      #expect(order.state == state)
      do {
        let after = try await take(action, order.id)
        #expect(after.state == result, "\(action)")
      } catch let problem as Problem {
        #expect(problem.code.rawValue == result ?? "invalid_state", "\(action)")
        #expect(try await shop.get(order.id) == order)
      }
    }
  }

  @Test func refusalsSayWhyAndOnlyAdminsGetThatFar() async throws {
    let id = try await shop.place(isPaid: false).id
    func check(_ request: (OrderID) -> some Request, _ detail: String) async throws {
      #expect(try await shop.bench.refusal(of: request(id)).detail == "The order cannot be \(detail).")
      #expect(try await shop.bench.refusal(of: request(id), as: .guest).code == .unauthorized)
      #expect(try await shop.bench.refusal(of: request("ord_none")).code == .notFound)
    }

    try await check({ RefundOrder(orderId: $0, amount: 1) }, "refunded, because its payment status is pending")
    try await shop.send(FulfillOrder(orderId: id))
    try await check({ FulfillOrder(orderId: $0) }, "fulfilled, because nothing is left to send")
    try await shop.send(MarkOrderPaid(orderId: id))
    try await check({ MarkOrderPaid(orderId: $0) }, "marked paid, because its status is completed")
    try await check({ CancelOrder(orderId: $0) }, "cancelled, because its status is completed")
  }

  @Test func anOrderIsSentInPartsEachWithItsTracking() async throws {
    let id = try await shop.place().id
    let events = shop.bench.record(OrderFulfilled.self)
    let tracking = Order.Tracking(carrier: "DHL", number: "42", url: "https://dhl.example/42")

    let first = try await shop.send(FulfillOrder(orderId: id, lines: [.mugs(1), .mugs(1)], tracking: tracking))
    #expect(
      try await shop.fault(in: FulfillOrder(orderId: id, lines: [.mugs(1), .mugs(1)]))
        == "lines[1].quantity is more than the 1 left to fulfil")
    #expect(
      try await shop.fault(in: FulfillOrder(orderId: id, lines: [.init(lineId: "hats", quantity: 1)]))
        == "lines[0].lineId is not a line of this order")
    for lines in [[], [Order.Units.mugs(0)], [.mugs(.max), .mugs(.max)]] {
      #expect(try await shop.fault(in: FulfillOrder(orderId: id, lines: lines)) != nil)
    }
    #expect(
      try await shop.fault(in: FulfillOrder(orderId: id, tracking: .init(url: "javascript:alert(1)")))?.hasPrefix(
        "tracking.url") == true)
    let last = try await shop.send(FulfillOrder(orderId: id))

    #expect(first.lines.map { [$0.fulfilledQuantity, $0.unfulfilledQuantity] } == [[2, 1], [0, 1]])
    #expect(last.fulfillments.map(\.lines) == [[.mugs(2)], [.mugs(1), .tee]])
    #expect(last.fulfillments.map(\.tracking) == [tracking, nil])
    #expect(events.values.map(\.fulfillment) == last.fulfillments)
    #expect(events.values.map(\.order) == [first, last])
    #expect(
      shop.stock == [
        ["mug": .init(released: 2, onHand: -2)],
        ["mug": .init(released: 1, onHand: -1), "tee": .init(released: 1, onHand: -1)],
      ])
  }

  @Test func racingShipmentsSendEachUnitOnce() async throws {
    let id = try await shop.place().id

    let results = await concurrently(10) { _ in try await shop.send(FulfillOrder(orderId: id, lines: [.mugs(1)])) }

    #expect(results.compactMap(\.problemCode) == Array(repeating: .invalid, count: 7))
    #expect(try await shop.get(id).lines[0].fulfilledQuantity == 3)
  }

  @Test func theTimelineAndTheEventsTellTheSameStory() async throws {
    let start = shop.bench.clock.now
    let id = try await shop.place(isPaid: false).id
    for step in ["pay", "part", "refund", "cancel"] {
      shop.bench.clock.advance(seconds: 60)
      try await take(step, id)
    }

    let timeline = try await shop.get(id).timeline
    #expect(
      shop.published == ["placed", "paid", "fulfilled", "refunded", "canceled", "refunded"].map { "order.\($0)" })
    #expect(timeline.map(\.type) == shop.published)
    #expect(timeline.map(\.createdAt) == [0, 60, 120, 180, 240, 240].map { start.adding(seconds: $0) })
    #expect(
      timeline.map(\.detail) == [
        "Placed for $57.40.", "$57.40 was paid.", "1 item was sent.", "$1.00 was refunded.", "Cancelled by the shop.",
        "$56.40 was refunded.",
      ])
    #expect(shop.stock.last == ["mug": .init(released: 2), "tee": .init(released: 1)])
  }

  @Test func anUnpaidOrderCancelsItselfWhenItFallsDue() async throws {
    let order = try await shop.place(isPaid: false, dueIn: 600)
    #expect(order.paymentDueAt == shop.bench.clock.now.adding(seconds: 600))
    try await shop.bench.runDueJobs(afterSeconds: 599)
    #expect(try await shop.get(order.id) == order)

    try await shop.bench.runDueJobs(afterSeconds: 1)

    let after = try await shop.get(order.id)
    #expect(after.state == "canceled failed unfulfilled")
    #expect(after.timeline.last?.detail == "Cancelled, since it was not paid in time.")
    #expect(after.paymentDueAt == nil && after.paymentInstructions == nil)
    #expect(shop.payments.onAbandon.calls == ["pay_1"])
    #expect(shop.stock == [["mug": .init(released: 3), "tee": .init(released: 1)]])
  }

  @Test(arguments: ["pay", "part", "cancel"])
  func itDoesNotOnceSomethingHasHappened(step: String) async throws {
    let order = try await take(step, shop.place(isPaid: false, dueIn: 600).id)

    try await shop.bench.runDueJobs(afterSeconds: 600)
    // A job that was already running when it was called off.
    try await shop.bench.send(CancelUnpaidOrder(orderId: order.id), as: .system)

    #expect(order.paymentDueAt == nil)
    #expect(try await shop.get(order.id) == order)
  }

  @Test func aFailedPaymentCancelsAndMoneyAfterThatShipsNothing() async throws {
    let order = try await shop.place(isPaid: false)

    #expect(try await shop.hear(PaymentChanged(.declined), about: order).state == "canceled failed unfulfilled")
    let late = try await shop.hear(PaymentChanged(.succeeded), about: order)

    #expect(late.state == "canceled paid unfulfilled")
    #expect(late.timeline.last?.detail == "$57.40 came after the cancellation.")
    #expect(shop.published == ["order.placed", "order.canceled"])
    #expect(shop.stock.count == 1)
  }

  @Test func aDisputeIsNewsOnlyWhenItChanges() async throws {
    let order = try await shop.place()

    for status in ["needs_response", "needs_response", "won"] {
      try await shop.hear(
        DisputeReported(paymentId: "pay_1", dispute: Dispute(reference: "dp", amount: 5740, status: status)),
        about: order)
    }

    #expect(try await shop.get(order.id).disputes.map(\.status) == ["won"])
    #expect(shop.published.dropFirst(2) == ["order.disputed", "order.disputed"])
  }

  @discardableResult
  private func take(_ step: String, _ id: OrderID) async throws -> Order {
    switch step {
    case "pay": try await shop.send(MarkOrderPaid(orderId: id))
    case "part": try await shop.send(FulfillOrder(orderId: id, lines: [.mugs(1)]))
    case "fulfill": try await shop.send(FulfillOrder(orderId: id))
    case "refund": try await shop.send(RefundOrder(orderId: id, amount: 100))
    case "refundAll": try await shop.send(RefundOrder(orderId: id, amount: 5740))
    default: try await shop.send(CancelOrder(orderId: id))
    }
  }
}
