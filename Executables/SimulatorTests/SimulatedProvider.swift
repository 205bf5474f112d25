import Models
import PaymentsInterface

/// A payment provider's own books, which are the truth about money. Like a real one, it knows a repeat only by its key.
@SimulationActor
final class SimulatedProvider {
  enum State: String {
    case prepared, challenged, debiting, paid, declined, canceled
    /// Reported as cancelled, though the bank may yet pay.
    case recalled
  }

  struct Refund {
    /// One made at the dashboard has none.
    let key: RefundID?
    /// One that was refused outright has none.
    let reference: String?
    let amount: Money
    var status: RefundStatus

    var outcome: RefundOutcome { RefundOutcome(reference: reference, status: status) }
  }

  struct Intent {
    let charge: Charge
    var state = State.prepared
    var refunds: [Refund] = []

    var returned: Money { refunds.filter { $0.status != .failed }.map(\.amount).reduce(0, +) }
    var kept: Money { state == .paid ? charge.amount - returned : 0 }
    var hasFailedRefund: Bool { refunds.contains { $0.status == .failed } }

    var outcome: ChargeOutcome {
      switch state {
      case .prepared: .unconfirmed
      case .challenged: .requiresAction(NextAction(type: .confirm, clientSecret: "secret"))
      case .debiting: .pending
      case .paid: .succeeded
      case .declined: .declined(reason: "The bank said no.")
      case .canceled, .recalled: .canceled
      }
    }
  }

  /// An intent's reference is its index.
  private(set) var intents: [Intent] = []
  /// The events that are still to be delivered, each as the payment that it is about.
  var outbox: [PaymentID] = []
  private let chaos: Chaos

  init(chaos: Chaos) { self.chaos = chaos }

  func prepare(_ charge: Charge) -> Int {
    if let known = intents.firstIndex(where: { $0.charge.id == charge.id }) { return known }
    intents.append(Intent(charge: charge))
    return intents.count - 1
  }

  /// The token is the name of the state that the card leads to.
  func confirm(_ index: Int, token: String?) -> ChargeOutcome {
    if intents[index].state == .prepared { move(index, to: token.flatMap(State.init) ?? .declined) }
    return intents[index].outcome
  }

  func cancel(_ index: Int) -> ChargeOutcome {
    switch intents[index].state {
    case .prepared: move(index, to: .canceled)
    case .challenged: move(index, to: chaos.random.pick([.canceled, .recalled]))
    case .debiting where chaos.random.oneIn(3): move(index, to: chaos.random.pick([.canceled, .recalled]))
    default: break
    }
    return intents[index].outcome
  }

  func refund(_ index: Int, amount: Money, key: RefundID) -> RefundOutcome {
    let intent = intents[index]
    if let known = intent.refunds.first(where: { $0.key == key }) { return known.outcome }
    // The shop may not have heard of a dashboard refund, but its own must always fit.
    let own = intent.refunds.filter { $0.key != nil && $0.status != .failed }.map(\.amount).reduce(amount, +)
    chaos.journal.require(
      intent.state == .paid && own <= intent.charge.amount,
      "the shop asked for \(own) back from \(intent.charge.id), which is \(intent.state) for \(intent.charge.amount)")
    let isRefused = amount > intent.kept || (!chaos.isCalm && chaos.random.oneIn(12))
    return add(amount, key: key, status: isRefused ? .failed : chaos.random.pick([.succeeded, .pending]), to: index)
  }

  func refundAtDashboard(_ index: Int, amount: Money) {
    chaos.journal.note("dashboard refund")
    _ = add(amount, key: nil, status: chaos.random.pick([.succeeded, .pending]), to: index)
  }

  /// A shopper answers a challenge, or a bank settles a debit or a refund.
  func settleSomething() {
    let open = intents.indices.filter { index in
      [.challenged, .debiting, .recalled].contains(intents[index].state)
        || intents[index].refunds.contains { $0.status == .pending }
    }
    if !open.isEmpty { settle(chaos.random.pick(open)) }
  }

  func settle(_ index: Int) {
    switch intents[index].state {
    case .challenged: move(index, to: chaos.random.pick([.paid, .paid, .paid, .debiting, .declined]))
    case .debiting: move(index, to: chaos.random.pick([.paid, .paid, .declined]))
    case .recalled: move(index, to: .paid)
    default:
      for position in intents[index].refunds.indices where intents[index].refunds[position].status == .pending {
        let status: RefundStatus = !chaos.isCalm && chaos.random.oneIn(4) ? .failed : .succeeded
        intents[index].refunds[position].status = status
        announce(index, "pending refund \(status)", mayBeLost: true)
      }
    }
  }

  /// Something that the shop has no reason to ask about: a refund at the dashboard, or one that bounces.
  func surprise() {
    let paid = intents.indices.filter { intents[$0].state == .paid }
    guard !paid.isEmpty else { return }
    let index = chaos.random.pick(paid.suffix(6))
    if let position = intents[index].refunds.firstIndex(where: { $0.status == .succeeded }), chaos.random.oneIn(2) {
      intents[index].refunds[position].status = .failed
      announce(index, "refund bounced", mayBeLost: false)
    } else if case let kept = intents[index].kept.minorUnits, kept > 0 {
      refundAtDashboard(index, amount: Money(chaos.random.pick([kept, chaos.random.int(in: 1...kept)])))
    }
  }

  private func add(_ amount: Money, key: RefundID?, status: RefundStatus, to index: Int) -> RefundOutcome {
    let reference = status == .failed ? nil : "re_\(index)_\(intents[index].refunds.count)"
    let refund = Refund(key: key, reference: reference, amount: amount, status: status)
    intents[index].refunds.append(refund)
    announce(index, "refund \(status)", mayBeLost: key != nil)
    return refund.outcome
  }

  private func move(_ index: Int, to state: State) {
    let isLate = intents[index].state == .recalled
    intents[index].state = state
    announce(index, isLate ? "late money" : "charge \(state)", mayBeLost: !isLate)
  }

  /// An event is lost for good only where the shop is bound to ask. Any other is sent until it is acknowledged.
  private func announce(_ index: Int, _ news: String, mayBeLost: Bool) {
    chaos.journal.note(news, "\(intents[index].charge.id) keeps \(intents[index].kept)")
    if mayBeLost, chaos.random.oneIn(2) { return chaos.journal.note("event lost") }
    outbox.append(intents[index].charge.id)
  }
}
