import CoreServicesInterface
import Models
import MovingInterface

/// Past orders as they are stored.
struct PastOrderTable {
  /// An order, and whether its buyer has been erased.
  typealias Stored = (order: PastOrder, isErased: Bool)

  /// An order's place in a list; as text, it is the cursor.
  struct Place: LosslessStringConvertible {
    let time: Int
    let sequence: Int

    var description: String { "\(time).\(sequence)" }

    init(_ row: Row) throws { (time, sequence) = try (row["placed_at"], row["sequence"]) }

    init?(_ text: String) {
      let parts: [Int] = text.split(separator: ".").compactMap { Int($0) }
      guard parts.count == 2 else { return nil }
      (time, sequence) = (parts[0], parts[1])
    }
  }

  private static let idPrefix: String = "past_"

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  static func key(ofName name: String) -> String { String(name.lowercased().trimmingPrefix("#")) }

  func get(_ id: String) throws -> PastOrder {
    guard let row = try database.row("SELECT * FROM moving_orders WHERE sequence = \(Self.sequence(of: id) ?? 0)")
    else {
      throw Problem(.notFound, say("There is no such order."))
    }
    return try order(row)
  }

  /// By the keys of their names. Two earlier shops may each have had a #1001.
  func orders(named names: [String]) throws -> [String: [Stored]] {
    try database.rows("SELECT * FROM moving_orders WHERE name_key IN \(list: names.map(Self.key))").reduce(into: [:]) {
      $0[try $1["name_key"], default: []].append((try order($1), try $1["is_erased"]))
    }
  }

  func orders(of email: String) throws -> [PastOrder] {
    try database.rows("SELECT * FROM moving_orders WHERE email_key = \(email.lowercased()) ORDER BY placed_at").map(
      order)
  }

  func page(matching query: String?, _ paging: Paging<Place>) throws -> Page<PastOrder> {
    var condition: SQL = "(placed_at, sequence) < (\(paging.after?.time ?? .max), \(paging.after?.sequence ?? .max))"
    if let query = query?.unlessBlank?.trimmed {
      if query.contains("@") {
        condition += " AND email_key = \(query.lowercased())"
      } else if query.contains(where: \.isNumber) || query.asHandle.isEmpty {
        condition += " AND name_key = \(Self.key(ofName: query))"
      } else {
        // A handle has no character that a pattern would mind.
        condition += " AND buyer_key LIKE \("%\(query.asHandle)%")"
      }
    }
    let rows: [Row] = try database.rows(
      "SELECT * FROM moving_orders WHERE \(sql: condition) ORDER BY placed_at DESC, sequence DESC LIMIT \(paging.fetchLimit)"
    )
    return try paging.page(of: rows, key: Place.init, item: order)
  }

  /// One with no id is new.
  func save(_ order: PastOrder, erasingBuyer isErased: Bool) throws {
    var order: PastOrder = order
    if isErased { (order.email, order.billingAddress, order.shippingAddress, order.note) = (nil, nil, nil, nil) }
    let buyer: String = [order.billingAddress, order.shippingAddress].compactMap { $0?.name.asHandle }.joined(
      separator: " ")
    let values: SQL =
      try
      "\(Self.key(ofName: order.name)), \(order.placedAt), \(order.email?.lowercased()), \(String(buyer.prefix(200))), \(isErased), \(json: order)"
    let columns: SQL = "name_key, placed_at, email_key, buyer_key, is_erased, content"
    if let sequence = Self.sequence(of: order.id) {
      try database.perform("UPDATE moving_orders SET (\(sql: columns)) = (\(sql: values)) WHERE sequence = \(sequence)")
    } else {
      try database.perform("INSERT INTO moving_orders (\(sql: columns)) VALUES (\(sql: values))")
    }
  }

  private static func sequence(of id: String) -> Int? {
    id.hasPrefix(idPrefix) ? Int(id.dropFirst(idPrefix.count)) : nil
  }

  private func order(_ row: Row) throws -> PastOrder {
    var order: PastOrder = try row[json: "content"]
    order.id = Self.idPrefix + String(try row["sequence"] as Int)
    return order
  }
}
