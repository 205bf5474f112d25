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
    guard request.verifiedEmail != nil else { return [] }
    let customer: Customer = try transaction.send(GetCustomer(customerId: request.customerId))
    return try (details(of: customer, in: transaction).map { [try Document(showing: $0)] } ?? [])
      + PastOrderTable(transaction).orders(of: customer.email).map { try Document(showing: $0) }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    guard let email = event.subject.verifiedEmail else { return }
    let orders: [PastOrder] = try PastOrderTable(transaction).orders(of: email)
    // Not even a hash is kept of someone whom no file has named.
    guard try !orders.isEmpty || !keys.sources(.customers, named: [email], in: transaction).isEmpty else { return }
    try keys.save(SourceKeys.Source(target: nil, details: nil), .customers, named: email, in: transaction)
    for order in orders { try PastOrderTable(transaction).save(order, erasingBuyer: true) }
  }

  private func details(of customer: Customer, in transaction: any Transaction) throws -> PastCustomer? {
    try keys.sources(.customers, named: [customer.email.lowercased()], in: transaction).values.first?.details.map {
      try JSON.deserialize($0)
    }
  }
}
