import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// What admins and imports do to the stock on hand.
struct StockService {
  let catalog: any CatalogUseCase

  func get(_ request: GetStock, in transaction: any Transaction) throws -> StockLevel {
    let variant = try resolve(request.variant, in: transaction)
    return try (LevelTable(transaction).levels(of: [variant]).first ?? Level(variant: variant)).reply
  }

  func levels(_ request: GetStockLevels, in transaction: any Transaction) throws -> [StockLevel] {
    try LevelTable(transaction).levels(of: request.variants).map(\.reply)
  }

  func set(_ request: SetStock, in transaction: any Transaction) throws -> StockLevel {
    try LevelTable(transaction).change(resolve(request.variant, in: transaction), as: .count) { level in
      level.isTracked = true
      level.onHand = request.onHand
      level.allowsBackorder = request.allowBackorder ?? level.allowsBackorder
    }.reply
  }

  func adjust(_ request: AdjustStock, in transaction: any Transaction) throws -> StockLevel {
    try LevelTable(transaction).change(
      resolve(request.variant, in: transaction), as: .adjustment, reason: request.reason
    ) { level in
      level.isTracked = true
      level.onHand += request.by
      // A delivery may leave backordered stock below zero; a loss may not take it there.
      guard level.onHand <= StockLevel.onHandRange.upperBound, level.onHand >= 0 || request.by >= 0 else {
        throw InventoryError.adjustmentOutOfRange(onHand: level.onHand)
      }
    }.reply
  }

  func untrack(_ request: UntrackStock, in transaction: any Transaction) throws -> StockLevel {
    try LevelTable(transaction).change(
      resolve(request.variant, in: transaction), as: .count, reason: say("No longer tracked")
    ) {
      ($0.isTracked, $0.onHand) = (false, 0)
    }.reply
  }

  func listMovements(_ request: ListStockMovements, in transaction: any Transaction) throws -> Page<StockMovement> {
    try LevelTable(transaction).movements(
      of: resolve(request.variant, in: transaction), Paging(cursor: request.cursor, limit: request.limit))
  }

  func `import`(_ request: ImportStock, in transaction: any Transaction) throws -> Done {
    var flipped: [VariantID] = []
    let levels = LevelTable(transaction)
    let known = Set(try levels.levels(of: request.levels.map(\.variantId)).map(\.variant))
    for imported in request.levels.sorted(by: { $0.variantId < $1.variantId }) {
      let (before, after) = try levels.changeUnannounced(
        imported.variantId, as: .import, isLikelyNew: !known.contains(imported.variantId)
      ) { level in
        level.isTracked = imported.tracked ?? (level.isTracked || imported.onHand != nil)
        level.onHand = level.isTracked ? imported.onHand ?? level.onHand : 0
        level.allowsBackorder = imported.allowBackorder ?? level.allowsBackorder
      }
      if before.isSoldOut != after.isSoldOut { flipped.append(imported.variantId) }
    }
    if !flipped.isEmpty { try transaction.publish(AvailabilityChanged(variants: flipped)) }
    return Done()
  }

  private func resolve(_ reference: VariantReference, in transaction: any Transaction) throws -> VariantID {
    guard let id = try catalog.resolve([reference], in: transaction)[reference] else {
      throw InventoryError.unknownVariant(reference)
    }
    return id
  }
}
