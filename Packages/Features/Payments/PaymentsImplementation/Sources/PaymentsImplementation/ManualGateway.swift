import Models
import PaymentsInterface

extension ProviderID {
  static let manual: ProviderID = "manual"
}

/// The order is placed at once, and waits for an admin to mark it paid.
struct ManualGateway: PaymentGateway {
  let provider: PaymentProvider

  init(ways: [ManualWay] = []) { provider = PaymentProvider(id: .manual, ways: ways) }

  /// The way goes into the reference, unless it is a transfer.
  static func way(of reference: String?) -> ManualWay {
    ManualWay.known.first { reference?.hasPrefix("\($0)_") == true } ?? .transfer
  }

  func accept(_ charge: Charge, by method: PaymentMethod) throws -> String? {
    let ways: [ManualWay] = provider.ways ?? []
    guard method.token.map({ ways.contains(ManualWay(rawValue: $0)) }) ?? !ways.isEmpty else {
      throw PaymentsError.unacceptable(
        field: "payment.token", reason: say("must be one of: \(ways.map(\.rawValue).joined(separator: ", "))"))
    }
    return prepare(charge, by: method)
  }

  func prepare(_ charge: Charge, by method: PaymentMethod) -> String {
    let way: ManualWay? = method.token.map(ManualWay.init(rawValue:)) ?? provider.ways?.first
    return way.flatMap { $0 == .transfer ? nil : "\($0)_\(charge.id)" } ?? charge.id.rawValue
  }
  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) -> ChargeOutcome { .pending }
  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) -> ChargeOutcome { .pending }
  func cancel(_ charge: Charge, reference: String) -> ChargeOutcome { .canceled }

  /// The merchant sends the money; the shop only keeps the record.
  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) -> RefundOutcome {
    RefundOutcome(status: .succeeded)
  }
}
