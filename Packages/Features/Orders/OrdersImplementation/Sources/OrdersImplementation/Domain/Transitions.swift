import Models
import OrdersInterface

/// Something that an admin can do to an order, and the states in which they may.
struct Transition {
  static let markPaid: Transition = Transition(done: "marked paid", from: [.open], payments: [.pending])
  static let fulfill: Transition = Transition(
    done: "fulfilled", from: [.open], payments: [.pending, .paid, .partiallyRefunded, .refunded])
  static let refund: Transition = Transition(
    done: "refunded", from: [.open, .completed, .canceled], payments: [.paid, .partiallyRefunded, .refunded])
  static let cancel: Transition = Transition(
    done: "cancelled", from: [.open], payments: [.pending, .paid, .partiallyRefunded, .refunded])

  let done: String
  let from: Set<Order.Status>
  let payments: Set<Order.PaymentStatus>

  func require(of order: PlacedOrder) throws(OrdersError) {
    guard from.contains(order.status) else {
      throw .notAllowed(action: done, reason: say("its status is \(order.status)"))
    }
    guard payments.contains(order.paymentStatus) else {
      throw .notAllowed(action: done, reason: say("its payment status is \(order.paymentStatus)"))
    }
  }
}

/// A change to an order, which becomes a timeline entry and an event.
enum News: Equatable {
  case placed
  case paid
  case fulfilled(FulfillmentID)
  case refunded(RefundID)
  case refundFailed(RefundID)
  case disputed
  case canceled

  var name: String {
    switch self {
    case .placed: OrderPlaced.name
    case .paid: OrderPaid.name
    case .fulfilled: OrderFulfilled.name
    case .refunded: OrderRefunded.name
    case .refundFailed: OrderRefundFailed.name
    case .disputed: OrderDisputed.name
    case .canceled: OrderCanceled.name
    }
  }
}

extension PlacedOrder {
  init(id: OrderID, draft: OrderDraft, at now: Timestamp) {
    let sale = Sale(
      email: draft.email, shippingAddress: draft.shippingAddress, billingAddress: draft.billingAddress,
      basket: draft.basket, metadata: draft.metadata,
      paymentProvider: draft.payment?.provider, paymentInstructions: draft.payment?.instructions,
      paymentDueAt: draft.payment?.dueAt, customerNote: draft.customerNote, language: draft.language)
    self.init(
      id: id, checkoutID: draft.checkoutId, paymentID: draft.payment?.id, placedAt: now, sale: sale,
      customerID: draft.customerId)
    note(.placed, say("Placed for \(format(sale.basket.totals.total))."), at: now)
    if draft.payment?.isPaid ?? true { receivePayment(at: now) }
  }

  mutating func receivePayment(at now: Timestamp) {
    guard !history.isPaid else { return }
    history.isPaid = true
    // The money of a cancelled order goes straight back, and must not make anyone ship it.
    guard !history.isCanceled else {
      return history.timeline.append(
        History.Entry(type: "order.paidLate", detail: say("\(format(paid)) came after the cancellation."), at: now))
    }
    note(.paid, say("\(format(paid)) was paid."), at: now)
  }

  mutating func cancel(because reason: String, at now: Timestamp) {
    guard !history.isCanceled else { return }
    history.isCanceled = true
    note(.canceled, reason, at: now)
  }

  mutating func fulfill(_ request: FulfillOrder, as id: FulfillmentID, at now: Timestamp) throws(OrdersError) {
    try Transition.fulfill.require(of: self)
    let left = tallies.mapValues(\.toSend)
    let quantities =
      if let lines = request.lines { try Self.sum(lines, within: left, say("left to fulfil")) } else {
        left.filter { $0.value > 0 }
      }
    guard !quantities.isEmpty else {
      throw .notAllowed(action: Transition.fulfill.done, reason: say("nothing is left to send"))
    }
    let tracking = request.tracking
    history.shipments.append(
      History.Shipment(
        id: id, quantities: quantities, carrier: tracking?.carrier, trackingNumber: tracking?.number,
        trackingURL: tracking?.url, at: now))
    let units = quantities.values.reduce(0, +)
    note(.fulfilled(id), units == 1 ? say("1 item was sent.") : say("\(units) items were sent."), at: now)
  }

  mutating func record(_ dispute: Dispute, at now: Timestamp) {
    guard !history.disputes.contains(dispute) else { return }
    history.disputes = history.disputes.filter { $0.reference != dispute.reference } + [dispute]
    note(.disputed, say("A dispute of \(format(dispute.amount)) has the status \(dispute.status)."), at: now)
  }

  mutating func note(_ item: News, _ detail: String, at now: Timestamp) {
    news.append(item)
    history.timeline.append(History.Entry(type: item.name, detail: detail, at: now))
  }

  func format(_ amount: Money) -> String { sale.basket.currency.format(amount) }

  /// Adds up a request's units by line, so that naming a line twice gets no more than there is.
  static func sum(_ units: [Order.Units], within limits: [LineID: Int], _ what: String) throws(OrdersError) -> [LineID:
    Int]
  {
    var sums: [LineID: Int] = [:]
    for (index, unit) in units.enumerated() {
      guard let limit = limits[unit.lineId] else {
        throw .invalid(field: "lines[\(index)].lineId", reason: say("is not a line of this order"))
      }
      sums[unit.lineId, default: 0] += unit.quantity
      guard sums[unit.lineId, default: 0] <= limit else {
        throw .invalid(field: "lines[\(index)].quantity", reason: say("is more than the \(limit) \(what)"))
      }
    }
    return sums
  }
}
