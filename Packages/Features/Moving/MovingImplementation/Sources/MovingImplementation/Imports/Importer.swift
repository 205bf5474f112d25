import CoreServicesInterface
import Models
import MovingInterface
import TextReading

/// One kind of Shopify's files. Its columns go by their usual headers.
protocol Importer: Sendable {
  /// What waits in the database between the check and the job. A new property must be optional.
  associatedtype Record: Codable & Sendable

  /// Each column that is read, with any other headers for it after a bar.
  static var columns: [String] { get }
  /// Those that show how the file writes numbers and dates.
  static var numberColumns: [String] { get }

  /// The column of a header that is none of `columns`, if it has a meaning all the same.
  func column(forOther name: String, at index: Int, among names: [String]) -> String?
  /// What the rows of one record share.
  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String
  /// `nil` if there is nothing to import.
  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record?
  /// Counts and reports what the records do to the shop. Only for a dry run does it change nothing.
  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws
}

typealias Line = SheetRow<String>

extension Importer {
  static var numberColumns: [String] { [] }

  /// The header of an export.
  static var header: [String] { columns.map { String($0.prefix { $0 != "|" }) } }

  func column(forOther name: String, at index: Int, among names: [String]) -> String? { nil }
}

/// What applying some records has come to.
struct Outcome {
  let isDryRun: Bool
  /// The locations that an inventory file names, in its order.
  let locations: [String]
  var count: ImportReport.Count
  var findings: [Finding] = []

  mutating func tally(isNew: Bool, isSame: Bool) {
    if isNew { count.created += 1 } else if isSame { count.unchanged += 1 } else { count.updated += 1 }
  }

  mutating func leaveOut(_ row: Int, _ detail: String) { findings.append(Finding(row: row, detail: detail).leftOut) }

  /// Leaves out a row that another feature has refused.
  mutating func leaveOut(_ row: Int, for error: any ProblemConvertible, columns: [String: String] = [:]) {
    let problem: Problem = error.problem
    let fault: Problem.FieldError? = problem.errors?.first
    findings.append(
      Finding(
        row: row, column: fault.map { columns[$0.field] ?? $0.field },
        detail: fault?.detail ?? problem.detail ?? problem.title
      ).leftOut)
  }
}

extension Transaction {
  /// What a query finds, if anything.
  func find<Q: Query>(_ query: Q) throws -> Q.Reply? {
    do { return try send(query) } catch let error as any ProblemConvertible
      where [.notFound, .invalid].contains(error.problem.code)
    {
      return nil
    }
  }
}
