import CoreServicesInterface
import InventoryInterface
import Models

/// The parts of each level that are not at the location default, and whose holds they are. Whoever changes one has
/// locked its level. A shop with one location has none, and asks the database nothing here.
struct PlacementTable {
  /// The first in priority first.
  let locations: [LocationID]
  private let database: any SQLConnection

  init(_ transaction: any Transaction) throws {
    locations = try LocationService.all(in: transaction).map(\.id)
    database = transaction.database
  }

  var isInUse: Bool { locations.count > 1 }

  func parts(of levels: [Level]) throws -> [VariantID: [LocationStock]] {
    let rows: [Row] =
      isInUse
      ? try database.rows("SELECT * FROM inventory_placements WHERE variant_id IN \(list: levels.map(\.variant))") : []
    let placed: [VariantID: [LocationStock]] = try rows.reduce(into: [:]) {
      $0[try $1["variant_id"], default: []].append(
        try LocationStock(location: $1["location"], onHand: $1["on_hand"], reserved: $1["reserved"]))
    }
    return levels.reduce(into: [:]) { parts, level in
      let others: [LocationStock] = placed[level.variant] ?? []
      let rest = LocationStock(
        location: .default, onHand: others.map(\.onHand).reduce(level.onHand, -),
        reserved: others.map(\.reserved).reduce(level.reserved, -))
      parts[level.variant] = locations.map { id in
        (others + [rest]).first { $0.location == id } ?? LocationStock(location: id, onHand: 0, reserved: 0)
      }
    }
  }

  func part(of level: Level, at location: LocationID) throws -> LocationStock {
    try parts(of: [level])[level.variant]?.first { $0.location == location }
      ?? LocationStock(location: location, onHand: 0, reserved: 0)
  }

  func replies(for levels: [Level]) throws -> [StockLevel] {
    let parts: [VariantID: [LocationStock]] = try parts(of: levels)
    return levels.map { level in
      var reply: StockLevel = level.reply
      reply.locations = parts[level.variant]
      return reply
    }
  }

  /// Where each of a holder's holds is.
  func spreads(of holder: String, holding holds: [VariantID: Hold]) throws -> [VariantID: Spread] {
    var spreads: [VariantID: Spread] = holds.mapValues { [.default: $0.quantity] }
    for row in isInUse ? try database.rows("SELECT * FROM inventory_allocations WHERE holder = \(holder)") : [] {
      let (variant, location, quantity): (VariantID, LocationID, Int) = try (
        row["variant_id"], row["location"], row["quantity"]
      )
      spreads[variant, default: [:]][location] = quantity
      spreads[variant, default: [:]][.default, default: 0] -= quantity
    }
    return spreads.mapValues { $0.filter { $0.value != 0 } }
  }

  func move(_ variant: VariantID, of holder: String, from old: Spread, to new: Spread) throws {
    for location in Set(old.keys).union(new.keys).sorted() where location != .default && old[location] != new[location]
    {
      try add(["(\(variant), \(location), 0, \((new[location] ?? 0) - (old[location] ?? 0)))"], to: [variant])
      try database.perform(
        "DELETE FROM inventory_allocations WHERE holder = \(holder) AND variant_id = \(variant) AND location = \(location)"
      )
      guard let quantity = new[location], quantity > 0 else { continue }
      try database.perform(
        "INSERT INTO inventory_allocations (holder, variant_id, location, quantity) VALUES (\(holder), \(variant), \(location), \(quantity))"
      )
    }
  }

  func transfer(from cart: CartID, to order: OrderID) throws {
    if isInUse { try database.perform("UPDATE inventory_allocations SET holder = \(order) WHERE holder = \(cart)") }
  }

  func add(onHand changes: [VariantID: Spread]) throws {
    let rows: [SQL] = changes.flatMap { variant, spread in
      spread.filter { $0.key != .default }.map { "(\(variant), \($0.key), \($0.value), 0)" }
    }
    if !rows.isEmpty { try add(rows, to: Array(changes.keys)) }
  }

  private func add(_ rows: [SQL], to variants: [VariantID]) throws {
    try database.perform(rows: rows) {
      """
      INSERT INTO inventory_placements AS part (variant_id, location, on_hand, reserved) VALUES \(sql: $0)
      ON CONFLICT (variant_id, location) DO UPDATE SET on_hand = part.on_hand + excluded.on_hand, reserved = part.reserved + excluded.reserved
      """
    }
    try database.perform(
      "DELETE FROM inventory_placements WHERE variant_id IN \(list: variants) AND on_hand = 0 AND reserved = 0")
  }

  /// How many of a variant an order has had from each place, and not brought back.
  func sent(of variant: VariantID, by order: OrderID) throws -> Spread {
    try database.rows(
      "SELECT location, change FROM inventory_movements WHERE variant_id = \(variant) AND order_id = \(order)"
    ).reduce(into: [:]) {
      $0[try $1["location"] ?? .default, default: 0] -= try $1["change"] as Int
    }
  }
}
