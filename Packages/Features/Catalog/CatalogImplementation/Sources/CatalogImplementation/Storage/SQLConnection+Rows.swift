import CoreServicesInterface

extension SQLConnection {
  /// Writes many rows with few statements. Each statement costs SQLite time in proportion to all that its transaction
  /// has changed so far, so one for each row would make a large batch quadratic.
  func perform(rows: [SQL], _ statement: (_ values: SQL) -> SQL) throws {
    for batch in rows.batches(of: 250) { try perform(statement(batch.joined(separator: ", "))) }
  }
}

extension Array {
  func batches(of size: Int) -> [[Element]] {
    stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
  }
}
