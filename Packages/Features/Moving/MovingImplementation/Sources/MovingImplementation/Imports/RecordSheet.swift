import Models
import TextReading

/// Reads a file a batch of records at a time. A first pass notes where each one's rows are, since sorting scatters them.
struct RecordSheet<Kind: Importer> {
  private static var batchRows: Int { 500 }
  private static var batchBytes: Int { 512 << 10 }
  private static var mostRowsOfOne: Int { 2000 }

  var reading: Reading
  private let importer: Kind
  private var sheet: Sheet<String>
  private var groups: ArraySlice<[CSVReader.Position]> = []

  init(_ bytes: [UInt8], for importer: Kind, currency: Currency) throws {
    (self.importer, reading) = (importer, Reading(currency: currency))
    guard
      let (names, reader) = CSVReader.findHeader(
        in: try reading.notes.text(of: bytes), where: { SheetKind(header: $0) != nil })
    else { throw Problem(.invalid, field: "file", say("is empty")) }
    let byKey: [String: String] = zip(Kind.header, Kind.columns).reduce(into: [:]) { byKey, column in
      for name in column.1.split(separator: "|") { byKey[CSVReader.key(ofHeader: String(name))] = column.0 }
    }
    let columns: [String?] = names.enumerated().map {
      byKey[CSVReader.key(ofHeader: $1)] ?? importer.column(forOther: $1, at: $0, among: names)
    }
    var found: RowGroups = RowGroups()
    do throws(Finding) {
      sheet = Sheet(
        header: try SheetHeader(row: reader.position.row - 1, names: names, columns: columns) { $0 }, reader: reader)
      try sheet.scan(&reading, notes: \.notes) { (row, position, reading) throws(Finding) in
        for column in Kind.numberColumns {
          try? row.value(column) {
            reading.notation.observe(amount: $0, in: currency)
            reading.notation.observe(date: $0)
          }
        }
        found.add(position, to: try importer.group(of: row, &reading), alias: nil)
      }
    } catch {
      throw Problem(.invalid, errors: [error.fieldError])
    }
    groups = found.joined()[...]
  }

  /// The next records, or `nil` after the last. Those with errors are in the notes instead.
  mutating func nextBatch() -> [Kind.Record]? {
    guard !groups.isEmpty else { return nil }
    var (batch, rowCount, byteCount): ([Kind.Record], Int, Int) = ([], 0, 0)
    while rowCount < Self.batchRows, byteCount < Self.batchBytes, let positions = groups.popFirst() {
      guard positions.count <= Self.mostRowsOfOne else {
        reading.notes.errors.add(
          Finding(
            row: positions[0].row,
            detail: say("is the first of more than \(Self.mostRowsOfOne) rows about the same thing")))
        continue
      }
      let (rows, bytes): ([Line], Int) = sheet.rows(at: positions)
      do {
        if let record = try importer.record(from: rows, &reading) { batch.append(record) }
      } catch {
        reading.notes.errors.add(error)
      }
      (rowCount, byteCount) = (rowCount + rows.count, byteCount + bytes)
    }
    return batch
  }
}
