import CoreServicesInterface
import InventoryInterface
import Models

/// What a shop with several locations does beside each change to a hold.
struct LocatedHolds {
  let places: PlacementTable
  let holder: String
  let transaction: any Transaction

  /// Places a holder's whole demand afresh, or with `isKeeping` only what it gains. The `levels` are locked, and as they were.
  func place(
    _ demand: [VariantID: Int], over holds: [VariantID: Hold], levels: [Level], at location: LocationID?,
    isKeeping: Bool
  ) throws {
    let location: LocationID? = location.flatMap { places.locations.contains($0) ? $0 : nil }
    let old: [VariantID: Spread] = try places.spreads(of: holder, holding: holds)
    let parts: [VariantID: [LocationStock]] = try places.parts(of: levels)
    var (free, wanted): ([VariantID: Spread], [VariantID: Int]) = ([:], [:])
    for level in levels {
      let own: Spread = isKeeping ? [:] : old[level.variant] ?? [:]
      wanted[level.variant] = (demand[level.variant] ?? 0) - (isKeeping ? holds[level.variant]?.quantity ?? 0 : 0)
      guard level.isTracked else { continue }
      free[level.variant] = parts[level.variant]?.reduce(into: [:]) {
        $0[$1.location] = $1.onHand - $1.reserved + (own[$1.location] ?? 0)
      }
      // What it has there already stays its own, even if a count has since found fewer.
      if let location, !level.allowsBackorder,
        case let there = max(0, free[level.variant]?[location] ?? 0, own[location] ?? 0),
        there < wanted[level.variant] ?? 0
      {
        throw InventoryError.outOfStock(level.variant, available: there)
      }
    }
    let allowed: [LocationID] = location.map { [$0] } ?? places.locations
    let new: [VariantID: Spread] = Allocation(locations: allowed, free: free).spread(
      wanted, besides: isKeeping ? Set(old.values.flatMap(\.keys)) : [])
    var moved: [VariantID] = []
    for variant in levels.map(\.variant) {
      let before: Spread = old[variant] ?? [:]
      let after: Spread = (new[variant] ?? [:]).merging(isKeeping ? before : [:], uniquingKeysWith: +)
      try places.move(variant, of: holder, from: before, to: after)
      // A change in the sum is announced with the level.
      if before != after, before.values.reduce(0, +) == after.values.reduce(0, +) { moved.append(variant) }
    }
    if !moved.isEmpty { try transaction.publish(StockUpdated(variants: moved)) }
  }

  /// Changes where an order's hold is, and returns how each location's stock on hand changes. The `level` is locked.
  func apply(_ change: OrderStockChange, to level: Level, holding hold: Hold, of order: OrderID) throws -> Spread {
    let old: Spread = try places.spreads(of: holder, holding: [level.variant: hold])[level.variant] ?? [:]
    let leaving: Int = max(0, -change.onHand)
    // Units leave from the first places, and are let go from the last, so that what is left is in few.
    let first: [LocationID] =
      try change.location.map { [try LocationService.require($0, as: "location", in: transaction)] } ?? []
    let taken: Spread = Allocation.take(leaving, from: first + places.locations.filter { !first.contains($0) }) {
      old[$0] ?? 0
    }
    let dropped: Spread = Allocation.take(max(0, change.released - leaving), from: places.locations.reversed()) {
      (old[$0] ?? 0) - (taken[$0] ?? 0)
    }
    var new: Spread = old.merging(taken.merging(dropped, uniquingKeysWith: +)) { $0 - $1 }

    var onHand: Spread = taken.mapValues { -$0 }
    if let location = change.location, leaving > 0 {
      let part: LocationStock = try places.part(of: level, at: location)
      let there: Int = part.onHand - part.reserved + (old[location] ?? 0)
      guard !level.isTracked || leaving <= max(there, old[location] ?? 0) else {
        throw Problem(
          .outOfStock, field: "location", say("has only \(max(0, there)) of an item that no other order has reserved"))
      }
      onHand = [location: -leaving]
    } else if case let unheld = onHand.values.reduce(leaving, +), unheld > 0 {
      // A cancelled order holds nothing, but its units can still be written off.
      let parts: [LocationStock] = try places.parts(of: [level])[level.variant] ?? []
      var lost: Spread = Allocation.take(unheld, from: places.locations) { place in
        parts.first { $0.location == place }.map { $0.onHand - $0.reserved } ?? 0
      }
      lost[places.locations[0], default: 0] += unheld - lost.values.reduce(0, +)
      onHand.merge(lost.mapValues(-), uniquingKeysWith: +)
    } else if change.onHand > 0 {
      let sent: Spread = try places.sent(of: level.variant, by: order)
      onHand = Allocation.take(change.onHand, from: places.locations) { sent[$0] ?? 0 }
      onHand[places.locations[0], default: 0] += change.onHand - onHand.values.reduce(0, +)
      // A shipment that is undone is reserved again where it came from.
      new.merge(
        Allocation.take(max(0, -change.released), from: places.locations) { onHand[$0] ?? 0 }, uniquingKeysWith: +)
    }
    try places.move(level.variant, of: holder, from: old, to: new.filter { $0.value != 0 })
    return onHand
  }
}
