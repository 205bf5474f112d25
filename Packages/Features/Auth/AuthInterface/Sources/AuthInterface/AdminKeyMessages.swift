import Models

/// Names an admin key. It is not the key.
public struct AdminKeyID: RandomID {
  public static let prefix: String = "key"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// An admin key's name and rights.
public struct AdminKey: Codable, Equatable, Sendable {
  public var id: AdminKeyID
  public var name: String
  public var scopes: [Scope]
  /// Its rights to parts of areas, such as `catalog.reviews:read`, if it was given any.
  public var permissions: [String]?
  public var createdAt: Timestamp
  public var revokedAt: Timestamp?
  /// The key itself, only in the reply that makes it.
  public var key: String?

  public init(
    id: AdminKeyID, name: String, scopes: [Scope], createdAt: Timestamp, revokedAt: Timestamp? = nil,
    key: String? = nil, permissions: [String]? = nil
  ) {
    self.id = id
    self.name = name
    self.scopes = scopes
    self.permissions = permissions
    self.createdAt = createdAt
    self.revokedAt = revokedAt
    self.key = key
  }
}

/// Makes an admin key, with no right that the caller lacks.
public struct CreateAdminKey: Command {
  public static let declaration: Declaration<AdminKey> = .init(
    "adminKey.create", "Makes an admin key, and shows it once.", access: .admin(.settings),
    route: Route(.post, "/v1/admin/keys"), carriesSecret: true)
  public static let fields: [Field] = [
    Field("name", "Who or what uses it. The log of changes shows this.", .length(1...100)),
    Field("scopes", "Its rights. Writing includes reading.", .count(0...20)),
    Field(
      "permissions", "Finer rights: a name from adminKey.listPermissions, then :read or :write.", .count(0...200)),
    Field(
      "attempt",
      "Any text of your own. A repeat with the same gives the same key a new secret, and makes no second one."),
  ]

  public var name: String
  public var scopes: [Scope]
  public var permissions: [String]?
  public var attempt: String?

  public init(name: String, scopes: [Scope], permissions: [String]? = nil, attempt: String? = nil) {
    self.name = name
    self.scopes = scopes
    self.permissions = permissions
    self.attempt = attempt
  }
}

/// A part of an area that a key can be given by itself.
public struct AdminPermission: Codable, Equatable, Sendable {
  /// Such as `catalog.reviews`.
  public var name: String
  /// The area whose scope includes it.
  public var area: String
  public var title: String

  public init(_ permission: Permission) {
    name = permission.name
    area = permission.area.rawValue
    title = permission.title
  }
}

/// Lists the permissions that this shop's features declare, on one page.
public struct ListPermissions: Query {
  public static let declaration: Declaration<Page<AdminPermission>> = .init(
    "adminKey.listPermissions", "Lists the finer permissions that a key can be given, by name.",
    access: .admin(.settings), route: Route(.get, "/v1/admin/permissions"))

  public init() {}
}

/// Lists admin keys.
public struct ListAdminKeys: Query {
  public static let declaration: Declaration<Page<AdminKey>> = .init(
    "adminKey.list", "Lists admin keys, newest first.", access: .admin(.settings), route: Route(.get, "/v1/admin/keys"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Ends an admin key, at once and for good.
public struct RevokeAdminKey: Command {
  public static let declaration: Declaration<AdminKey> = .init(
    "adminKey.revoke", "Revokes an admin key.", access: .admin(.settings),
    route: Route(.delete, "/v1/admin/keys/{keyId}"))
  public static let fields: [Field] = [Field("keyId", "The key's id.")]

  public var keyId: AdminKeyID

  public init(keyId: AdminKeyID) {
    self.keyId = keyId
  }
}

/// One change that an admin key made.
public struct AdminChange: Codable, Equatable, Sendable {
  public var createdAt: Timestamp
  public var keyName: String
  public var keyId: String
  /// The message's name, such as `order.refund`.
  public var message: String
  /// What its path named. A random id is cut short, since it may be a guest's credential.
  public var target: String?
  public var requestId: String?

  public init(
    createdAt: Timestamp, keyName: String, keyId: String, message: String, target: String? = nil,
    requestId: String? = nil
  ) {
    self.createdAt = createdAt
    self.keyName = keyName
    self.keyId = keyId
    self.message = message
    self.target = target
    self.requestId = requestId
  }
}

/// Reads the log of changes.
public struct ListAdminChanges: Query {
  public static let declaration: Declaration<Page<AdminChange>> = .init(
    "adminKey.listChanges", "Lists the changes that admin keys have made, newest first.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/changes"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}
