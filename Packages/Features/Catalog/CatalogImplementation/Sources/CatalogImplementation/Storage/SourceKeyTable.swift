import CoreServicesInterface
import Models

/// Remembers which handle a product was given when its file had none, so that it is found again after a renaming.
struct SourceKeyTable {
  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// The batch with the handles that its products have, or are to get.
  func placing(_ batch: [ImportedProduct]) throws -> [ImportedProduct] {
    let keys = batch.flatMap { $0.sourceKeys ?? [] }
    guard !keys.isEmpty else { return batch }
    let known: [String: String] = try database.rows(
      "SELECT * FROM catalog_source_keys WHERE source_key IN \(list: keys)"
    )
    .reduce(into: [:]) { $0[try $1["source_key"]] = try $1["handle"] }
    var taken = Set(batch.filter { $0.sourceKeys?.isEmpty ?? true }.map(\.handle))
    return try batch.map { product in
      guard let keys = product.sourceKeys, !keys.isEmpty else { return product }
      var placed = product
      placed.handle =
        try keys.compactMap { known[$0] }.first { !taken.contains($0) } ?? freeHandle(like: product, besides: taken)
      taken.insert(placed.handle)
      return placed
    }
  }

  func remember(_ products: [ImportedProduct]) throws {
    let handles: [String: String] = products.reduce(into: [:]) {
      for key in $1.sourceKeys ?? [] { $0[key] = $1.handle }
    }
    try database.perform(rows: handles.sorted { $0.key < $1.key }.map { "(\($0.key), \($0.value))" }) {
      """
      INSERT INTO catalog_source_keys (source_key, handle) VALUES \(sql: $0)
      ON CONFLICT (source_key) DO UPDATE SET handle = excluded.handle
      """
    }
  }

  private func freeHandle(like product: ImportedProduct, besides taken: Set<String>) throws -> String {
    var handle = product.handle
    var number = 1
    while try taken.contains(handle)
      || database.row("SELECT handle FROM catalog_source_keys WHERE handle = \(handle) LIMIT 1") != nil
    {
      number += 1
      handle = "\(product.handle)-\(number)"
    }
    return handle
  }
}
