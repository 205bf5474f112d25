import CoreServicesInterface
import InvoicesInterface
import Models

/// Keeps the settings, and refuses those with which no invoice could be made.
struct SettingsService {
  private static let stored: SingleCache<InvoiceSettings> = SingleCache(owner: "invoices")

  let printer: (any PDFPrinter)?

  static func settings(in transaction: any Transaction) throws -> InvoiceSettings {
    try stored.value(on: transaction.database) {
      try transaction.database.row("SELECT settings FROM invoices_settings")?[json: "settings"]
        ?? InvoiceSettings(enabled: false, prefix: "", firstNumber: 1, retentionYears: 10)
    }
  }

  func get(_ request: GetInvoiceSettings, in transaction: any Transaction) throws -> InvoiceSettings {
    try Self.settings(in: transaction)
  }

  func update(_ request: UpdateInvoiceSettings, in transaction: any Transaction) throws -> InvoiceSettings {
    let table: InvoiceTable = try InvoiceTable(locking: transaction)
    var settings: InvoiceSettings = try Self.settings(in: transaction)
    if let number = request.firstNumber, number != settings.firstNumber {
      guard try table.last() == nil else {
        throw Problem(.invalidState, field: "firstNumber", say("cannot change once an invoice has been issued"))
      }
      settings.firstNumber = number
    }
    if let prefix = request.prefix { settings.prefix = prefix.value?.trimmed ?? "" }
    // Or RE-1 and 1 would be the number that RE- and 11 has been.
    guard settings.prefix.last?.isNumber != true else {
      throw Problem(.invalid, field: "prefix", say("must not end in a digit"))
    }
    if let seller = request.seller { settings.seller = try Self.complete(seller) }
    if let footer = request.footer { settings.footer = footer.value?.nonEmpty }
    if let note = request.untaxedNote { settings.untaxedNote = note.value?.nonEmpty }
    settings.retentionYears = request.retentionYears ?? settings.retentionYears
    if request.enabled == true, !settings.enabled { try requireReady(settings) }
    settings.enabled = request.enabled ?? settings.enabled
    try transaction.database.perform(
      """
      INSERT INTO invoices_settings (id, settings) VALUES (1, \(json: settings))
      ON CONFLICT (id) DO UPDATE SET settings = excluded.settings
      """)
    return settings
  }

  private func requireReady(_ settings: InvoiceSettings) throws(Problem) {
    guard settings.seller != nil else { throw Problem(.invalid, field: "seller", say("is required")) }
    guard printer?.isReady == true else {
      throw Problem(.invalidState, say("PDF files need the package librsvg2-bin. Install it, and try again."))
    }
  }

  private static func complete(_ given: Seller) throws(Problem) -> Seller {
    var seller: Seller = given
    (seller.vatId, seller.taxNumber) = (given.vatId?.nonEmpty.map(VATID.normalized), given.taxNumber?.nonEmpty)
    for (field, text) in [
      ("name", seller.name), ("address.line1", seller.address.line1), ("address.city", seller.address.city),
    ]
    where text.nonEmpty == nil { throw Problem(.invalid, field: "seller.\(field)", say("is required")) }
    guard seller.vatId != nil || seller.taxNumber != nil else {
      throw Problem(.invalid, field: "seller.vatId", say("is required, unless there is a tax number"))
    }
    guard seller.vatId.map({ VATID.country(of: $0) != nil }) ?? true else {
      throw Problem(.invalid, field: "seller.vatId", VATID.expectation)
    }
    return seller
  }
}
