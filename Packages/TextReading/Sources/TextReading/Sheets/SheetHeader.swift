import Models

/// A file's header row: which cell holds which column.
public struct SheetHeader<Column: Hashable> {
  public let row: Int
  public let names: [String]
  private(set) var indices: [Column: Int] = [:]
  /// For a complaint about a column that the file lacks.
  private let usualName: (Column) -> String?

  /// - Parameter columns: What each of the names stands for, if anything.
  public init(row: Int, names: [String], columns: [Column?], usualName: @escaping (Column) -> String?) throws(Finding) {
    (self.row, self.names, self.usualName) = (row, names, usualName)
    for (index, column) in columns.enumerated() {
      guard let column, let earlier = indices.updateValue(index, forKey: column) else { continue }
      throw Finding(row: row, column: names[index], detail: "repeats the column \(names[earlier].quoted); remove one")
    }
  }

  public func has(_ column: Column) -> Bool { indices[column] != nil }

  /// A column's header as this file spells it.
  public func name(of column: Column) -> String? { indices[column].map(name(ofCell:)) ?? usualName(column) }

  /// A cell's header, or else its number.
  func name(ofCell index: Int) -> String {
    index < names.count && !names[index].isEmpty ? names[index].abridged : String(index + 1)
  }
}
