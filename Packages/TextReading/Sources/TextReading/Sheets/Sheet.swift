import Models

/// The rows below a header. One pass looks at them all; any of them can then be read again, so none has to be kept.
public struct Sheet<Column: Hashable> {
  public let header: SheetHeader<Column>
  private var reader: CSVReader

  /// - Parameter reader: At the row below the header.
  public init(header: SheetHeader<Column>, reader: CSVReader) { (self.header, self.reader) = (header, reader) }

  /// Shows `visit` each row that is not empty. What it throws is an error of that row.
  ///
  /// - Parameter state: It holds the notes, and whatever else `visit` changes.
  /// - Throws: If rows cannot be told apart from some place on.
  public mutating func scan<State>(
    _ state: inout State, notes: WritableKeyPath<State, ImportNotes>,
    _ visit: (SheetRow<Column>, CSVReader.Position, inout State) throws(Finding) -> Void
  ) throws(Finding) {
    var unusedCells: Set<Int> = Set(header.names.indices).subtracting(header.indices.values)
    var ignoredCells: [Int] = []
    var (isFirst, rowsAreFull): (Bool, Bool) = (true, true)
    var position: CSVReader.Position = reader.position
    while let cells = try nextCells() {
      defer { position = reader.position }
      guard !cells.allSatisfy(\.isBlank), !repeatsHeader(cells) else { continue }
      let row: SheetRow<Column> = SheetRow(number: position.row, cells: cells, header: header)
      do throws(Finding) {
        if let remark = try checkShape(of: row, mayBeCutOff: rowsAreFull && reader.endedMidLine && !isFirst) {
          state[keyPath: notes].warnings.addOnce(remark)
        }
        try visit(row, position, &state)
      } catch {
        state[keyPath: notes].errors.add(error)
      }
      (isFirst, rowsAreFull) = (false, rowsAreFull && cells.count >= header.names.count)
      let filled: Set<Int> = unusedCells.filter { $0 < cells.count && !cells[$0].isBlank }
      unusedCells.subtract(filled)
      ignoredCells += filled
    }
    for cell in ignoredCells.sorted() {
      state[keyPath: notes].warnings.add(
        Finding(row: header.row, column: header.name(ofCell: cell), detail: say("is not imported")))
    }
  }

  /// Rows that ``scan(_:notes:_:)`` has shown, and the bytes that they take in the file.
  public mutating func rows(at positions: [CSVReader.Position]) -> (rows: [SheetRow<Column>], byteCount: Int) {
    var byteCount: Int = 0
    let rows: [SheetRow<Column>] = positions.map { position in
      reader.position = position
      defer { byteCount += reader.position.offset - position.offset }
      return SheetRow(number: position.row, cells: (try? reader.next()) ?? [], header: header)
    }
    return (rows, byteCount)
  }

  private mutating func nextCells() throws(Finding) -> [CSVReader.Cell]? {
    do { return try reader.next() } catch {
      throw Finding(row: error.row, column: header.name(ofCell: error.cell), detail: error.detail)
    }
  }

  /// Two exports that were joined have a second header in the middle.
  private func repeatsHeader(_ cells: [CSVReader.Cell]) -> Bool {
    cells.count == header.names.count && zip(cells, header.names).allSatisfy { (try? $0.text())?.trimmed == $1 }
  }

  /// Some programs leave out the empty cells that end a row, so a short row is refused only as the file's very end.
  private func checkShape(of row: SheetRow<Column>, mayBeCutOff: Bool) throws(Finding) -> Finding? {
    guard row.cells.count != header.names.count else { return nil }
    let counts: String = say("has \(row.cells.count) cells where the header has \(header.names.count)")
    if !row.cells.dropFirst(header.names.count).allSatisfy(\.isBlank) {
      throw Finding(row: row.number, detail: say("\(counts); put quotes around a value that holds the separator"))
    }
    if mayBeCutOff, row.cells.count < header.names.count {
      throw Finding(row: row.number, detail: say("\(counts); is the file cut off?"))
    }
    guard header.indices.values.contains(where: { $0 >= row.cells.count }) else { return nil }
    return Finding(row: row.number, detail: say("has fewer cells than the header; the missing ones change nothing"))
  }
}

extension ImportNotes {
  /// A file's text as UTF-8, with a warning if its encoding was a guess.
  ///
  /// - Throws: If it is a spreadsheet's own file.
  public mutating func text(of bytes: [UInt8]) throws(Problem) -> [UInt8] {
    if CSVReader.isWorkbook(bytes) {
      throw Problem(.invalid, field: "file", say("is a workbook or an archive; save the sheet as CSV UTF-8"))
    }
    let encoding: TextEncoding = TextEncoding(of: bytes)
    if encoding == .windows1252 {
      warnings.add(
        Finding(
          row: 1,
          detail: say("starts a file that was read as Windows-1252; if letters look wrong, save it as CSV UTF-8")))
    }
    return encoding.decode(bytes)
  }
}
