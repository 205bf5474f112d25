import Models

/// One row of a result.
public struct Row: Sendable {
  public let columns: [String]
  public let values: [SQLValue]

  public init(columns: [String], values: [SQLValue]) {
    self.columns = columns
    self.values = values
  }

  /// A column's value: `let id: CartID = try row["id"]`.
  @inlinable
  public subscript<Value: SQLConvertible>(column: String) -> Value {
    get throws {
      guard let stored = value(of: column), let value = Value(sqlValue: stored) else {
        throw DatabaseError.failed("The column \(column) does not hold \(Value.self).")
      }
      return value
    }
  }

  @usableFromInline
  func value(of column: String) -> SQLValue? {
    let length = column.utf8.count
    for index in columns.indices where columns[index].utf8.count == length && columns[index] == column {
      return values[index]
    }
    return nil
  }

  /// A column that was written with `\(json:)`.
  public subscript<Value: Decodable>(json column: String) -> Value {
    get throws {
      let text: String? = try self[column]
      do {
        return try JSON.deserialize(text ?? "null")
      } catch {
        throw DatabaseError.failed("The column \(column) does not hold \(Value.self): \(error)")
      }
    }
  }
}
