import CoreServicesInterface
import InventoryInterface
import Models

/// Stock levels, and the ledger that explains them. Callers that touch several variants go in order of id.
struct LevelTable {
  typealias Change = (before: Level, after: Level)

  /// One change to a variant's stock.
  struct Edit {
    let variant: VariantID
    /// Is given what each location has on hand, and returns how that changes.
    let apply: (inout Level, _ onHand: Spread) throws -> Spread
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
    try database.perform(rows: Set(variants).subtracting(levels.map(\.variant)).sorted().map { "(\($0))" }) {
      "INSERT INTO inventory_levels (variant_id) VALUES \(sql: $0) ON CONFLICT DO NOTHING"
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

  /// Locks a level and edits it.
  @discardableResult
  func move(
    _ variant: VariantID, as kind: StockMovement.Kind, reason: String? = nil, order: OrderID? = nil,
    _ edit: @escaping (inout Level, _ onHand: Spread) throws -> Spread
  ) throws -> Level {
    try move([Edit(variant: variant, apply: edit)], as: kind, reason: reason, order: order)[0]
  }

  /// Locks the levels, edits them in turn and enters each change in the ledger, with a few statements for all.
  @discardableResult
  func move(_ edits: [Edit], as kind: StockMovement.Kind, reason: String? = nil, order: OrderID? = nil) throws
    -> [Level]
  {
    let places: PlacementTable = try PlacementTable(transaction)
    let before: [Level] = try lockOrMake(Set(edits.map(\.variant)).sorted())
    let (parts, editsOf) = (try places.parts(of: before), Dictionary(grouping: edits, by: \.variant))
    var (entries, moved): ([SQL], [VariantID: Spread]) = ([], [:])
    let after: [Level] = try before.map { old in
      var level: Level = old
      var onHand: Spread = (parts[old.variant] ?? []).reduce(into: [:]) { $0[$1.location] = $1.onHand }
      for edit in editsOf[old.variant] ?? [] {
        let spread: Spread = try edit.apply(&level, onHand)
        for (location, change) in spread.sorted(by: { ($0.value, $0.key) < ($1.value, $1.key) }) where change != 0 {
          level.onHand += change
          onHand[location, default: 0] += change
          moved[old.variant, default: [:]][location, default: 0] += change
          entries.append(
            """
            (\(old.variant), \(kind.rawValue), \(change), \(level.onHand), \(reason), \(order), \(transaction.now),
              \(location == .default ? nil : location))
            """)
        }
      }
      return level
    }
    try places.add(onHand: moved)
    try database.perform(rows: entries) {
      """
      INSERT INTO inventory_movements (variant_id, kind, change, on_hand, reason, order_id, created_at, location)
      VALUES \(sql: $0)
      """
    }
    try save(zip(before, after).filter(!=).map(\.1))
    try announce(Array(zip(before, after)), moved: moved)
    return after
  }

  /// In order, whichever of them exist, so that counts of new variants cannot deadlock.
  private func lockOrMake(_ variants: [VariantID]) throws -> [Level] {
    // The update changes nothing: it is there to lock the row.
    try database.perform(rows: variants.map { "(\($0))" }) {
      """
      INSERT INTO inventory_levels (variant_id) VALUES \(sql: $0)
      ON CONFLICT (variant_id) DO UPDATE SET tracked = inventory_levels.tracked
      """
    }
    return try levels(of: variants).sorted { $0.variant < $1.variant }
  }

  private func save(_ levels: [Level]) throws {
    let rows: [SQL] = levels.map {
      "(\($0.variant), \($0.isTracked), \($0.onHand), \($0.allowsBackorder), \($0.reserved), \($0.committed))"
    }
    try database.perform(rows: rows) {
      """
      INSERT INTO inventory_levels (variant_id, tracked, on_hand, allow_backorder, reserved, committed) VALUES \(sql: $0)
      ON CONFLICT (variant_id) DO UPDATE SET tracked = excluded.tracked, on_hand = excluded.on_hand,
        allow_backorder = excluded.allow_backorder, reserved = excluded.reserved, committed = excluded.committed
      """
    }
  }

  /// A level's sums do not show stock that has `moved` between its locations.
  func announce(_ changes: [Change], moved: [VariantID: Spread] = [:]) throws {
    let flipped: [VariantID] = changes.filter { $0.isSoldOut != $1.isSoldOut }.map(\.after.variant)
    if !flipped.isEmpty { try transaction.publish(AvailabilityChanged(variants: flipped)) }
    let changed: [VariantID] = changes.filter { moved[$1.variant] != nil || $0.reply != $1.reply }.map(\.after.variant)
    if !changed.isEmpty { try transaction.publish(StockUpdated(variants: changed.sorted())) }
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
