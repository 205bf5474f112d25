import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Finds the variants that are running out.
struct LowStockService {
  private static let defaultThreshold: Int = 5
  /// The levels up to this are in an index.
  private static let few: Int = 100

  let catalog: any CatalogUseCase

  /// Only Catalog knows what is on sale, so it is asked a batch at a time until there are enough.
  func list(_ request: ListLowStock, in transaction: any Transaction) throws -> Page<LowStock> {
    let paging = try Paging<Place>(cursor: request.cursor, limit: request.limit)
    let threshold = request.atMost ?? Self.defaultThreshold
    var after = paging.after ?? Place(id: "", available: .min)
    var items: [LowStock] = []
    while items.count < paging.fetchLimit, case let batch = try levels(after: after, upTo: threshold, in: transaction),
      let last = batch.last
    {
      after = last
      let variants = try catalog.variants(batch.map(\.id), in: transaction)
      for level in batch {
        guard let variant = variants[level.id], variant.isOnSale else { continue }
        items.append(
          LowStock(
            variantId: level.id, sku: variant.sku, title: variant.title, options: variant.options,
            available: level.available))
      }
    }
    return paging.page(of: items, key: { Place(id: $0.variantId, available: $0.available) }, item: { $0 })
  }

  private func levels(after: Place, upTo threshold: Int, in transaction: any Transaction) throws -> [Place] {
    func levels(by available: SQL) throws -> [Place] {
      try transaction.database.rows(
        """
        SELECT variant_id, \(sql: available) AS available FROM inventory_levels
        WHERE tracked = 1 AND \(sql: available) <= \(threshold)
          AND (\(sql: available), variant_id) > (\(after.available), \(after.id)) ORDER BY 2, 1 LIMIT \(Limits.pageSize)
        """
      ).map { try Place(id: $0["variant_id"], available: $0["available"]) }
    }
    let low = try levels(by: "few_left")
    return low.isEmpty && threshold > Self.few ? try levels(by: "on_hand - reserved") : low
  }
}

/// Where a variant stands in the list; as text, it is the cursor.
private struct Place {
  let id: VariantID
  let available: Int
}

extension Place: LosslessStringConvertible {
  var description: String { "\(available).\(id)" }

  init?(_ text: String) {
    let parts = text.split(separator: ".")
    guard parts.count == 2, let available = Int(parts[0]) else { return nil }
    self.init(id: VariantID(rawValue: String(parts[1])), available: available)
  }
}
