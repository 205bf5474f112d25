import CoreServicesInterface
import Models
import PaymentsInterface

/// The gateways that this daemon has, and which of them shoppers may choose.
struct Providers {
  private struct NotConfigured: Error, CustomStringConvertible {
    let provider: ProviderID
    var description: String { "This daemon was started without the provider \(provider)." }
  }

  let fixed: [any PaymentGateway]
  let entered: EnteredStripe
  let test: TestGateway

  var outside: [any PaymentGateway] { entered.gateway.map { [$0] + fixed } ?? fixed }

  /// A payment finds its gateway again by id alone.
  func requireDistinctIDs() throws(Problem) {
    var seen: Set<ProviderID> = []
    for gateway in outside where !seen.insert(gateway.provider.id).inserted {
      throw Problem(.internal, "Two payment gateways have the id \(gateway.provider.id).")
    }
  }

  func offered(manual: ManualPayments, onInvoice: Bool = false) -> [any PaymentGateway] {
    let ways: [ManualWay] =
      (manual.enabled ? [.transfer] : []) + (manual.cashOnDelivery == true ? [.cash] : [])
      + (onInvoice ? [.invoice] : [])
    return outside + (ways.isEmpty ? [] : [ManualGateway(ways: ways)]) + (test.isEnabled ? [test] : [])
  }

  /// A provider that is no longer offered still settles the payments that it began.
  func gateway(_ id: ProviderID) throws -> any PaymentGateway {
    guard let gateway = (outside + [ManualGateway(), test]).first(where: { $0.provider.id == id }) else {
      throw NotConfigured(provider: id)
    }
    return gateway
  }

  /// The same, for a caller that has not just read the settings.
  func gateway(_ id: ProviderID, in workflow: any WorkflowContext) async throws -> any PaymentGateway {
    if id == .stripe, entered.canBeEntered { try await workflow.read(entered.refresh) }
    return try gateway(id)
  }

  func isOutside(_ id: ProviderID) -> Bool { outside.contains { $0.provider.id == id } }

  static var usualInstructions: String { say("The shop will tell you how to pay. Please quote your order number.") }

  private static let manualRow: SingleCache<Row?> = SingleCache(owner: "payments")

  func manualSettings(in transaction: any Transaction) throws -> ManualPayments {
    try entered.refresh(in: transaction)
    let database = transaction.database
    let row = try Self.manualRow.value(on: database) { try database.row("SELECT * FROM payments_manual_settings") }
    let (enabled, instructions): (Bool?, String?) = try (row?["enabled"] ?? nil, row?["instructions"] ?? nil)

    var settings: ManualPayments = ManualPayments(
      enabled: enabled ?? fixed.isEmpty,
      instructions: instructions ?? Self.usualInstructions,
      cancelAfterSeconds: try (row?["cancel_after_seconds"] ?? nil) ?? 14 * 86_400)
    if let limit: Int = try row?["unpaid_order_limit"] ?? nil { settings.unpaidOrderLimit = limit }
    if let limit: Int = try row?["unpaid_unit_limit"] ?? nil { settings.unpaidUnitLimit = limit }
    let takesCash: Bool? = try row?["cash_on_delivery"] ?? nil
    settings.cashOnDelivery = takesCash == true
    (settings.iban, settings.accountHolder) = try (row?["iban"] ?? nil, row?["account_holder"] ?? nil)
    return settings
  }

  func getManual(_ request: GetManualPayments, in transaction: any Transaction) throws -> ManualPayments {
    try manualSettings(in: transaction)
  }

  func updateManual(_ request: UpdateManualPayments, in transaction: any Transaction) throws -> ManualPayments {
    let database = transaction.database
    try database.perform("INSERT INTO payments_manual_settings (id) VALUES (1) ON CONFLICT DO NOTHING")
    if let patch = request.enabled {
      try database.perform("UPDATE payments_manual_settings SET enabled = \(patch.value)")
    }
    if let patch = request.instructions {
      try database.perform("UPDATE payments_manual_settings SET instructions = \(patch.value)")
    }
    if let patch = request.cancelAfterSeconds {
      try database.perform("UPDATE payments_manual_settings SET cancel_after_seconds = \(patch.value)")
    }
    if let patch = request.unpaidOrderLimit {
      try database.perform("UPDATE payments_manual_settings SET unpaid_order_limit = \(patch.value)")
    }
    if let patch = request.unpaidUnitLimit {
      try database.perform("UPDATE payments_manual_settings SET unpaid_unit_limit = \(patch.value)")
    }
    if let patch = request.cashOnDelivery {
      try database.perform("UPDATE payments_manual_settings SET cash_on_delivery = \(patch.value)")
    }
    if let patch = request.iban {
      try database.perform("UPDATE payments_manual_settings SET iban = \(patch.value.map(BankTransfers.iban))")
    }
    if let patch = request.accountHolder {
      try database.perform("UPDATE payments_manual_settings SET account_holder = \(patch.value?.trimmed)")
    }
    if case let settings = try manualSettings(in: transaction), settings.iban != nil,
      settings.accountHolder?.isEmpty ?? true
    {
      throw Problem(.invalid, field: "accountHolder", say("is needed too"))
    }
    if request.unpaidOrderLimit != nil || request.unpaidUnitLimit != nil {
      try transaction.clearAlert(kind: UnpaidLimitAlarm.alertKind)
    }
    return try manualSettings(in: transaction)
  }
}
