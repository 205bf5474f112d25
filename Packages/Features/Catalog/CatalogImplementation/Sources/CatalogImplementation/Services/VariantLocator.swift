import CatalogInterface
import CoreServicesInterface
import Models

/// Leads from a variant to its product. A draft's name and picture are not public, so it is not found.
struct VariantLocator {
  func locate(_ request: LocateVariant, in transaction: any Transaction) throws -> VariantLocation {
    let id = try VariantDirectory().resolve([request.variant], in: transaction)[request.variant]
    let rows = try transaction.database.rows(
      """
      SELECT p.handle, p.images, v.image_url FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id
      WHERE v.id = \(id) AND p.status = \(ProductStatus.active.rawValue)
      """)
    guard let row = rows.first else { throw CatalogError.notForSale }
    return try VariantLocation(row)
  }

  func titles(_ request: GetVariantTitles, in transaction: any Transaction) throws -> VariantTitles {
    VariantTitles(titles: try VariantTable(transaction).titles(of: request.variants ?? [], in: request.language))
  }
}

extension VariantLocation {
  /// From a variant's `image_url`, and its product's `handle` and `images`.
  init(_ row: Row) throws {
    let images: [ProductRecord.Image] = try row[json: "images"]
    let own: String? = try row["image_url"]
    let image: ProductRecord.Image? = images.first { $0.url == own } ?? images.first
    try self.init(handle: row["handle"], image: image.map { ProductImage(url: $0.url, alt: $0.alt) })
  }
}
