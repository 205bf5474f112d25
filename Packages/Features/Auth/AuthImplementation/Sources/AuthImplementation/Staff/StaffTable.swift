import AuthInterface
import CoreServicesInterface
import Models

/// A member of staff, with what proves that it is them.
struct StaffRecord: Equatable {
  let id: StaffID
  let email: String
  var name: String
  var role: StaffMember.Role
  var passwordHash: String?
  var twoSteps: TwoSteps?
  let createdAt: Timestamp

  var reply: StaffMember {
    StaffMember(
      id: id, email: email, name: name, role: role, isInvited: passwordHash == nil, hasTwoSteps: twoSteps != nil,
      createdAt: createdAt)
  }
}

/// Staff as they are stored.
struct StaffTable {
  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// One lock guards them all, so that two owners cannot each remove the other.
  init(locking transaction: any Transaction) throws {
    database = transaction.database
    try database.lock("auth staff")
  }

  func all() throws -> [StaffRecord] {
    try database.rows("SELECT * FROM auth_staff ORDER BY created_at, id").map(record)
  }

  func find(_ id: StaffID) throws -> StaffRecord? {
    try database.row("SELECT * FROM auth_staff WHERE id = \(id)").map(record)
  }

  func find(email: String) throws -> StaffRecord? {
    try database.row("SELECT * FROM auth_staff WHERE email_key = \(email.lowercased())").map(record)
  }

  func get(_ id: StaffID) throws -> StaffRecord {
    guard let member = try find(id) else { throw AuthError.notFound(say("member of staff")) }
    return member
  }

  func save(_ member: StaffRecord) throws {
    try database.perform(
      """
      INSERT INTO auth_staff (id, email, email_key, name, role, password_hash, two_steps, created_at)
      VALUES (\(member.id), \(member.email), \(member.email.lowercased()), \(member.name), \(member.role.rawValue),
        \(member.passwordHash), \(json: member.twoSteps), \(member.createdAt))
      ON CONFLICT (id) DO UPDATE SET name = excluded.name, role = excluded.role, password_hash = excluded.password_hash,
        two_steps = excluded.two_steps
      """)
  }

  func delete(_ id: StaffID) throws { try database.perform("DELETE FROM auth_staff WHERE id = \(id)") }

  private func record(_ row: Row) throws -> StaffRecord {
    try StaffRecord(
      id: row["id"], email: row["email"], name: row["name"], role: StaffMember.Role(rawValue: row["role"]),
      passwordHash: row["password_hash"],
      twoSteps: row[json: "two_steps"], createdAt: row["created_at"])
  }
}
