import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface
import PaymentsInterface
import StoreInterface

/// Issues one order's documents, under the lock of the series. A number is taken in the transaction that stores its
/// document, so none is lost or used twice.
struct Issuer {
  private typealias Change = InvoiceRecord.Change

  let order: Order
  let settings: InvoiceSettings
  private let journal: [GetOrderJournal.Entry]
  private let reckoning: Reckoning
  private let store: any StoreUseCase
  private let transaction: any Transaction
  private var records: [InvoiceRecord]

  init(_ id: OrderID, store: any StoreUseCase, in transaction: any Transaction) throws {
    records = try InvoiceTable(locking: transaction).records(of: id)
    settings = try SettingsService.settings(in: transaction)
    (order, journal) = try (transaction.send(GetOrder(orderId: id)), transaction.send(GetOrderJournal(orderId: id)))
    reckoning = Reckoning(journal: journal, pricesIncludeTax: order.pricesIncludeTax)
    (self.store, self.transaction) = (store, transaction)
  }

  /// The invoice that corrections cite.
  var standing: InvoiceRecord? { records.last { $0.invoice.kind == .invoice } }
  var isErased: Bool { order.email.isEmpty && order.customerId != nil }

  /// The entries that the documents so far account for.
  private var covered: [Change] {
    records.flatMap(\.changes).reduce(into: []) { covered, change in
      if change.isUndone { covered.removeAll { $0.entry == change.entry } } else { covered.append(change) }
    }
  }

  /// For the entries that are named, or else for all.
  @discardableResult
  mutating func issueInvoice(for sale: Order, covering ids: [String]?) throws -> Invoice {
    let parties: Paper.Parties = Paper.Parties(
      email: sale.email, business: sale.business, billTo: sale.billingAddress, shipTo: sale.shippingAddress,
      language: sale.language, country: sale.pickup?.address.country ?? settings.seller?.address.country ?? "DE",
      collector: sale.pickup?.collector)
    let entries: [GetOrderJournal.Entry] = journal.filter { ids?.contains($0.id) ?? true }
    return try issue(
      .invoice, entries.map(change), to: parties, paid: ids == nil ? sale.paid - sale.refunded : sale.paid, for: sale)
  }

  mutating func issueCorrections() throws {
    guard let parties = standing?.parties else { return }
    // A refund that fails after it was accepted leaves the journal.
    for gone in covered where !journal.contains(where: { $0.id == gone.entry }) {
      try issue(.correction, [Self.undoing(gone)], to: parties)
    }
    let known: Set<String> = Set(covered.map(\.entry))
    var rest: [GetOrderJournal.Entry] = journal.filter { !known.contains($0.id) }
    while let group = rest.first?.group {
      let changes: [Change] = rest.filter { $0.group == group }.map(change)
      rest.removeAll { $0.group == group }
      if !changes.flatMap(\.rows).merged.isEmpty { try issue(.correction, changes, to: parties) }
    }
  }

  mutating func cancelStanding() throws {
    guard let parties = standing?.parties else { return }
    try issue(.correction, covered.map(Self.undoing), to: parties)
  }

  private func change(for entry: GetOrderJournal.Entry) -> Change {
    Change(entry: entry.id, rows: reckoning.rows(of: entry))
  }

  private static func undoing(_ change: Change) -> Change {
    Change(entry: change.entry, rows: change.rows.map(\.negated), isUndone: true)
  }

  @discardableResult
  private mutating func issue(
    _ kind: Invoice.Kind, _ changes: [Change], to parties: Paper.Parties, paid: Money = 0, for sale: Order? = nil
  )
    throws -> Invoice
  {
    guard let seller = settings.seller else { throw Problem(.invalidState, say("Invoices are switched off.")) }
    let table: InvoiceTable = InvoiceTable(transaction)
    let last: (sequence: Int, issuedAt: Timestamp)? = try table.last()
    // Another daemon's clock may be ahead, and dates must not fall as numbers rise.
    let (sequence, now): (Int, Timestamp) = (
      (last?.sequence ?? 0) + 1, max(transaction.now, last?.issuedAt ?? transaction.now)
    )
    var rows: [InvoiceRow] = changes.flatMap(\.rows).merged
    if rows.isEmpty { rows = [InvoiceRow(subject: .other, quantity: 1, net: 0)] }
    let corrected: Invoice? = kind == .correction ? standing?.invoice : nil
    let invoice: Invoice = Invoice(
      id: transaction.newID(), number: "\(settings.prefix)\(settings.firstNumber + sequence - 1)", kind: kind,
      orderId: order.id, orderNumber: order.number, issuedAt: now, corrects: corrected?.number,
      currency: order.currency,
      total: rows.gross.minorUnits, tax: rows.tax.minorUnits, isForgotten: false)
    let record: InvoiceRecord = InvoiceRecord(sequence: sequence, invoice: invoice, changes: changes, parties: parties)

    try RenderContext.$current.withValue(store.renderContext(for: parties.language, in: transaction)) {
      let paper: Paper = Paper(
        invoice: invoice, corrected: corrected, seller: seller, settings: settings, parties: parties,
        rows: kind == .correction && rows.gross < 0 ? rows.map(\.negated) : rows,
        suppliedAt: order.fulfillments.first?.createdAt ?? corrected?.issuedAt ?? now,
        paid: max(0, min(paid, rows.gross)),
        dueAt: kind == .invoice ? sale?.paymentDueAt : nil, instructions: order.paymentInstructions.map(translate),
        account: order.paymentInstructions == nil
          ? GetTransfer.Account() : try transaction.send(GetTransfer(orderId: order.id)),
        isCancellation: changes.contains { $0.entry == "sale" && $0.isUndone })
      try table.insert(
        record, as: paper, of: order.customerId, isErased: isErased, keptUntil: endOfRetention(from: now))
    }
    records.append(record)
    try transaction.publish(InvoiceIssued(invoice: invoice))
    return invoice
  }

  /// The years count from the end of the one in which it was issued.
  private func endOfRetention(from time: Timestamp) -> Timestamp {
    let zone: TimeZoneID = RenderContext.current.zone
    let year: Int = (Int(zone.wallClock(at: time).prefix(4)) ?? 0) + settings.retentionYears + 1
    return zone.time(atWallClock: "\(year)-01-01") ?? Timestamp(milliseconds: .max)
  }
}
