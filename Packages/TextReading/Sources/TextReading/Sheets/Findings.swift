import Models

/// An error or a warning about one place in a file. Imports store these, so a new property must be optional.
public struct Finding: Codable, Error {
  public let row: Int
  public var column: String?
  /// The rest of a sentence that starts with the place.
  public var detail: String
  /// How many other rows it stands for.
  var otherRows: Int?
  /// A remark has none.
  var kind: ImportNote.Kind?

  public init(row: Int, column: String? = nil, detail: String) {
    (self.row, self.column, self.detail) = (row, column, detail)
  }

  /// The same, about something that did not come in.
  public var leftOut: Finding { marked(.leftOut) }
  /// The same, about something that the merchant has to act on.
  public var needingDecision: Finding { marked(.decision) }

  /// As a report shows it.
  public var note: ImportNote {
    let others: String = otherRows.map { " (also in \($0) other \($0 == 1 ? "row" : "rows"))" } ?? ""
    return ImportNote(kind: kind ?? .remark, row: row, column: column, detail: detail + others)
  }

  /// As a refusal shows it.
  public var fieldError: Problem.FieldError {
    Problem.FieldError(field: "row \(row)" + (column.map { ", column \($0.quoted)" } ?? ""), detail: detail)
  }

  private func marked(_ kind: ImportNote.Kind) -> Finding {
    var finding: Finding = self
    finding.kind = kind
    return finding
  }
}

extension [Finding] {
  /// What was left out, then what needs a decision, then the rest; each by row.
  var ranked: [Finding] {
    (ImportNote.Kind.known.dropLast().map(Optional.some) + [nil]).flatMap { kind in
      filter { $0.kind == kind }.sorted { $0.row < $1.row }
    }
  }

  /// A whole report, as a file.
  public var csv: CSVPage {
    let words: [ImportNote.Kind: String] = [.leftOut: "Left out", .decision: "Needs a decision"]
    var writer: CSVWriter = CSVWriter(header: ["Kind", "Row", "Column", "Note"])
    for note in ranked.lazy.map(\.note) {
      writer.add([.text(words[note.kind] ?? "Remark"), .number(note.row), .text(note.column ?? ""), .text(note.detail)])
    }
    return CSVPage(csv: writer.text)
  }
}

/// Findings as they turn up. Past a bound they are only counted, so that a bad file cannot fill the memory.
public struct Findings {
  private static let capacity: Int = 200_000

  public private(set) var all: [Finding] = []
  public private(set) var count: Int = 0
  private var folded: [[String?]: Int] = [:]

  public init() {}

  public mutating func add(_ finding: Finding) {
    count += 1
    if all.count < Self.capacity { all.append(finding) }
  }

  /// Adds what may hold for every row of a file, and would then crowd out all else.
  public mutating func addOnce(_ finding: Finding) {
    if let index = folded[[finding.column, finding.detail]] {
      all[index].otherRows = (all[index].otherRows ?? 0) + 1
    } else {
      if all.count < Self.capacity { folded[[finding.column, finding.detail]] = all.count }
      add(finding)
    }
  }
}

/// What reading a file has turned up. One error refuses the file, unless bad rows are skipped.
public struct ImportNotes {
  public var errors: Findings = Findings()
  public var warnings: Findings = Findings()

  public init() {}

  /// Like any other request's, a refusal names up to twenty faults.
  public var refusal: [Problem.FieldError] { errors.all.sorted { $0.row < $1.row }.prefix(20).map(\.fieldError) }

  /// Everything for the report, in which each error is a row that was left out.
  public var report: [Finding] { errors.all.map(\.leftOut) + warnings.all }
}

/// The head of a report. Imports store it.
public struct FindingSummary: Codable, Sendable {
  public private(set) var first: [Finding] = []
  public private(set) var count: Int = 0

  public init() {}

  public mutating func add(_ findings: [Finding]) {
    first = Array((first + findings).ranked.prefix(100))
    count += findings.count
  }
}
