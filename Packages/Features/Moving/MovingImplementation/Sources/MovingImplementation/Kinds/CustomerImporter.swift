import AuthInterface
import CoreServicesInterface
import Models
import MovingInterface
import TextReading

/// Gives each address an account without a password. An account that exists is its owner's, and stays as it is.
struct CustomerImporter: Importer {
  struct Record: Codable, Sendable {
    let row: Int
    let account: ImportCustomers.Item
    let past: PastCustomer
    /// The fields of `past` that the file has no column for, and so says nothing about.
    let unstated: [String]
  }

  private static let fields: [String: String] = [
    "First Name": "firstName", "Last Name": "lastName", "Phone": "phone",
    "Accepts Email Marketing": "acceptsEmailMarketing",
    "Accepts SMS Marketing": "acceptsSMSMarketing", "Tax Exempt": "taxExempt", "Note": "note", "Tags": "tags",
  ]

  /// The second names are those of Shopify's older file.
  static let columns: [String] = [
    "First Name", "Last Name", "Email", "Accepts Email Marketing|Accepts Marketing", "Default Address Company|Company",
    "Default Address Address1|Address1", "Default Address Address2|Address2", "Default Address City|City",
    "Default Address Province Code|Province Code", "Default Address Country Code|Country Code",
    "Default Address Zip|Zip",
    "Default Address Phone", "Phone", "Accepts SMS Marketing", "Note", "Tax Exempt", "Tags",
  ]
  private static let longText: TextRule = TextRule(length: 0...5000, isMultiline: true)

  let keys: SourceKeys

  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String {
    try row.text("Email")?.lowercased().unlessBlank ?? String(row.number)
  }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    let row: Line = reading.only(of: rows)
    guard let email = try reading.email("Email", in: row) else {
      reading.leaveOut(row, "Email", say("is empty, and an account needs an address"))
      return nil
    }
    let half: TextRule = TextRule(length: 0...127)
    let past: PastCustomer = try PastCustomer(
      firstName: reading.text("First Name", in: row, half), lastName: reading.text("Last Name", in: row, half),
      phone: reading.code("Phone", in: row), acceptsEmailMarketing: reading.flag("Accepts Email Marketing", in: row),
      acceptsSMSMarketing: reading.flag("Accepts SMS Marketing", in: row),
      taxExempt: reading.flag("Tax Exempt", in: row),
      note: reading.text("Note", in: row, Self.longText), tags: reading.text("Tags", in: row, Self.longText))
    if past.taxExempt == true {
      reading.notes.warnings.add(
        row.finding("Tax Exempt", say("is set, but this customer will be charged tax here")).needingDecision)
    }
    let name: String? = [past.firstName, past.lastName].compactMap(\.self).joined(separator: " ").unlessBlank
    let address: Address? = try reading.address("Default Address", of: name, in: row)
    return Record(
      row: row.number, account: ImportCustomers.Item(email: email, name: name, addresses: address.map { [$0] } ?? []),
      past: past, unstated: Self.fields.filter { !row.reaches($0.key) }.map(\.value))
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    let known: [String: SourceKeys.Source] = try keys.sources(.customers, named: records.map(\.name), in: transaction)
    let fresh: [Record] = records.filter { known[$0.name] == nil }
    let made: [String: CustomerID] =
      outcome.isDryRun ? [:] : try transaction.send(ImportCustomers(items: fresh.map(\.account)))
    for record in records {
      let (old, details): (SourceKeys.Source?, String) = (
        known[record.name], try record.details(over: known[record.name]?.details)
      )
      if let old, old.target == nil {
        outcome.leaveOut(record.row, say("is a customer who has been erased"))
        continue
      }
      let isNew: Bool =
        try outcome.isDryRun
        ? old == nil && transaction.send(ListCustomers(email: record.name)).items.isEmpty : made[record.name] != nil
      outcome.tally(isNew: isNew, isSame: old?.details == details)
      guard !outcome.isDryRun, old?.details != details else { continue }
      // Only an account that was made here needs its id, for the invitation.
      let source: SourceKeys.Source = SourceKeys.Source(
        target: old?.target ?? made[record.name]?.rawValue ?? "", details: details)
      try keys.save(source, .customers, named: record.name, awaitsMail: isNew, in: transaction)
    }
  }

  static func cells(of customer: Customer, _ past: PastCustomer?) -> Cells {
    let name: String = customer.name ?? customer.addresses.first?.name ?? ""
    let isAsImported: Bool = [past?.firstName, past?.lastName].compactMap(\.self).joined(separator: " ") == name
    let gap: String.Index = name.lastIndex(of: " ") ?? name.endIndex
    var cells: Cells = [
      "First Name": .text(isAsImported ? past?.firstName ?? "" : String(name[..<gap])),
      "Last Name": .text(isAsImported ? past?.lastName ?? "" : String(name[gap...].dropFirst())),
      "Email": .text(customer.email),
      "Phone": past?.phone.map(CSVWriter.Cell.code), "Note": past?.note.map(CSVWriter.Cell.text),
      "Tags": past?.tags.map(CSVWriter.Cell.text),
      "Accepts Email Marketing": past?.acceptsEmailMarketing.map(CSVWriter.Cell.yesOrNo),
      "Accepts SMS Marketing": past?.acceptsSMSMarketing.map(CSVWriter.Cell.yesOrNo),
      "Tax Exempt": past?.taxExempt.map(CSVWriter.Cell.yesOrNo),
    ]
    cells.add(customer.addresses.first, under: "Default Address", codes: " Code")
    return cells
  }
}

extension CustomerImporter.Record {
  fileprivate var name: String { account.email.lowercased() }

  fileprivate func details(over old: String?) throws -> String {
    guard let old else { return String(decoding: try JSON.serialize(past), as: UTF8.self) }
    var (merged, before): (JSON, JSON) = try (JSON(encoding: past), JSON(parsing: old))
    for field in unstated { merged[field] = before[field] }
    return String(decoding: try JSON.serialize(merged.decoded(as: PastCustomer.self)), as: UTF8.self)
  }
}
