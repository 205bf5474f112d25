import CoreServicesInterface

extension Migrations.Step {
  /// What gives an owner a new revision whenever one of the tables that this step watches changes.
  var triggers: Self {
    guard let watched else { return Self() }
    let (owner, tables) = (SQL(stringLiteral: watched.owner), watched.tables.map(SQL.init(stringLiteral:)))
    let changes: [SQL] = ["INSERT", "UPDATE", "DELETE"]
    func seed(_ random: SQL) -> SQL {
      """
      INSERT INTO core_revisions (owner, revision, watched)
      VALUES ('\(sql: owner)', \(sql: random), '\(sql: tables.joined(separator: " "))')
      ON CONFLICT (owner) DO UPDATE
      SET revision = excluded.revision, watched = core_revisions.watched || ' ' || excluded.watched
      """
    }
    return Self(
      sqlite: [seed("random()")]
        + tables.flatMap { table in
          changes.map { change -> SQL in
            """
            CREATE TRIGGER \(sql: table)_revised_by_\(sql: change) AFTER \(sql: change) ON \(sql: table)
            BEGIN UPDATE core_revisions SET revision = random() WHERE owner = '\(sql: owner)'; END
            """
          }
        },
      postgres: [seed("random() * 9e18")]
        + tables.map { table -> SQL in
          """
          CREATE TRIGGER \(sql: table)_revised BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON \(sql: table)
          EXECUTE FUNCTION core_revise('\(sql: owner)')
          """
        })
  }
}
