import AuthInterface
import CoreServicesInterface
import Models
import MovingInterface

/// Shows what is known from the earlier shop, and forgets whoever is erased.
struct PastService {
  let keys: SourceKeys

  func customer(_ request: GetPastCustomer, in transaction: any Transaction) throws -> PastCustomer {
    guard let past = try details(of: transaction.send(GetCustomer(customerId: request.customerId)), in: transaction)
    else {
      throw Problem(.notFound, "This customer was not imported.")
    }
    return past
  }

  func list(_ request: ListPastOrders, in transaction: any Transaction) throws -> Page<PastOrder> {
    try PastOrderTable(transaction).page(matching: request.query, Paging(cursor: request.cursor, limit: request.limit))
  }

  func get(_ request: GetPastOrder, in transaction: any Transaction) throws -> PastOrder {
    try PastOrderTable(transaction).get(request.pastOrderId)
  }

  func listOwn(_ request: ListOwnPastOrders, in transaction: any Transaction) throws -> Page<PastOrder> {
    let customer: Customer = try transaction.send(GetOwnCustomer())
    guard customer.emailVerified else { return Page(items: []) }
    var page: Page<PastOrder> = try list(
      ListPastOrders(query: customer.email, cursor: request.cursor, limit: request.limit), in: transaction)
    // The earlier shop's staff wrote in the same field as its buyers.
    for index in page.items.indices { page.items[index].note = nil }
    return page
  }

  func export(_ request: ExportCustomerPast, in transaction: any Transaction) throws -> [Document] {
    let customer: Customer = try transaction.send(GetCustomer(customerId: request.customerId))
    guard try owns(customer.email, id: customer.id, isVerified: customer.emailVerified, in: transaction) else {
      return []
    }
    return try (details(of: customer, in: transaction).map { [try Document(showing: $0)] } ?? [])
      + PastOrderTable(transaction).orders(of: customer.email).map { try Document(showing: $0) }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    guard
      try owns(
        event.email, id: event.subject.customerId, isVerified: event.subject.verifiedEmail != nil, in: transaction)
    else { return }
    try keys.save(SourceKeys.Source(target: nil, details: nil), .customers, named: event.email, in: transaction)
    for var order in try PastOrderTable(transaction).orders(of: event.email) {
      (order.email, order.billingAddress, order.shippingAddress, order.note) = (nil, nil, nil, nil)
      try PastOrderTable(transaction).save(order, isErased: true)
    }
  }

  /// Anyone can register an address, but an imported account can be entered only by a link that was mailed to it.
  private func owns(_ email: String, id: CustomerID, isVerified: Bool, in transaction: any Transaction) throws -> Bool {
    try isVerified
      || keys.sources(.customers, named: [email.lowercased()], in: transaction).values.first?.target == id.rawValue
  }

  private func details(of customer: Customer, in transaction: any Transaction) throws -> PastCustomer? {
    try keys.sources(.customers, named: [customer.email.lowercased()], in: transaction).values.first?.details.map {
      try JSON.deserialize($0)
    }
  }
}
