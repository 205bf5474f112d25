import CoreServicesInterface
import Models

/// Brings what an earlier version indexed up to date. Until then a product is found as it was, and by no filter.
struct ReindexProducts: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "catalog.reindex", "Indexes some products afresh.")

  func run(in transaction: any Transaction) throws -> Bool {
    let handles: [String] = try SearchDocuments(transaction).staleHandles()
    guard !handles.isEmpty else { return false }
    let products: [ProductRecord] = try ProductTable(transaction).lockedProducts(handles)
    try ListingWriter(transaction).replace(products, with: products)
    return !products.isEmpty
  }
}
