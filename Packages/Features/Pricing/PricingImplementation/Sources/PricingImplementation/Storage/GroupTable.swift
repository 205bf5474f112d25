import CoreServicesInterface
import Models
import PricingInterface

/// Groups, and who is in them.
struct GroupTable {
  private static let groups: SingleCache<[CustomerGroup]> = SingleCache(owner: "pricing")
  private static let hasCustomers: SingleCache<Bool> = SingleCache(owner: "pricing")
  private static let customers: TableCache<CustomerID, CustomerTerms> = TableCache(owner: "pricing", capacity: 5000)

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// No group is deleted until the transaction ends.
  init(locking transaction: any Transaction) throws {
    self.init(transaction)
    try database.lock("pricing.groups")
  }

  func all() throws -> [CustomerGroup] {
    try Self.groups.value(on: database) {
      try database.rows("SELECT terms FROM pricing_groups ORDER BY id").map { try $0[json: "terms"] }
    }
  }

  func require(_ id: GroupID) throws {
    guard try all().contains(where: { $0.id == id }) else {
      throw Problem(.invalid, field: "group", say("is no group of customers"))
    }
  }

  func terms(of customer: CustomerID?) throws -> CustomerTerms {
    guard let customer,
      try Self.hasCustomers.value(
        on: database, load: { try database.row("SELECT 1 FROM pricing_customers LIMIT 1") != nil })
    else { return CustomerTerms() }
    return try Self.customers.value(for: customer, on: database) {
      try database.row("SELECT * FROM pricing_customers WHERE customer_id = \(customer)").map {
        try CustomerTerms(
          group: ($0["group_id"] as String?).map(GroupID.init(rawValue:)), checkedVatId: $0["checked_vat_id"])
      } ?? CustomerTerms()
    }
  }

  func group(of customer: CustomerID?) throws -> CustomerGroup? {
    try terms(of: customer).group.flatMap { id in try all().first { $0.id == id } }
  }

  func save(_ group: CustomerGroup) throws {
    try database.perform(
      "INSERT INTO pricing_groups (id, terms) VALUES (\(group.id.rawValue), \(json: group)) ON CONFLICT (id) DO UPDATE SET terms = excluded.terms"
    )
  }

  func save(_ terms: CustomerTerms, of customer: CustomerID) throws {
    try database.perform("DELETE FROM pricing_customers WHERE customer_id = \(customer)")
    guard terms != CustomerTerms() else { return }
    try database.perform(
      "INSERT INTO pricing_customers VALUES (\(customer), \(terms.group?.rawValue), \(terms.checkedVatId))")
  }

  func delete(_ id: GroupID) throws {
    guard try database.row("SELECT 1 FROM pricing_price_lists WHERE group_id = \(id.rawValue)") == nil else {
      throw Problem(.invalidState, say("Delete the group's price lists first."))
    }
    guard try database.execute("DELETE FROM pricing_groups WHERE id = \(id.rawValue)") > 0 else {
      throw PricingError.notFound("group")
    }
    try database.perform("UPDATE pricing_customers SET group_id = NULL WHERE group_id = \(id.rawValue)")
  }
}
