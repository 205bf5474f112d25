import CoreServicesInterface
import Models
import MovingInterface
import StoreInterface
import TextReading

/// Sends the earlier shop's old addresses where it sent them.
struct RedirectImporter: Importer {
  struct Record: Codable, Sendable {
    let row: Int
    let redirect: PutRedirect
  }

  static let columns: [String] = ["Redirect from|Path", "Redirect to|Target"]

  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String { try link("Redirect from", in: row) }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    let row: Line = reading.only(of: rows)
    let redirect: PutRedirect = try PutRedirect(from: link("Redirect from", in: row), to: link("Redirect to", in: row))
    guard !redirect.from.contains("?") else {
      reading.leaveOut(row, "Redirect from", say("has a query, and only paths can be redirected"))
      return nil
    }
    return Record(row: row.number, redirect: redirect)
  }

  /// Shopify takes a path without its first slash, and with spaces.
  private func link(_ column: String, in row: Line) throws(Finding) -> String {
    guard let text = try row.text(column), !text.isEmpty else { throw row.finding(column, say("is empty")) }
    let link: String = (text.hasPrefix("/") || text.contains(":") ? "" : "/") + text.replacing(" ", with: "%20")
    if let complaint = TextRule(length: 1...2048, format: .link).complaint(about: link) {
      throw row.finding(column, complaint)
    }
    return link
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    for record in records {
      let old: Redirect? = try transaction.find(GetRedirect(from: record.redirect.from))
      do {
        if !outcome.isDryRun, old?.to != record.redirect.to { _ = try transaction.send(record.redirect) }
        outcome.tally(isNew: old == nil, isSame: old?.to == record.redirect.to)
      } catch let error as any ProblemConvertible {
        outcome.leaveOut(record.row, for: error, columns: ["from": "Redirect from", "to": "Redirect to"])
      }
    }
  }
}
