import Models
import OrdersInterface

/// Something that an admin can do to an order, and the states in which they may.
struct Transition {
  static let markPaid: Transition = Transition(
    done: "marked paid", from: [.open], payments: [.pending, .partiallyPaid])
  static let fulfill: Transition = Transition(done: "fulfilled", from: [.open], payments: paid.union([.pending]))
  static let refund: Transition = Transition(done: "refunded", from: [.open, .completed, .canceled], payments: paid)
  static let cancel: Transition = Transition(done: "cancelled", from: [.open], payments: paid.union([.pending]))
  static let edit: Transition = Transition(done: "edited", from: [.open, .completed], payments: paid.union([.pending]))
  static let `return`: Transition = Transition(done: "returned", from: [.open, .completed], payments: paid)
  static let collect: Transition = Transition(done: "paid", from: [.open], payments: [.partiallyPaid])

  private static let paid: Set<Order.PaymentStatus> = [.paid, .partiallyPaid, .partiallyRefunded, .refunded]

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
  case updated
  case edited(EditID, notifying: Bool)
  case trackingChanged(FulfillmentID, notifying: Bool)
  case shipmentUndone
  case paymentRequested
  case ready
  case paymentReceived(Money)
  case returned(ReturnID, Return.Status)

  var name: String {
    switch self {
    case .placed: OrderPlaced.name
    case .paid: OrderPaid.name
    case .fulfilled: OrderFulfilled.name
    case .refunded: OrderRefunded.name
    case .refundFailed: OrderRefundFailed.name
    case .disputed: OrderDisputed.name
    case .canceled: OrderCanceled.name
    case .updated: OrderUpdated.name
    case .edited: OrderEdited.name
    case .trackingChanged: OrderTrackingChanged.name
    case .shipmentUndone: OrderFulfillmentCanceled.name
    case .ready: OrderReadyForPickup.name
    case .paymentRequested: OrderPaymentRequested.name
    case .paymentReceived: OrderPaymentReceived.name
    case .returned(_, let status): "return.\(status)"
    }
  }
}

extension PlacedOrder {
  init(id: OrderID, draft: OrderDraft, at now: Timestamp) {
    let sale = Sale(
      email: draft.email, shippingAddress: draft.shippingAddress, billingAddress: draft.billingAddress,
      basket: draft.basket, metadata: draft.metadata,
      paymentProvider: draft.payment?.provider, paymentInstructions: draft.payment?.instructions,
      paymentDueAt: draft.payment?.dueAt, customerNote: draft.customerNote, language: draft.language,
      paymentWay: draft.payment?.way)
    self.init(
      id: id, checkoutID: draft.checkoutId, paymentID: draft.payment?.id, placedAt: now, sale: sale,
      customerID: draft.customerId)
    history.note = draft.note
    let cards: [Order.Tender] = draft.giftCards.filter { $0.amount > 0 }.map {
      Order.Tender(
        id: $0.id.rawValue, kind: .giftCard, status: .paid, amount: $0.amount, lastCharacters: $0.lastCharacters)
    }
    if !cards.isEmpty { history.tenders = cards }
    note(.placed, say("Placed for \(format(sale.basket.totals.total))."), at: now)
    if draft.payment?.isPaid ?? true { receivePayment(at: now) }
  }

  /// Returns the id of its refund's first record, if it has anything to give back.
  @discardableResult
  mutating func cancel(because detail: String, reason: String? = nil, on occasion: Occasion) -> RefundID? {
    guard !history.isCanceled else { return nil }
    history.isCanceled = true
    history.tenders?.removeAll(where: \.isAwaited)
    note(.canceled, detail, reason: reason, at: occasion.now)
    return refundTheRest(reason: reason, on: occasion)
  }

  mutating func record(_ dispute: Dispute, at now: Timestamp) {
    guard !history.disputes.contains(dispute) else { return }
    history.disputes = history.disputes.filter { $0.reference != dispute.reference } + [dispute]
    note(.disputed, say("A dispute of \(format(dispute.amount)) has the status \(dispute.status)."), at: now)
  }

  mutating func note(_ item: News, _ detail: String, reason: String? = nil, at now: Timestamp) {
    news.append(item)
    history.timeline.append(History.Entry(type: item.name, detail: detail, at: now, reason: reason?.unlessBlank))
  }
}
