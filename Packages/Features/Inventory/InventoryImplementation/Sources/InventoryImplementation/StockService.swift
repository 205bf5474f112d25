import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// What admins and imports do to the stock on hand.
struct StockService {
  let catalog: any CatalogUseCase

  func get(_ request: GetStock, in transaction: any Transaction) throws -> StockLevel {
    try replies(for: [resolve(request.variant, in: transaction)], transaction)[0]
  }

  func levels(_ request: GetStockLevels, in transaction: any Transaction) throws -> [StockLevel] {
    try LevelTable(transaction).levels(of: request.variants).map(\.reply)
  }

  func lookUp(_ request: LookUpStock, in transaction: any Transaction) throws -> [String: StockLevel] {
    try replies(for: request.ids.map(VariantID.init(rawValue:)), transaction).reduce(into: [:]) {
      $0[$1.variantId.rawValue] = $1
    }
  }

  func list(_ request: ListStock, in transaction: any Transaction) throws -> Page<ListStock.Row> {
    let page: Page<AdminProduct> = try transaction.send(
      ListAllProducts(query: request.query, cursor: request.cursor, limit: request.limit ?? 20))
    let products: [AdminProduct] = page.items.filter { $0.status != .archived }
    let levels: [StockLevel] = try replies(for: products.flatMap(\.variants).map(\.id), transaction)
    let variants = products.flatMap { product in product.variants.map { (product, $0) } }
    let rows: [ListStock.Row] = zip(variants, levels).map {
      ListStock.Row(handle: $0.0.handle, title: $0.1.options.label(after: $0.0.title), sku: $0.1.sku, level: $1)
    }
    return Page(items: rows, nextCursor: page.nextCursor)
  }

  func set(_ request: SetStock, in transaction: any Transaction) throws -> StockLevel {
    guard request.tracked != false else { return try untrack(UntrackStock(variant: request.variant), in: transaction) }
    let variant: VariantID = try resolve(request.variant, in: transaction)
    var items: [CountStock.Item] = [.init(variant: request.variant, location: request.location, onHand: request.onHand)]
    if let parts = request.locations, parts.count > 1, request.location == nil {
      guard parts.map(\.onHand).reduce(0, +) == request.onHand else {
        throw Problem(.invalid, field: "onHand", "must be the sum of the locations")
      }
      guard Set(parts.map(\.location)).count == parts.count else {
        throw Problem(.invalid, field: "locations", "must name each location once")
      }
      items = parts.map { CountStock.Item(variant: request.variant, location: $0.location, onHand: $0.onHand) }
    }
    let edits: [LevelTable.Edit] = try items.map {
      try count($0, of: variant, field: "", backorder: request.allowBackorder, in: transaction)
    }
    return try reply(LevelTable(transaction).move(edits, as: .count)[0], transaction)
  }

  func count(_ request: CountStock, in transaction: any Transaction) throws -> Done {
    let edits: [LevelTable.Edit] = try resolve(request.items.map(\.variant), in: transaction).map { index, variant in
      try count(request.items[index], of: variant, field: "items[\(index)].", in: transaction)
    }
    try LevelTable(transaction).move(edits, as: .count)
    return Done()
  }

  func adjust(_ request: AdjustStock, in transaction: any Transaction) throws -> StockLevel {
    let location: LocationID = try LocationService.require(request.location, as: "location", in: transaction)
    let level: Level = try LevelTable(transaction).move(
      resolve(request.variant, in: transaction), as: .adjustment, reason: request.reason
    ) { level, onHand in
      let there: Int = onHand[location, default: 0] + request.by
      level.isTracked = true
      level.allowsBackorder = request.allowBackorder ?? level.allowsBackorder
      // A delivery may leave backordered stock below zero; a loss may not take it there.
      guard there <= StockLevel.onHandRange.upperBound, there >= 0 || request.by >= 0 else {
        throw InventoryError.adjustmentOutOfRange(onHand: there)
      }
      return [location: request.by]
    }
    return try reply(level, transaction)
  }

  func transfer(_ request: TransferStock, in transaction: any Transaction) throws -> [StockLevel] {
    let (from, to) = try (
      LocationService.require(request.from, as: "from", in: transaction),
      LocationService.require(request.to, as: "to", in: transaction)
    )
    guard from != to else { throw Problem(.invalid, field: "to", say("must be another location")) }
    return try resolve(request.items.map(\.variant), in: transaction).map { index, variant in
      let quantity: Int = request.items[index].quantity
      let level: Level = try LevelTable(transaction).move(variant, as: .transfer, reason: request.reason) { level, _ in
        let part: LocationStock = try PlacementTable(transaction).part(of: level, at: from)
        guard quantity <= part.onHand - part.reserved else {
          throw Problem(
            .outOfStock, field: "items[\(index)].quantity",
            say("is more than the \(max(0, part.onHand - part.reserved)) that are there and not reserved"))
        }
        return [from: -quantity, to: quantity]
      }
      return try reply(level, transaction)
    }
  }

  func untrack(_ request: UntrackStock, in transaction: any Transaction) throws -> StockLevel {
    let level: Level = try LevelTable(transaction).move(
      resolve(request.variant, in: transaction), as: .count, reason: say("No longer tracked")
    ) { level, onHand in
      level.isTracked = false
      return onHand.mapValues(-)
    }
    return try reply(level, transaction)
  }

  func listMovements(_ request: ListStockMovements, in transaction: any Transaction) throws -> Page<StockMovement> {
    try LevelTable(transaction).movements(
      of: resolve(request.variant, in: transaction), Paging(cursor: request.cursor, limit: request.limit))
  }

  func `import`(_ request: ImportStock, in transaction: any Transaction) throws -> Done {
    let edits: [LevelTable.Edit] = try request.levels.map { imported in
      let location: LocationID = try LocationService.require(imported.location, as: "location", in: transaction)
      return LevelTable.Edit(variant: imported.variantId) { level, onHand in
        level.isTracked = imported.tracked ?? (level.isTracked || imported.onHand != nil)
        level.allowsBackorder = imported.allowBackorder ?? level.allowsBackorder
        guard level.isTracked else { return onHand.mapValues(-) }
        let there: Int = imported.location == nil ? level.onHand : onHand[location, default: 0]
        return [location: (imported.onHand ?? there) - there]
      }
    }
    try LevelTable(transaction).move(edits, as: .import)
    return Done()
  }

  private func count(
    _ item: CountStock.Item, of variant: VariantID, field: String, backorder: Bool? = nil,
    in transaction: any Transaction
  ) throws -> LevelTable.Edit {
    let location: LocationID = try LocationService.require(item.location, as: field + "location", in: transaction)
    return LevelTable.Edit(variant: variant) { level, onHand in
      let there: Int = onHand[location, default: 0]
      guard item.expectedOnHand ?? there == there || item.onHand == there else {
        throw Problem(.conflict, field: field + "onHand", say("has meanwhile become \(there)"))
      }
      level.isTracked = true
      level.allowsBackorder = backorder ?? level.allowsBackorder
      return [location: item.onHand - there]
    }
  }

  private func replies(for ids: [VariantID], _ transaction: any Transaction) throws -> [StockLevel] {
    let known: [VariantID: Level] = try LevelTable(transaction).levels(of: ids).reduce(into: [:]) {
      $0[$1.variant] = $1
    }
    return try PlacementTable(transaction).replies(for: ids.map { known[$0] ?? Level(variant: $0) })
  }

  private func reply(_ level: Level, _ transaction: any Transaction) throws -> StockLevel {
    try PlacementTable(transaction).replies(for: [level])[0]
  }

  /// With their places in the request, in the order in which they are locked.
  private func resolve(_ references: [VariantReference], in transaction: any Transaction) throws -> [(
    offset: Int, element: VariantID
  )] {
    try catalog.resolve(list: references, field: { "items[\($0)].variant" }, in: transaction).enumerated().sorted {
      $0.element < $1.element
    }
  }

  private func resolve(_ reference: VariantReference, in transaction: any Transaction) throws -> VariantID {
    guard let id = try catalog.resolve([reference], in: transaction)[reference] else {
      throw InventoryError.unknownVariant(reference)
    }
    return id
  }
}
