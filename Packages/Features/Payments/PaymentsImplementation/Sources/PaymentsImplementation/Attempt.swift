import CoreServicesInterface
import Models
import PaymentsInterface

/// One attempt to pay, as a state machine. Reports may come late, twice or out of order; only forward ones count.
struct Attempt: Equatable {
  var charge: Charge
  let checkoutID: CheckoutID
  let provider: ProviderID
  var reference: String?
  var status: Payment.Status = .open
  /// Set before the provider is asked to cancel. From then on, only its answer to that can make the attempt pending.
  var isBeingCanceled: Bool = false
  /// Nobody is waiting for its money any more, so any that comes goes back.
  var isAbandoned: Bool = false
  /// An admin cancelled it without the provider's word, so the provider is still asked to.
  var isGivenUp: Bool = false
  /// Its checkout or order is waiting, and the provider last said that it has no such payment.
  var isMissing: Bool = false
  /// The sum of its accepted refunds.
  var refunded: Money = 0
  var declineReason: String?
  var instructions: String?
  var dueAt: Timestamp?
  /// When the shop learned that an outside provider had the money.
  var paidAt: Timestamp?
  let createdAt: Timestamp
  /// The order whose balance it pays.
  var orderID: OrderID?

  var id: PaymentID { charge.id }
  var way: ManualWay? { provider == .manual ? ManualGateway.way(of: reference) : nil }
  var isSettled: Bool { [.succeeded, .declined, .canceled].contains(status) }

  /// Whether its checkout is still waiting for it. A pending attempt has an order.
  var isUnderWay: Bool { status == .open || status == .requiresAction }

  /// Whether a checkout or an order is waiting for it.
  var isAwaited: Bool { !isSettled && !isAbandoned }

  /// Whether an admin may end it without the provider's word.
  var mayBeGivenUp: Bool { isUnderWay || (status == .pending && isAbandoned) }

  /// Whether its shopper or its stock is waiting for the provider, rather than the provider for the shopper.
  var isUrgent: Bool { status == .open || (isUnderWay && isBeingCanceled) }

  /// When the provider is asked again, or `nil` if it can have nothing more to say.
  func nextLook(after now: Timestamp, random: any RandomSource) -> Timestamp? {
    let age: Int = (now.milliseconds - createdAt.milliseconds) / 1000
    // Up to a quarter comes off at random, so that payments that began together drift apart.
    func backingOff(upTo longest: Int) -> Timestamp {
      let wait: Int = min(max(15, age / 2), longest) * 1000
      return Timestamp(milliseconds: now.milliseconds + wait - wait * Int(random.bytes(1).first ?? 0) / 1024)
    }
    if isUrgent { return now.adding(seconds: 15) }
    if isUnderWay { return backingOff(upTo: 120) }
    if isGivenUp, age < 30 * 86_400 { return backingOff(upTo: 3600) }
    return isSettled || provider == .manual ? nil : now.adding(seconds: 3600)
  }

  /// With no reference on record nothing can have been confirmed, and once this is committed nothing will be.
  mutating func beginCanceling() {
    guard isUnderWay else { return }
    isBeingCanceled = true
    if reference == nil { status = .canceled }
  }

  mutating func giveUp() {
    guard mayBeGivenUp else { return }
    (status, isGivenUp) = (.canceled, reference != nil)
  }

  mutating func abandon() {
    guard status == .pending else { return }
    isAbandoned = true
    if provider == .manual { status = .canceled }
  }

  mutating func apply(_ outcome: ChargeOutcome, answersCancel: Bool = false) {
    isMissing = false
    if outcome == .succeeded, status == .declined || status == .canceled {
      (status, declineReason, isAbandoned) = (.succeeded, nil, true)
    }
    switch outcome {
    case .succeeded, .declined, .canceled: isGivenUp = false
    case .unconfirmed, .requiresAction, .pending: break
    }
    guard !isSettled else { return }
    switch outcome {
    case .unconfirmed: break
    case .requiresAction: if status == .open { status = .requiresAction }
    case .pending: if answersCancel || !isBeingCanceled { status = .pending }
    case .succeeded: status = .succeeded
    case .declined(let reason): (status, declineReason) = (.declined, reason)
    case .canceled: status = .canceled
    }
  }

  var reply: Payment {
    var payment: Payment = Payment(
      id: id, checkoutId: checkoutID, provider: provider, reference: reference, status: status, amount: charge.amount,
      currency: charge.currency, refunded: refunded, abandoned: isAbandoned, declineReason: declineReason,
      instructions: instructions, dueAt: dueAt, createdAt: createdAt, orderId: orderID)
    payment.way = way
    return payment
  }
}
