import CoreServicesInterface
import InventoryInterface
import Models

/// Reserves stock for checkouts and orders.
struct HoldService: InventoryUseCase {
  func availability(_ request: GetAvailability, in transaction: any Transaction) throws -> [VariantID: Int] {
    try LevelTable(transaction).availability(of: request.variants)
  }

  func availability(of variants: [VariantID], to cart: CartID, in transaction: any Transaction) throws -> [VariantID:
    Int]
  {
    try LevelTable(transaction).levels(of: variants, withHoldsOf: cart).reduce(into: [:]) {
      $0[$1.level.variant] = $1.level.available(to: $1.hold)
    }
  }

  func hold(_ demand: [VariantID: Int], for cart: CartID, as firmness: HoldFirmness, in transaction: any Transaction)
    throws
  {
    try hold(demand, for: cart, at: nil, as: firmness, in: transaction)
  }

  func hold(
    _ demand: [VariantID: Int], for cart: CartID, at location: LocationID?, as firmness: HoldFirmness,
    in transaction: any Transaction
  ) throws {
    let holds = HoldTable(transaction, holder: cart)
    let existing: [VariantID: Hold] = try holds.all()
    try located(cart, transaction)?.place(
      demand, over: existing,
      levels: LevelTable(transaction).lockedLevels(of: Set(demand.keys).union(existing.keys).sorted()), at: location,
      isKeeping: false)
    try replace(existing, in: holds, with: demand, as: firmness, transaction)
  }

  func reservations(_ request: ListReservations, in transaction: any Transaction) throws -> [ListReservations
    .Reservation]
  {
    let places = try PlacementTable(transaction)
    return try (request.orders ?? []).flatMap { order in
      try places.spreads(of: order.rawValue, holding: HoldTable(transaction, holder: order).all()).sorted {
        $0.key < $1.key
      }.flatMap { variant, spread in
        places.locations.compactMap { place in
          spread[place].map {
            ListReservations.Reservation(orderId: order, variantId: variant, location: place, quantity: $0)
          }
        }
      }
    }
  }

  private func located(_ holder: some RandomID, _ transaction: any Transaction) throws -> LocatedHolds? {
    let places = try PlacementTable(transaction)
    return places.isInUse ? LocatedHolds(places: places, holder: holder.rawValue, transaction: transaction) : nil
  }

  func hold(
    more demand: [VariantID: Int], for order: OrderID, at location: LocationID?, in transaction: any Transaction
  ) throws {
    let holds = HoldTable(transaction, holder: order)
    let existing: [VariantID: Hold] = try holds.all()
    let whole: [VariantID: Int] = existing.mapValues(\.quantity).merging(demand, uniquingKeysWith: +)
    try located(order, transaction)?.place(
      whole, over: existing, levels: LevelTable(transaction).lockedLevels(of: demand.keys.sorted()), at: location,
      isKeeping: true)
    do {
      try replace(existing, in: holds, with: whole, as: .committed, transaction)
    } catch InventoryError.outOfStock(let variant, let available) {
      throw InventoryError.outOfStock(variant, available: max(0, available - (existing[variant]?.quantity ?? 0)))
    }
  }

  private func replace(
    _ existing: [VariantID: Hold], in holds: HoldTable, with demand: [VariantID: Int], as firmness: HoldFirmness,
    _ transaction: any Transaction
  ) throws {
    let levels = LevelTable(transaction)
    func wanted(_ variant: VariantID) -> Hold {
      Hold(quantity: demand[variant] ?? 0, isCommitted: firmness == .committed)
    }
    let changing = Set(demand.keys).union(existing.keys).filter { wanted($0) != existing[$0] ?? Hold() }.sorted()
    var changes: [LevelTable.Change] = []
    for before in try levels.lockedLevels(of: changing) {
      let old = existing[before.variant] ?? Hold()
      guard let after = before.replacing(old, with: wanted(before.variant)) else {
        throw InventoryError.outOfStock(before.variant, available: before.available(to: old) ?? 0)
      }
      try levels.saveHolds(of: after)
      changes.append((before, after))
    }
    if existing.count == demand.count, existing.allSatisfy({ demand[$0.key] == $0.value.quantity }) {
      if !changing.isEmpty { try holds.setAll(committed: firmness == .committed) }
    } else {
      for variant in changing { try holds.save(wanted(variant), of: variant) }
    }
    try levels.announce(changes)
  }

  func transferHold(of cart: CartID, to order: OrderID, in transaction: any Transaction) throws {
    try HoldTable(transaction, holder: cart).transfer(to: order)
    try PlacementTable(transaction).transfer(from: cart, to: order)
  }

  func apply(_ changes: [VariantID: OrderStockChange], of order: OrderID, in transaction: any Transaction) throws {
    let holds = HoldTable(transaction, holder: order)
    let existing = try holds.all()
    for (variant, change) in changes.sorted(by: { $0.key < $1.key }) {
      let located: LocatedHolds? = try located(order, transaction)
      if located == nil { _ = try LocationService.require(change.location, as: "location", in: transaction) }
      let kind: StockMovement.Kind = change.isWriteOff ? .adjustment : change.onHand < 0 ? .fulfillment : .restock
      try LevelTable(transaction).move(variant, as: kind, order: order) { level, _ in
        let spread: Spread =
          try located?.apply(change, to: level, holding: existing[variant] ?? Hold(), of: order) ?? [
            .default: change.onHand
          ]
        level.reserved -= change.released
        level.committed -= change.released
        return level.isTracked ? spread : [:]
      }
      try holds.save(
        Hold(quantity: (existing[variant]?.quantity ?? 0) - change.released, isCommitted: true), of: variant)
    }
  }
}
