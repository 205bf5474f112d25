import CoreServicesInterface
import Models
import OrdersInterface

/// Keeps the sums that reports read. Placing or changing an order only marks it, so that orders never wait for these.
struct DigestBook {
  private struct Cell: Hashable {
    let key: Digest.Key
    let currency: Currency
  }

  private static let batch: Int = 200

  let zone: @Sendable (any Transaction) throws -> TimeZoneID

  /// Whoever will digest an order takes this before the order's own lock.
  static func lock(in transaction: any Transaction) throws { try transaction.database.lock("orders.digests") }

  func isBehind(in transaction: any Transaction) throws -> Bool { try !undigested(atMost: 1, in: transaction).isEmpty }

  /// Returns whether there may be more.
  func digestSome(in transaction: any Transaction) throws -> Bool {
    try Self.lock(in: transaction)
    let ids: [OrderID] = try undigested(atMost: Self.batch, in: transaction)
    try digest(ids, in: transaction)
    return ids.count == Self.batch
  }

  func digest(_ ids: [OrderID], in transaction: any Transaction) throws {
    guard !ids.isEmpty else { return }
    let (database, zone): (any SQLConnection, TimeZoneID) = (transaction.database, try zone(transaction))
    var (changes, buyers): ([Cell: [Int]], BuyerTable.Changes) = ([:], BuyerTable.Changes())
    for row in try database.rows("SELECT * FROM orders_orders WHERE id IN \(list: ids) ORDER BY sequence \(.forUpdate)")
    {
      let order: PlacedOrder = try OrderTable.order(row)
      let (old, new): (Digest?, Digest) = (
        try row[json: "digest"], Digest(of: order, in: zone)
      )
      for (digest, sign) in [(old, -1), (new, 1)] {
        for figure in digest?.figures ?? [] {
          let cell = Cell(key: figure.key, currency: order.sale.basket.currency)
          changes[cell] = zip(
            changes[cell] ?? [0, 0, 0], [figure.count, figure.amount.minorUnits, figure.tax.minorUnits]
          ).map { $0 &+ sign &* $1 }
        }
        if let digest { buyers.add(digest, of: order, times: sign) }
      }
      try database.perform(
        "UPDATE orders_orders SET digest = \(json: new), digested_in = \(zone.rawValue) WHERE id = \(order.id)")
    }
    for (cell, sums) in changes where sums != [0, 0, 0] {
      let name: String = String(cell.key.name.unicodeScalars.prefix(300))
      if cell.key.report == .products {
        try BestSellers(database: database).raiseBound(of: (cell.currency, name, cell.key.detail), by: sums[1])
      }
      try database.perform(
        """
        INSERT INTO orders_figures AS figure (report, day, currency, name, detail, count, amount, tax)
        VALUES (\(cell.key.report.rawValue), \(cell.key.day), \(cell.currency), \(name), \(cell.key.detail),
          \(sums[0]), \(sums[1]), \(sums[2]))
        ON CONFLICT (report, day, currency, name, detail) DO UPDATE SET count = figure.count + excluded.count,
          amount = figure.amount + excluded.amount, tax = figure.tax + excluded.tax
        """)
    }
    try BuyerTable(database: database).apply(buyers)
  }

  /// Each order has the zone by whose days it was digested, or nothing once it has changed.
  private func undigested(atMost limit: Int, in transaction: any Transaction) throws -> [OrderID] {
    let zone: String = try zone(transaction).rawValue
    return try transaction.database.rows(
      """
      SELECT id FROM (SELECT id FROM orders_orders WHERE digested_in < \(zone) ORDER BY digested_in LIMIT \(limit)) AS low
      UNION ALL SELECT id FROM (SELECT id FROM orders_orders WHERE digested_in > \(zone) ORDER BY digested_in LIMIT \(limit)) AS high
      LIMIT \(limit)
      """
    ).map { try $0["id"] }
  }
}

/// Brings the reports up to date.
struct DigestOrders: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "order.digest", "Adds changed orders to the reports.")
}
