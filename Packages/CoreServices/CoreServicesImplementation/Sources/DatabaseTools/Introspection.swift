import CoreServicesInterface

extension SQLConnection {
  /// The ordinary tables, by name. A search index's own tables are left out: it is rebuilt from its source.
  func tableNames() throws -> [String] {
    let statement: SQL =
      switch dialect {
      case .sqlite:
        "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'"
      case .postgres: "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
      }
    return try rows(statement).map { try $0["name"] }.sorted()
  }
}

extension SQLConnection {
  /// The columns that can be written, in order.
  func columns(of table: String) throws -> [(name: String, holdsBytes: Bool)] {
    let statement: SQL =
      switch dialect {
      case .sqlite: "SELECT name, lower(type) AS type FROM pragma_table_info(\(table)) ORDER BY cid"
      case .postgres:
        """
        SELECT attname AS name, format_type(atttypid, NULL) AS type FROM pg_attribute
        WHERE attrelid = to_regclass(quote_ident(\(table))) AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
        ORDER BY attnum
        """
      }
    return try rows(statement).map { (try $0["name"], try $0["type"] == "bytea") }
  }

  func primaryKey(of table: String) throws -> [String] {
    let statement: SQL =
      switch dialect {
      case .sqlite: "SELECT name FROM pragma_table_info(\(table)) WHERE pk > 0 ORDER BY pk"
      case .postgres:
        """
        SELECT attname AS name FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)
        WHERE indrelid = to_regclass(quote_ident(\(table))) AND indisprimary
        ORDER BY array_position(CAST(indkey AS SMALLINT[]), attnum)
        """
      }
    return try rows(statement).map { try $0["name"] }
  }

  func rowCount(of table: String) throws -> Int {
    try row("SELECT COUNT(*) AS n FROM \(identifier: table)")?["n"] ?? 0
  }

  /// Makes a serial key go on from the rows that were put in with their own numbers. SQLite does that by itself.
  func continueSerialKey(_ column: String, of table: String) throws {
    guard dialect == .postgres,
      let sequence: String = try row("SELECT pg_get_serial_sequence(quote_ident(\(table)), \(column)) AS name")?["name"]
        ?? nil
    else { return }
    try execute("SELECT setval(CAST(\(sequence) AS regclass), MAX(\(identifier: column))) FROM \(identifier: table)")
  }
}
