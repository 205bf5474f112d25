import CoreServicesInterface
import Models
import OrdersInterface

/// Which orders a page of a list has. Whatever is asked for, an index leads straight to them.
struct OrderFilter {
  private let filter: ListOrders
  private let paging: Paging<Int>

  init(_ filter: ListOrders, _ paging: Paging<Int>) { (self.filter, self.paging) = (filter, paging) }

  private var isOldestFirst: Bool { filter.oldestFirst == true }
  private var direction: SQL { isOldestFirst ? "ASC" : "DESC" }

  func statement(on database: any SQLConnection) throws -> SQL {
    let hasStatus = filter.status != nil || filter.paymentStatus != nil || filter.fulfillmentStatus != nil
    guard filter.privateKey != nil || filter.privateValue == nil else {
      throw Problem(.invalid, field: "privateKey", say("is needed too"))
    }
    if let time = filter.updatedSince { return try byNumber(and: changed(since: time, on: database)) }
    let isNarrow = filter.privateKey != nil || filter.number != nil || filter.email != nil || filter.customerId != nil
    if isNarrow || (!hasStatus && filter.placedFrom == nil && filter.placedBefore == nil) { return byNumber() }

    let period = try period(on: database)
    let newest: SQL = "ORDER BY placed_at \(sql: direction), sequence \(sql: direction) LIMIT \(paging.fetchLimit)"
    guard hasStatus else { return "SELECT * FROM orders_orders WHERE \(sql: period) \(sql: newest)" }
    // One index has all three statuses, so the first of each combination are set side by side.
    let branches: [SQL] = combinations.map {
      """
      SELECT * FROM (SELECT placed_at, sequence FROM orders_orders WHERE \(sql: $0) AND \(sql: period) \(sql: newest)) AS one
      """
    }
    return """
      SELECT * FROM orders_orders WHERE sequence IN (
        SELECT sequence FROM (\(sql: branches.joined(separator: " UNION ALL "))) AS every \(sql: newest))
      \(sql: newest)
      """
  }

  /// A few are found by their indexes. Many fill a page from the next orders.
  private func changed(since time: Timestamp, on database: any SQLConnection) throws -> SQL {
    let recent: SQL = """
      SELECT sequence FROM orders_orders WHERE placed_at >= \(time)
      UNION ALL SELECT sequence FROM orders_orders WHERE changed_at >= \(time)
      """
    let areMany: Bool = try database.row("\(sql: recent) LIMIT 1 OFFSET 20000") != nil
    return areMany ? "COALESCE(changed_at, placed_at) + 0 >= \(time)" : "sequence IN (\(sql: recent))"
  }

  /// The statuses and times are made expressions, or a planner might prefer their indexes to the buyer's.
  private func byNumber(and condition: SQL? = nil) -> SQL {
    var statement: SQL = "SELECT * FROM orders_orders WHERE "
    statement += isOldestFirst ? "sequence > \(paging.after ?? 0)" : "sequence < \(paging.after ?? .max)"
    if let condition { statement += " AND \(sql: condition)" }
    if let key = filter.privateKey {
      let value: SQL = filter.privateValue.map { "AND value = \($0)" } ?? ""
      statement += " AND id IN (SELECT order_id FROM orders_private_values WHERE name = \(key) \(sql: value))"
    }
    if let number = filter.number { statement += " AND sequence = \(number - OrderTable.numberOffset)" }
    if let status = filter.status { statement += " AND status || '' = \(status.rawValue)" }
    if let status = filter.paymentStatus { statement += " AND payment_status = \(status.rawValue)" }
    if let status = filter.fulfillmentStatus { statement += " AND fulfillment_status = \(status.rawValue)" }
    if let email = filter.email { statement += " AND email_key = \(email.lowercased())" }
    if let customer = filter.customerId { statement += " AND customer_id = \(customer)" }
    if let time = filter.placedFrom { statement += " AND placed_at + 0 >= \(time)" }
    if let time = filter.placedBefore { statement += " AND placed_at + 0 < \(time)" }
    return "\(sql: statement) ORDER BY sequence \(sql: direction) LIMIT \(paging.fetchLimit)"
  }

  private var combinations: [SQL] {
    (filter.status.map { [$0] } ?? Order.Status.known).flatMap { status in
      (filter.paymentStatus.map { [$0] } ?? Order.PaymentStatus.known).flatMap { payment in
        (filter.fulfillmentStatus.map { [$0] } ?? Order.FulfillmentStatus.known).map { fulfillment -> SQL in
          """
          status = \(status.rawValue) AND payment_status = \(payment.rawValue) AND fulfillment_status = \(fulfillment.rawValue)
          """
        }
      }
    }
  }

  /// The times that are asked for, beyond the order that the cursor names.
  private func period(on database: any SQLConnection) throws -> SQL {
    var end: (time: Int, sequence: Int) = (filter.placedBefore?.milliseconds ?? .max, .min)
    var start: (time: Int, sequence: Int) = (filter.placedFrom?.milliseconds ?? .min, .min)
    if let after = paging.after {
      let row = try database.row(
        "SELECT placed_at FROM orders_orders WHERE sequence <= \(after) ORDER BY sequence DESC LIMIT 1")
      let cursor: (Int, Int) = (try row?["placed_at"] ?? .min, after)
      if isOldestFirst, cursor > start { start = cursor } else if !isOldestFirst, cursor < end { end = cursor }
    }
    return """
      placed_at >= \(start.time) AND placed_at <= \(end.time)
      AND (placed_at > \(start.time) OR sequence > \(start.sequence))
      AND (placed_at < \(end.time) OR sequence < \(end.sequence))
      """
  }
}
