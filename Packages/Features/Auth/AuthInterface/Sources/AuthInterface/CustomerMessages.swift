import Models

/// A customer's account.
public struct Customer: Codable, Equatable, Sendable {
  public var id: CustomerID
  public var email: String
  public var emailVerified: Bool
  public var name: String?
  /// The first is the usual one.
  public var addresses: [Address]
  public var createdAt: Timestamp

  public init(
    id: CustomerID, email: String, emailVerified: Bool, name: String? = nil, addresses: [Address], createdAt: Timestamp
  ) {
    self.id = id
    self.email = email
    self.emailVerified = emailVerified
    self.name = name
    self.addresses = addresses
    self.createdAt = createdAt
  }
}

extension Field {
  fileprivate static let customerId: Field = Field("customerId", "The customer.")
}

/// Reads the signed-in customer's account.
public struct GetOwnCustomer: Query {
  public static let declaration: Declaration<Customer> = .init(
    "customer.current", "Shows your account.", access: .customer, route: Route(.get, "/v1/customer"))

  public init() {}
}

/// Changes the signed-in customer's name and saved addresses.
public struct UpdateOwnCustomer: Command {
  public static let declaration: Declaration<Customer> = .init(
    "customer.update", "Changes your name, or replaces your saved addresses.", access: .customer,
    route: Route(.patch, "/v1/customer"))
  public static let fields: [Field] = [
    Field("name", "What to call you.", .length(1...255)),
    Field("addresses", "Your addresses, the usual one first.", .count(0...20)),
  ]

  public var name: Patch<String>?
  public var addresses: Patch<[Address]>?

  public init(name: Patch<String>? = nil, addresses: Patch<[Address]>? = nil) {
    self.name = name
    self.addresses = addresses
  }
}

/// Finds customers.
public struct ListCustomers: Query {
  public static let declaration: Declaration<Page<Customer>> = .init(
    "customer.list", "Lists customers, newest first.", permission: .customers,
    route: Route(.get, "/v1/admin/customers"))
  public static let fields: [Field] = [
    Field("email", "Only the one with this address, whatever the case."), .cursor, .limit, .updatedSince,
    Field("query", "Only those whose name or address has each of these words.", .length(0...255)),
  ]

  public var email: String?
  public var cursor: String?
  public var limit: Int?
  public var updatedSince: Timestamp?
  public var query: String?

  public init(
    email: String? = nil, cursor: String? = nil, limit: Int? = nil, updatedSince: Timestamp? = nil, query: String? = nil
  ) {
    self.query = query
    self.email = email
    self.cursor = cursor
    self.limit = limit
    self.updatedSince = updatedSince
  }
}

/// Reads a customer.
public struct GetCustomer: Query {
  public static let declaration: Declaration<Customer> = .init(
    "customer.get", "Shows a customer.", permission: .customers, route: Route(.get, "/v1/admin/customers/{customerId}")
  )
  public static let fields: [Field] = [.customerId]

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// Makes the link that a mail would have had, for a shop that sends no mail.
public struct CreateAccountLink: Command {
  public static let declaration: Declaration<AccountLink> = .init(
    "customer.createLink", "Makes a link that resets a customer's password or verifies their address.",
    access: .admin(.orders),
    route: Route(.post, "/v1/admin/customers/{customerId}/links"), carriesSecret: true)
  public static let fields: [Field] = [.customerId, Field("purpose", "What the link is for.")]

  public var customerId: CustomerID
  public var purpose: AccountLink.Purpose

  public init(customerId: CustomerID, purpose: AccountLink.Purpose) {
    self.customerId = customerId
    self.purpose = purpose
  }
}

/// A link that works once. Only the hash of its token is stored.
public struct AccountLink: Codable, Equatable, Sendable {
  /// What a link does.
  public struct Purpose: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let reset: Self = "reset"
    public static let verify: Self = "verify"
    public static let known: [Self] = [reset, verify]
  }

  /// The account's address.
  public var email: String
  public var url: String
  public var token: String
  public var expiresAt: Timestamp

  public init(email: String, url: String, token: String, expiresAt: Timestamp) {
    self.email = email
    self.url = url
    self.token = token
    self.expiresAt = expiresAt
  }
}

/// Gathers what the shop knows of a customer.
public struct ExportCustomer: Query {
  public static let declaration: Declaration<CustomerExport> = .init(
    "customer.export", "Gathers a customer's account, carts, checkouts and orders.", access: .admin(.orders),
    route: Route(.get, "/v1/admin/customers/{customerId}/export"))
  public static let fields: [Field] = [.customerId]

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// A customer's data. Each cart, checkout and order is as its own `get` shows it.
public struct CustomerExport: Codable, Equatable, Sendable {
  public var customer: Customer
  public var carts: [Document]
  public var checkouts: [Document]
  public var orders: [Document]
  /// What other features hold, by the name of each one's contract. It is absent if none has a part.
  public var features: [String: [Document]]?

  public init(
    customer: Customer, carts: [Document], checkouts: [Document], orders: [Document],
    features: [String: [Document]]? = nil
  ) {
    self.customer = customer
    self.carts = carts
    self.checkouts = checkouts
    self.orders = orders
    self.features = features
  }
}

/// Forgets a customer, for good.
public struct EraseCustomer: Command {
  public static let declaration: Declaration<Done> = .init(
    "customer.erase", "Erases a customer. Their orders keep their lines and amounts.", access: .admin(.orders),
    route: Route(.delete, "/v1/admin/customers/{customerId}"))
  public static let fields: [Field] = [.customerId]

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}
