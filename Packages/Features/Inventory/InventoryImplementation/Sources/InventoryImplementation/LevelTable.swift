import CoreServicesInterface
import InventoryInterface
import Models

/// Stock levels, and the ledger that explains them. Callers that touch several variants go in order of id.
struct LevelTable {
  /// What became of a level.
  struct Change {
    let before: Level
    let after: Level
    /// Whether its parts at locations differ, which its sums may not show.
    var hasMoved: Bool = false
  }
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// A variant that has never had stock or a hold is left out.
  func levels(of variants: [VariantID]) throws -> [Level] {
    try database.rows("SELECT * FROM inventory_levels WHERE variant_id IN \(list: variants)").map(level)
  }

  /// Only those that can run out, and only how many are left.
  func availability(of variants: [VariantID]) throws -> [VariantID: Int] {
    let rows = try database.rows(
      """
      SELECT variant_id, on_hand - reserved AS unreserved FROM inventory_levels
      WHERE variant_id IN \(list: variants) AND tracked = 1 AND allow_backorder = 0
      """)
    return try rows.reduce(into: Dictionary(minimumCapacity: rows.count)) {
      $0[try $1["variant_id"]] = max(0, try $1["unreserved"])
    }
  }

  func levels(of variants: [VariantID], withHoldsOf cart: CartID) throws -> [(level: Level, hold: Hold)] {
    guard !variants.isEmpty else { return [] }
    return try database.rows(
      """
      SELECT stock.*, hold.quantity, hold.is_committed FROM inventory_levels AS stock
      LEFT JOIN inventory_holds AS hold ON hold.holder = \(cart) AND hold.variant_id = stock.variant_id
      WHERE stock.variant_id IN \(list: variants)
      """
    ).map { (try level($0), try Hold(quantity: $0["quantity"] ?? 0, isCommitted: $0["is_committed"] ?? false)) }
  }

  /// One for each variant. They are locked in order of id, so that two carts with the same variants cannot deadlock.
  func lockedLevels(of variants: [VariantID]) throws -> [Level] {
    guard !variants.isEmpty else { return [] }
    let statement: SQL =
      "SELECT * FROM inventory_levels WHERE variant_id IN \(list: variants) ORDER BY variant_id \(.forUpdate)"
    let levels = try database.rows(statement).map(level)
    if levels.count == variants.count { return levels }
    for variant in Set(variants).subtracting(levels.map(\.variant)).sorted() {
      try database.perform("INSERT INTO inventory_levels (variant_id) VALUES (\(variant)) ON CONFLICT DO NOTHING")
    }
    return try database.rows(statement).map(level)
  }

  /// The level has been locked.
  func saveHolds(of level: Level) throws {
    try database.perform(
      """
      UPDATE inventory_levels SET reserved = \(level.reserved), committed = \(level.committed)
      WHERE variant_id = \(level.variant)
      """)
  }

  /// Locks a level and edits it. `edit` returns how the stock on hand changes at each location, which is entered in the ledger.
  @discardableResult
  func move(
    _ variant: VariantID, as kind: StockMovement.Kind, reason: String? = nil, order: OrderID? = nil,
    _ edit: (inout Level) throws -> Spread
  ) throws -> Level {
    let change: Change = try changeUnannounced(variant, as: kind, reason: reason, order: order, edit)
    try announce([change])
    return change.after
  }

  func announce(_ changes: [Change]) throws {
    let flipped: [VariantID] = changes.filter { $0.before.isSoldOut != $0.after.isSoldOut }.map(\.after.variant)
    if !flipped.isEmpty { try transaction.publish(AvailabilityChanged(variants: flipped)) }
    let changed: Set<VariantID> = Set(
      changes.filter { $0.hasMoved || $0.before.reply != $0.after.reply }.map(\.after.variant))
    if !changed.isEmpty { try transaction.publish(StockUpdated(variants: changed.sorted())) }
  }

  /// The same, for a caller that changes many levels and then announces them all.
  func changeUnannounced(
    _ variant: VariantID, as kind: StockMovement.Kind, reason: String? = nil, order: OrderID? = nil,
    isLikelyNew: Bool = false, _ edit: (inout Level) throws -> Spread
  ) throws -> Change {
    if isLikelyNew {
      var first = Level(variant: variant)
      let spread: Spread = try edit(&first)
      first.onHand = spread.values.reduce(0, +)
      if try insert(first) {
        try enter(spread, over: Level(variant: variant), as: kind, reason: reason, order: order)
        return Change(before: Level(variant: variant), after: first)
      }
    }
    // The update changes nothing: it is there to lock the row, and to return it, if it exists.
    let before =
      try database.row(
        """
        INSERT INTO inventory_levels (variant_id) VALUES (\(variant))
        ON CONFLICT (variant_id) DO UPDATE SET tracked = inventory_levels.tracked RETURNING *
        """
      ).map(level) ?? Level(variant: variant)
    var after = before
    let spread: Spread = try edit(&after)
    after.onHand = spread.values.reduce(before.onHand, +)
    try enter(spread, over: before, as: kind, reason: reason, order: order)
    let change: Change = Change(before: before, after: after, hasMoved: spread.values.contains { $0 != 0 })
    guard after != before else { return change }
    try database.perform(
      """
      UPDATE inventory_levels SET tracked = \(after.isTracked), on_hand = \(after.onHand),
        allow_backorder = \(after.allowsBackorder), reserved = \(after.reserved), committed = \(after.committed)
      WHERE variant_id = \(variant)
      """)
    return change
  }

  /// Returns false if the variant has a level already.
  private func insert(_ level: Level) throws -> Bool {
    try database.execute(
      """
      INSERT INTO inventory_levels (variant_id, tracked, on_hand, allow_backorder, reserved, committed)
      VALUES (\(level.variant), \(level.isTracked), \(level.onHand), \(level.allowsBackorder), \(level.reserved),
        \(level.committed))
      ON CONFLICT DO NOTHING
      """) > 0
  }

  private func enter(_ spread: Spread, over level: Level, as kind: StockMovement.Kind, reason: String?, order: OrderID?)
    throws
  {
    var onHand: Int = level.onHand
    for (location, change) in spread.sorted(by: { ($0.value, $0.key) < ($1.value, $1.key) }) where change != 0 {
      onHand += change
      if location != .default { try PlacementTable(transaction).add(onHand: change, to: level.variant, at: location) }
      try database.perform(
        """
        INSERT INTO inventory_movements (variant_id, kind, change, on_hand, reason, order_id, created_at, location)
        VALUES (\(level.variant), \(kind.rawValue), \(change), \(onHand), \(reason), \(order), \(transaction.now),
          \(location == .default ? nil : location))
        """)
    }
  }

  func movements(of variant: VariantID, _ paging: Paging<Int>) throws -> Page<StockMovement> {
    let rows = try database.rows(
      """
      SELECT * FROM inventory_movements WHERE variant_id = \(variant) AND sequence < \(paging.after ?? .max)
      ORDER BY sequence DESC LIMIT \(paging.fetchLimit)
      """)
    let sequence: (Row) throws -> Int = { try $0["sequence"] }
    return try paging.page(of: rows, key: sequence) { row in
      try StockMovement(
        kind: StockMovement.Kind(rawValue: row["kind"]), by: row["change"], onHand: row["on_hand"],
        reason: row["reason"],
        orderId: row["order_id"], createdAt: row["created_at"], location: row["location"] ?? .default)
    }
  }

  private func level(_ row: Row) throws -> Level {
    try Level(
      variant: row["variant_id"], isTracked: row["tracked"], onHand: row["on_hand"],
      allowsBackorder: row["allow_backorder"],
      reserved: row["reserved"], committed: row["committed"])
  }
}
