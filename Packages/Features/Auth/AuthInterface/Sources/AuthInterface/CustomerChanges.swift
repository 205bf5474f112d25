import Models

/// Customers have registered, or been imported.
public struct CustomersCreated: ChangeEvent, Equatable {
  public typealias Lookup = LookUpCustomers

  public static let name: String = "customer.created"

  public var customerIds: [CustomerID]

  public init(customerIds: [CustomerID]) {
    self.customerIds = customerIds
  }

  public var subjectIds: [String] { customerIds.map(\.rawValue) }

  public static func dataOwner(of subjectId: String) -> DataOwner? { .customer(CustomerID(rawValue: subjectId)) }
}

/// A customer's account has changed, or been erased.
public struct CustomerUpdated: ChangeEvent, Equatable {
  public typealias Lookup = LookUpCustomers

  public static let name: String = "customer.updated"

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }

  public var subjectIds: [String] { [customerId.rawValue] }

  public static func dataOwner(of subjectId: String) -> DataOwner? { .customer(CustomerID(rawValue: subjectId)) }
}

/// Reads the customers that an event names.
public struct LookUpCustomers: SubjectLookup {
  public typealias Subject = Customer

  public static let declaration: Declaration<[String: Customer]> = .init(
    internal: "customer.lookUp", "Customers by their ids.")

  public var ids: [String]

  public init(ids: [String]) {
    self.ids = ids
  }
}

/// Gives an account to each of these addresses that has none. It has no password until its owner follows a link.
public struct ImportCustomers: Command {
  /// One account.
  public struct Item: Codable, Equatable, Sendable {
    public var email: String
    public var name: String?
    public var addresses: [Address]

    public init(email: String, name: String? = nil, addresses: [Address] = []) {
      self.email = email
      self.name = name
      self.addresses = addresses
    }
  }

  /// It replies with the new accounts, by their addresses in lower case.
  public static let declaration: Declaration<[String: CustomerID]> = .init(
    internal: "customer.import", "Makes accounts without passwords.")

  public var items: [Item]

  public init(items: [Item]) {
    self.items = items
  }
}
