import AuthInterface
import CoreServicesInterface
import Models

/// Accounts as they are stored. An account's lock guards its tokens too, and comes before any cart's.
struct AccountTable {
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func get(_ id: CustomerID?, locking: Bool = false) throws -> Account {
    guard let account = try find("id = \(id)", locking: locking) else { throw AuthError.notFound("customer") }
    return account
  }

  func find(email: String, locking: Bool = false) throws -> Account? {
    try find("email_key = \(email.lowercased())", locking: locking)
  }

  func accounts(_ ids: [String]) throws -> [Account] {
    try database.rows("SELECT * FROM auth_customers WHERE id IN \(list: ids)").map(account)
  }

  /// Returns those whose address had no account.
  func insert(_ accounts: [Account]) throws -> [Account] {
    let inserted: [Account] = try accounts.filter { account in
      try database.execute(
        """
        INSERT INTO auth_customers (id, email, email_key, is_verified, password_hash, name, addresses, created_at)
        VALUES (\(account.id), \(account.email), \(account.email.lowercased()), \(account.isVerified),
          \(account.passwordHash), \(account.name), \(json: account.addresses), \(account.createdAt))
        ON CONFLICT DO NOTHING
        """) == 1
    }
    if !inserted.isEmpty { try transaction.publish(CustomersCreated(customerIds: inserted.map(\.id))) }
    return inserted
  }

  func update(_ account: Account) throws {
    try database.perform(
      """
      UPDATE auth_customers SET is_verified = \(account.isVerified), password_hash = \(account.passwordHash),
        name = \(account.name), addresses = \(json: account.addresses), updated_at = \(transaction.now)
      WHERE id = \(account.id)
      """)
    try transaction.publish(CustomerUpdated(customerId: account.id))
  }

  func delete(_ id: CustomerID) throws {
    try database.perform("DELETE FROM auth_customers WHERE id = \(id)")
    try transaction.publish(CustomerUpdated(customerId: id))
  }

  func page(matching request: ListCustomers) throws -> Page<Customer> {
    let paging: Paging<Int> = try Paging(cursor: request.cursor, limit: request.limit)
    var statement: SQL = "SELECT * FROM auth_customers WHERE sequence < \(paging.after ?? .max)"
    if let email = request.email { statement += " AND email_key = \(email.lowercased())" }
    for word in (request.query ?? "").lowercased().split(separator: " ").prefix(8) {
      let plain: String = String(word).replacing(/[!%_]/) { "!" + $0.output }
      // SQLite lowers only ASCII, so a name's initial is tried as a capital too.
      let (small, capital): (String, String) = ("%\(plain)%", "%\(plain.prefix(1).uppercased())\(plain.dropFirst())%")
      statement += """
         AND (email_key LIKE \(small) ESCAPE '!' OR LOWER(name) LIKE \(small) ESCAPE '!' OR name LIKE \(capital) ESCAPE '!')
        """
    }
    if let updatedSince = request.updatedSince {
      statement += " AND COALESCE(updated_at, created_at) >= \(updatedSince)"
    }
    statement += " ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    return try paging.page(of: database.rows(statement), key: { try $0["sequence"] }, item: { try account($0).reply })
  }

  private func find(_ condition: SQL, locking: Bool) throws -> Account? {
    try database.row("SELECT * FROM auth_customers WHERE \(sql: condition) \(sql: locking ? "\(.forUpdate)" : "")").map(
      account)
  }

  private func account(_ row: Row) throws -> Account {
    try Account(
      id: row["id"], email: row["email"], isVerified: row["is_verified"], passwordHash: row["password_hash"],
      name: row["name"],
      addresses: row[json: "addresses"], createdAt: row["created_at"])
  }
}
