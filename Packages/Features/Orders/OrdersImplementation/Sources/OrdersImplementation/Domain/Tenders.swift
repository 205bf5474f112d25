import Models
import OrdersInterface
import PaymentsInterface

/// An order's money. What the buyer has got is its value, and the balance is the gap between that and the money kept.
extension PlacedOrder {
  /// Gift cards, the checkout's payment, and then those of balances.
  var tenders: [Order.Tender] {
    let others: [Order.Tender] = history.tenders ?? []
    let cards: [Order.Tender] = others.filter { $0.kind == .giftCard }
    let own: Order.Tender? = paymentID.map {
      Order.Tender(
        id: $0.rawValue, kind: .payment, status: history.isPaid ? .paid : history.isCanceled ? .failed : .pending,
        amount: history.paymentAmount ?? sale.basket.totals.total - cards.total(of: \.amount),
        provider: sale.paymentProvider,
        instructions: history.isPaid || history.isCanceled ? nil : sale.paymentInstructions)
    }
    return cards + (own.map { [$0] } ?? []) + others.filter { $0.kind == .payment }
  }

  var paid: Money {
    guard history.tenders != nil || history.paymentAmount != nil else {
      return history.isPaid ? sale.basket.totals.total : 0
    }
    return tenders.filter { $0.status == .paid }.total(of: \.amount)
  }

  var refunded: Money { history.refunds.filter(\.status.isAccepted).total(of: \.amount) }

  /// What was paid, less every refund that has not failed. Counting those still unanswered keeps racing ones in bounds.
  var refundable: Money { max(0, paid - liveRefunds.total(of: \.amount)) }

  var liveRefunds: [RefundRecord] { history.refunds.filter(\.claimsMoney) }

  /// The live refunds, less the unanswered ones that will fail, since refunds made at the provider left them no room.
  var standingRefunds: [RefundRecord] {
    let live: [RefundRecord] = liveRefunds
    guard live.contains(where: { $0.status == .requested }) else { return live }
    var room: [String?: Money] = tenders.reduce(into: [:]) { $0[$1.id] = $1.amount }
    for refund in live where refund.status.isAccepted { room[tender(of: refund)]? -= refund.amount }
    return live.filter { refund in
      guard refund.status == .requested, let left = room[tender(of: refund)] else { return true }
      if refund.amount <= left { room[tender(of: refund)] = left - refund.amount }
      return refund.amount <= left
    }
  }

  /// The total after edits, less what refunds have taken off it.
  var valueLeft: Money {
    sale.basket.totals.total + edits.total(of: \.change) - standingRefunds.total(of: \.credit.value)
  }

  /// The value left less the money kept.
  var shortfall: Money { valueLeft - kept }

  private var kept: Money { paid - standingRefunds.total(of: \.amount) }

  /// A cancelled order owes its buyer all but what they have spent of the gift cards that it sold.
  var balance: Money { history.isCanceled ? min(0, (soldCards.isEmpty ? 0 : giftValueLeft) - max(0, kept)) : shortfall }

  /// The balance, less what a provider is already collecting. A promise to pay by hand can still be changed.
  var collectible: Money {
    max(0, balance - tenders.filter { $0.isAwaited && !$0.isPromisedByHand }.total(of: \.amount))
  }

  var paymentUnderWay: PaymentID? { history.tenders?.first { $0.status == .underWay }?.paymentID }
  var promisedByHand: Order.Tender? { tenders.first(where: \.isPromisedByHand) }

  /// No amount may move under a buyer who is paying it.
  func requireNoPaymentUnderWay() throws(Problem) {
    guard paymentUnderWay == nil else {
      throw Problem(
        .paymentInProgress, say("The buyer is paying this order's balance. Wait for that, or stop the payment first."))
    }
  }

  /// When a paid tender's money came.
  func arrival(of tender: Order.Tender) -> Timestamp {
    guard tender.kind == .payment else { return placedAt }
    let types: [String] = [OrderPaid.name, OrderPaymentReceived.name, History.Entry.paidLate]
    return history.arrivals?[tender.id] ?? history.timeline.first { types.contains($0.type) }?.at ?? placedAt
  }

  mutating func setAmount(of tender: String, to amount: Money) {
    if let index = history.tenders?.firstIndex(where: { $0.id == tender }) {
      history.tenders?[index].amount = amount
    } else {
      history.paymentAmount = amount
    }
  }

  /// Makes a payment that is promised by hand one for the balance as it now is.
  mutating func fitPromise() {
    guard let promise = promisedByHand, promise.amount != collectible else { return }
    setAmount(of: promise.id, to: collectible)
    history.tenders?.removeAll { $0.isPromisedByHand && $0.amount == 0 }
  }

  /// Of the checkout's own payment.
  mutating func receivePayment(at now: Timestamp) {
    guard !history.isPaid else { return }
    let amount: Money = 0 - paid
    history.isPaid = true
    // The money of a cancelled order goes straight back, and must not make anyone ship it.
    guard !history.isCanceled else {
      return history.timeline.append(
        History.Entry(
          type: History.Entry.paidLate, detail: say("\(format(amount + paid)) came after the cancellation."), at: now))
    }
    guard balance > 0 else { return note(.paid, say("\(format(paid)) was paid."), at: now) }
    history.isShort = true
    note(.paymentReceived(amount + paid), say("\(format(amount + paid)) was paid."), at: now)
  }

  /// Follows a payment of the balance. One that brings no money leaves no trace but in the list of payments.
  mutating func follow(_ payment: Payment, at now: Timestamp) {
    guard let index = history.tenders?.firstIndex(where: { $0.id == payment.id.rawValue && $0.isAwaited }) else {
      return
    }
    switch payment.status {
    case .succeeded:
      history.tenders?[index].status = .paid
      history.arrivals = (history.arrivals ?? [:]).merging([payment.id.rawValue: now]) { $1 }
      history.tenders?[index].instructions = nil
      note(.paymentReceived(payment.amount), say("\(format(payment.amount)) was paid."), at: now)
    case .pending:
      history.tenders?[index].status = .pending
      history.tenders?[index].instructions = payment.instructions
    case .declined, .canceled: history.tenders?.remove(at: index)
    default: break
    }
  }

  mutating func noteIfPaidInFull(at now: Timestamp) {
    guard history.isShort == true, !history.isCanceled, balance <= 0 else { return }
    history.isShort = nil
    note(.paid, say("It is paid in full."), at: now)
  }

  /// Gives the merchant's reason to the first thing that has happened since.
  mutating func explain(_ reason: String?, since earlier: PlacedOrder) {
    guard let index = history.timeline.indices.dropFirst(earlier.history.timeline.count).first else { return }
    history.timeline[index].reason = reason?.unlessBlank
  }
}

extension Order.Tender {
  var paymentID: PaymentID? { kind == .payment ? PaymentID(rawValue: id) : nil }
  var isAwaited: Bool { status == .pending || status == .underWay }
  var isPromisedByHand: Bool { status == .pending && provider == "manual" }
}
