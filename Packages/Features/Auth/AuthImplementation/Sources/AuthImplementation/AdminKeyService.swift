import AuthInterface
import CoreServicesInterface
import Models

/// Admin keys, and the log of what they changed. Only a key's hash is stored.
struct AdminKeyService {
  let tokens: TokenVault
  /// Or a token for the first owner: either way, nobody needs a first key.
  let hasOperatorKey: Bool
  let hasSetupLink: Bool
  let contracts: [Contract]

  private var permissions: Set<Permission> { Set(contracts.flatMap(\.requests).compactMap { $0.permission }) }

  func create(_ request: CreateAdminKey, in transaction: any Transaction) throws -> AdminKey {
    let scopes: [Scope] = try Set(request.scopes + declared(request.permissions ?? [])).sorted()
    guard !scopes.isEmpty else {
      throw Problem(.invalid, field: "scopes", say("must not be empty, unless the key has permissions"))
    }
    try requireCallerHas(scopes, in: transaction)
    var (id, secret): (AdminKeyID, String) = (transaction.newID(), "shopkey_\(transaction.random.bytes(32).hex)")
    if let attempt = request.attempt, case .admin(let maker, _, _) = transaction.caller {
      id = AdminKeyID(
        rawValue: "\(AdminKeyID.prefix)_\(tokens.hash("\(maker) \(request.name) \(scopes) \(attempt)").prefix(32))")
    }
    try transaction.database.perform(
      """
      INSERT INTO auth_admin_keys (id, hash, name, scopes, created_at)
      VALUES (\(id.rawValue), \(tokens.hash(secret)), \(request.name), \(json: scopes), \(transaction.now))
      ON CONFLICT (id) DO UPDATE SET hash = excluded.hash
      """)
    return AdminKey(id: id, name: request.name, rights: scopes, createdAt: transaction.now, key: secret)
  }

  func listPermissions(_ request: ListPermissions, in transaction: any Transaction) -> Page<AdminPermission> {
    Page(items: permissions.sorted { $0.name < $1.name }.map(AdminPermission.init))
  }

  func createFirst(_ request: CreateFirstAdminKey, in transaction: any Transaction) throws
    -> CreateFirstAdminKey.Outcome
  {
    try transaction.database.lock("auth first key")
    guard !hasOperatorKey, !hasSetupLink, try StaffTable(transaction).all().isEmpty,
      try transaction.database.row("SELECT 1 FROM auth_admin_keys LIMIT 1") == nil
    else {
      return CreateFirstAdminKey.Outcome()
    }
    return CreateFirstAdminKey.Outcome(
      key: try create(CreateAdminKey(name: "first", scopes: Scope.known), in: transaction).key)
  }

  func list(_ request: ListAdminKeys, in transaction: any Transaction) throws -> Page<AdminKey> {
    let paging = try Paging<Int>(cursor: request.cursor, limit: request.limit)
    let rows = try transaction.database.rows(
      "SELECT * FROM auth_admin_keys WHERE sequence < \(paging.after ?? .max) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    )
    return try paging.page(of: rows, key: { try $0["sequence"] }, item: Self.key)
  }

  func revoke(_ request: RevokeAdminKey, in transaction: any Transaction) throws -> AdminKey {
    let row = try transaction.database.row(
      "UPDATE auth_admin_keys SET revoked_at = COALESCE(revoked_at, \(transaction.now)) WHERE id = \(request.keyId.rawValue) RETURNING *"
    )
    guard let key = try row.map(Self.key) else { throw AuthError.notFound(say("admin key")) }
    try requireCallerHas(key.rights, in: transaction)
    return key
  }

  func caller(for secret: String, in transaction: any Transaction) throws -> Caller? {
    try caller(where: "hash = \(tokens.hash(secret))", transaction)
  }

  func caller(withID id: String, in transaction: any Transaction) throws -> Caller? {
    try caller(where: "id = \(id)", transaction)
  }

  private func caller(where condition: SQL, _ transaction: any Transaction) throws -> Caller? {
    try transaction.database.row(
      "SELECT * FROM auth_admin_keys WHERE \(sql: condition) AND revoked_at IS NULL"
    ).map(Self.key)
      .map { .admin(keyID: $0.id.rawValue, name: $0.name, scopes: Set($0.rights)) }
  }

  func record(_ change: AdminChanged, in transaction: any Transaction) throws {
    let isRandom = change.target.map { $0.utf8.count > 32 && $0.suffix(32).allSatisfy(\.isHexDigit) } ?? false
    let target = change.target.map { isRandom ? $0.dropLast(24) + "..." : $0 }
    try transaction.database.perform(
      """
      INSERT INTO auth_admin_changes (made_at, key_id, key_name, message, target, request_id)
      VALUES (\(transaction.now), \(change.keyID), \(change.keyName), \(change.message), \(target), \(change.requestID))
      """)
  }

  func listChanges(_ request: ListAdminChanges, in transaction: any Transaction) throws -> Page<AdminChange> {
    let paging = try Paging<Int>(cursor: request.cursor, limit: request.limit)
    let rows = try transaction.database.rows(
      "SELECT * FROM auth_admin_changes WHERE sequence < \(paging.after ?? .max) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    )
    return try paging.page(
      of: rows, key: { try $0["sequence"] },
      item: {
        try AdminChange(
          createdAt: $0["made_at"], keyName: $0["key_name"], keyId: $0["key_id"], message: $0["message"],
          target: $0["target"],
          requestId: $0["request_id"])
      })
  }

  private func declared(_ names: [String]) throws(Problem) -> [Scope] {
    let offered: [Scope] = permissions.flatMap { [Scope($0, writes: false), Scope($0, writes: true)] }
    let scopes: [Scope] = names.map(Scope.init(rawValue:))
    guard let index = scopes.firstIndex(where: { !offered.contains($0) }) else { return scopes }
    throw Problem(
      .invalid, field: "permissions[\(index)]",
      say("must be a name from adminKey.listPermissions and then :read or :write, not \(names[index].quoted)"))
  }

  private func requireCallerHas(_ scopes: [Scope], in transaction: any Transaction) throws {
    guard case .admin(_, _, let held) = transaction.caller,
      let missing = scopes.first(where: { !$0.isGranted(by: held) })
    else { return }
    throw AuthError.scopeNotHeld(missing)
  }

  private static func key(_ row: Row) throws -> AdminKey {
    try AdminKey(
      id: AdminKeyID(rawValue: row["id"]), name: row["name"], rights: row[json: "scopes"], createdAt: row["created_at"],
      revokedAt: row["revoked_at"])
  }
}

/// A key's rights are stored and checked as one list. The API shows the areas' apart from the finer ones.
extension AdminKey {
  fileprivate init(
    id: AdminKeyID, name: String, rights: [Scope], createdAt: Timestamp, revokedAt: Timestamp? = nil,
    key: String? = nil
  ) {
    let finer: [String] = rights.filter { !Scope.known.contains($0) }.map(\.rawValue)
    self.init(
      id: id, name: name, scopes: rights.filter(Scope.known.contains), createdAt: createdAt, revokedAt: revokedAt,
      key: key, permissions: finer.isEmpty ? nil : finer)
  }

  fileprivate var rights: [Scope] { scopes + (permissions ?? []).map(Scope.init(rawValue:)) }
}
