import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Finds the variants that are running out.
struct LowStockService {
  private static let defaultThreshold: Int = 5

  let catalog: any CatalogUseCase

  /// Only Catalog knows what is on sale, so it is asked a batch at a time until there are enough.
  func list(_ request: ListLowStock, in transaction: any Transaction) throws -> Page<LowStock> {
    let paging = try Paging<Place>(cursor: request.cursor, limit: request.limit)
    let after = paging.after ?? Place(id: "", available: .min)
    let levels: [Place] = try transaction.database.rows(
      """
      SELECT variant_id, on_hand - reserved AS available FROM inventory_levels
      WHERE tracked = 1 AND on_hand - reserved <= \(request.atMost ?? Self.defaultThreshold)
        AND (on_hand - reserved, variant_id) > (\(after.available), \(after.id)) ORDER BY 2, 1
      """
    ).map { try Place(id: $0["variant_id"], available: $0["available"]) }
    var items: [LowStock] = []
    for start in stride(from: 0, to: levels.count, by: Limits.pageSize) where items.count < paging.fetchLimit {
      let batch = levels[start...].prefix(Limits.pageSize)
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
