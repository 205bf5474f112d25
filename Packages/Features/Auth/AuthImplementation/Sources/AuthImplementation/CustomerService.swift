import AuthInterface
import CoreServicesInterface
import Models

/// Accounts, as their owners and admins see them.
struct CustomerService {
  let tokens: TokenVault
  let contracts: [Contract]

  func getOwn(_ request: GetOwnCustomer, in transaction: any Transaction) throws -> Customer {
    try AccountTable(transaction).get(transaction.caller.customerID).reply
  }

  func updateOwn(_ request: UpdateOwnCustomer, in transaction: any Transaction) throws -> Customer {
    var account = try AccountTable(transaction).get(transaction.caller.customerID, locking: true)
    if let patch = request.name { account.name = patch.value }
    if let patch = request.addresses { account.addresses = patch.value ?? [] }
    try AccountTable(transaction).update(account)
    return account.reply
  }

  func list(_ request: ListCustomers, in transaction: any Transaction) throws -> Page<Customer> {
    try AccountTable(transaction).page(matching: request)
  }

  func get(_ request: GetCustomer, in transaction: any Transaction) throws -> Customer {
    try AccountTable(transaction).get(request.customerId).reply
  }

  func lookUp(_ request: LookUpCustomers, in transaction: any Transaction) throws -> [String: Customer] {
    try AccountTable(transaction).accounts(request.ids).reduce(into: [:]) { $0[$1.id.rawValue] = $1.reply }
  }

  func `import`(_ request: ImportCustomers, in transaction: any Transaction) throws -> [String: CustomerID] {
    let accounts: [Account] = request.items.map {
      Account(
        id: transaction.newID(), email: $0.email, passwordHash: Account.noPassword, name: $0.name,
        addresses: $0.addresses, createdAt: transaction.now)
    }
    return try AccountTable(transaction).insert(accounts).reduce(into: [:]) { $0[$1.email.lowercased()] = $1.id }
  }

  func export(_ request: ExportCustomer, in transaction: any Transaction) throws -> CustomerExport {
    let account = try AccountTable(transaction).get(request.customerId)
    return try CustomerExport(
      customer: account.reply, carts: transaction.send(ExportCustomerCarts(subject: account.subject)),
      checkouts: transaction.send(ExportCustomerCheckouts(subject: account.subject)),
      orders: transaction.send(ExportCustomerOrders(subject: account.subject)),
      features: parts(about: account.subject, in: transaction))
  }

  func erase(_ request: EraseCustomer, in transaction: any Transaction) throws -> Done {
    let account = try AccountTable(transaction).get(request.customerId, locking: true)
    try transaction.publish(CustomerSignedOut(customerId: account.id))
    try transaction.publish(CustomerErased(subject: account.subject, email: account.email.lowercased()))
    try tokens.revokeAll(of: account.id, in: transaction)
    try AccountTable(transaction).delete(account.id)
    return Done()
  }

  private func parts(about subject: DataSubject, in transaction: any Transaction) throws -> [String: [Document]]? {
    func send<Part: PersonalDataExport>(_ part: Part.Type) throws -> [Document] {
      try transaction.send(Part(customerId: subject.customerId, verifiedEmail: subject.verifiedEmail))
    }
    var parts: [String: [Document]] = [:]
    for contract in contracts {
      for case let part as any PersonalDataExport.Type in contract.requests {
        parts[contract.feature, default: []] += try send(part)
      }
    }
    return parts.isEmpty ? nil : parts
  }
}
