import Models

extension CSVReader {
  /// How far down a header is looked for, since people put titles and notes above it.
  private static let searchedRows: Int = 20

  /// Finds the first row that `recognizes` takes for a header, and the delimiter with it.
  ///
  /// - Returns: The header's cells, and a reader at the row below it.
  public static func findHeader(in bytes: [UInt8], where recognizes: ([String]) -> Bool) -> (
    names: [String], reader: CSVReader
  )? {
    for delimiter in ",;\t|".utf8 {
      var reader: CSVReader = CSVReader(bytes, delimiter: delimiter)
      while reader.position.row <= searchedRows, let cells = try? reader.next() {
        let names: [String] = cells.map { (try? $0.text())?.trimmed ?? "" }
        if recognizes(names) { return (names, reader) }
      }
    }
    return nil
  }

  /// Finds the header of a sheet whose columns nobody knows: the first row with two names, and as many cells as the next.
  public static func findAnyHeader(in bytes: [UInt8]) -> (names: [String], reader: CSVReader)? {
    let candidates: [(names: [String], reader: CSVReader)] = ",;\t|".utf8.compactMap { delimiter in
      var reader: CSVReader = CSVReader(bytes, delimiter: delimiter)
      while reader.position.row <= searchedRows, let cells = try? reader.next() {
        var ahead: CSVReader = reader
        var below: [Cell]? = try? ahead.next()
        while ahead.position.row <= searchedRows, below?.allSatisfy(\.isBlank) == true { below = try? ahead.next() }
        if cells.count(where: { !$0.isBlank }) > 1, below?.count == cells.count {
          return (cells.map { (try? $0.text())?.trimmed ?? "" }, reader)
        }
      }
      return nil
    }
    return candidates.min { ($0.reader.position.row, -$0.names.count) < ($1.reader.position.row, -$1.names.count) }
  }

  /// A header without its case, spaces and punctuation.
  public static func key(ofHeader header: String) -> String {
    String(
      header.abridged.lowercased().unicodeScalars.filter { $0.properties.isAlphabetic || ("0"..."9").contains($0) })
  }

  /// Whether a file is a spreadsheet's own, or an archive, and so no text at all.
  public static func isWorkbook(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: "PK\u{3}\u{4}".utf8) || bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0])
  }
}
