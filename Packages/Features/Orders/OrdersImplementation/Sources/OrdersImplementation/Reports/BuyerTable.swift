import CoreServicesInterface
import Models
import OrdersInterface

/// Each e-mail address's totals. Whoever changes them has the lock of the digests.
struct BuyerTable {
  /// What a batch of digests does to them.
  struct Changes {
    fileprivate var byEmail: [String: [(order: PlacedOrder, spent: Money, times: Int)]] = [:]

    mutating func add(_ digest: Digest, of order: PlacedOrder, times: Int) {
      if !digest.email.isEmpty { byEmail[digest.email, default: []].append((order, digest.spent, times)) }
    }
  }

  let database: any SQLConnection

  func apply(_ changes: Changes) throws {
    let known: [String: Row] = try database.rows(
      "SELECT * FROM orders_buyers WHERE email IN \(list: Array(changes.byEmail.keys))"
    )
    .reduce(into: [:]) { $0[try $1["email"]] = $1 }
    for (email, parts) in changes.byEmail {
      var words: String = try known[email].map { try $0["words"] } ?? email.placeKey
      var buyer: Buyer =
        try known[email].map { try $0[json: "buyer"] }
        ?? Buyer(email: email, orders: 0, spent: [:], lastOrderAt: parts[0].order.placedAt)
      for (order, spent, times) in parts {
        buyer.orders += times
        buyer.spent[order.sale.basket.currency, default: 0] += Money(times * spent.minorUnits)
        // They stay findable by the names on their earlier orders.
        for name in order.sale.names.map(\.placeKey)
        where times > 0 && !words.contains(name) && words.utf8.count + name.utf8.count < 600 { words += " " + name }
        guard times > 0, order.placedAt >= buyer.lastOrderAt || buyer.name == nil else { continue }
        buyer.name = order.sale.names.first ?? buyer.name
        buyer.lastOrderAt = max(buyer.lastOrderAt, order.placedAt)
      }
      try database.perform("DELETE FROM orders_buyers WHERE email = \(email)")
      guard buyer.orders > 0 else { continue }
      try database.perform(
        """
        INSERT INTO orders_buyers (email, words, latest, orders, spent, buyer)
        VALUES (\(email), \(words), \(buyer.lastOrderAt), \(buyer.orders), \(buyer.spent.values.max() ?? 0), \(json: buyer))
        """)
    }
  }

  func page(_ request: ListBuyers) throws -> Page<Buyer> {
    let (paging, column): (Paging<Place>, String) = (
      try Paging(cursor: request.cursor, limit: request.limit), (request.sort ?? .latest).rawValue
    )
    var conditions: [SQL] = ["1 = 1"]
    // The words have only letters and digits, so nothing in them is a pattern.
    for word in (request.query ?? "").split(separator: " ").prefix(8).map({ String($0).placeKey }) {
      conditions.append(word.isEmpty ? "1 = 1" : "words LIKE \("%\(word)%")")
    }
    if request.query?.placeKey == "" { return Page(items: []) }
    if let after = paging.after {
      conditions.append("(\(identifier: column), email) < (\(after.rank), \(after.email))")
    }
    let order: SQL = "ORDER BY \(identifier: column) DESC, email DESC"
    let rows: [Row] = try database.rows(
      """
      SELECT * FROM orders_buyers WHERE email IN (
        SELECT email FROM orders_buyers WHERE \(sql: conditions.joined(separator: " AND ")) \(sql: order) LIMIT \(paging.fetchLimit))
      \(sql: order)
      """)
    return try paging.page(
      of: rows, key: { try Place(rank: $0[column], email: $0["email"]) }, item: { try $0[json: "buyer"] })
  }
}

/// A buyer's place in a list; as text, it is the cursor.
private struct Place {
  let rank: Int
  let email: String
}

extension Place: LosslessStringConvertible {
  var description: String { "\(rank).\(email)" }

  init?(_ text: String) {
    guard let rank = Int(text.prefix { $0 != "." }) else { return nil }
    self.init(rank: rank, email: String(text.drop { $0 != "." }.dropFirst()))
  }
}
