import CoreServicesInterface
import Models
import PaymentsInterface
import Synchronization

/// Tells the merchant that a limit on unpaid orders has refused a shopper. A refusal stores nothing, so it is
/// remembered here until its transaction is over.
final class UnpaidLimitAlarm: Sendable {
  static let alertKind: String = "unpaidLimit"
  /// Anyone can be refused at will, which must not cost a write each time.
  private static let quietSeconds: Int = 3600

  private let state: Mutex<(setting: String?, quietUntil: Timestamp?)> = Mutex((nil, nil))

  func noteRefusal(by setting: String, at now: Timestamp) {
    state.withLock { if now >= $0.quietUntil ?? now { $0 = (setting, now.adding(seconds: Self.quietSeconds)) } }
  }

  func raiseIfDue(in workflow: any WorkflowContext) async {
    guard let setting = state.withLock({ $0.setting.take() }) else { return }
    let alert: Alert = Alert(
      kind: Self.alertKind, summary: say("A shopper's unpaid order was refused by the setting \(setting)."),
      advice: [
        say("If your shoppers order that much, raise unpaidOrderLimit or unpaidUnitLimit in the shop's settings."),
        say("0 is no limit."), say("Behind a proxy, name it in --trusted-proxy, or all shoppers count as one."),
      ].joined(separator: " "))
    try? await workflow.write { try $0.raise(alert) }
  }
}
