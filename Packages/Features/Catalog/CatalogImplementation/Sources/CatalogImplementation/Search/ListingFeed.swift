import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Follows stock and sales after they commit, so that a checkout never waits for a product's lock.
///
/// An event says only where to look. The truth is read under the lock, so repeats and their order do not matter.
struct ListingFeed {
  private static let variantsPerTransaction: Int = 250

  func stockChanged(_ stored: StoredEvent<AvailabilityChanged>, in workflow: any WorkflowContext) async throws {
    try await refresh(stored.event.variants, in: workflow)
  }

  func salesChanged(_ stored: StoredEvent<SalePricesChanged>, in workflow: any WorkflowContext) async throws {
    try await refresh(stored.event.variants, in: workflow)
  }

  private func refresh(_ variants: [VariantID], in workflow: any WorkflowContext) async throws {
    for batch in variants.batches(of: Self.variantsPerTransaction) {
      try await workflow.write { transaction in
        let handles: [String] = try transaction.database.rows(
          """
          SELECT DISTINCT p.handle FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id
          WHERE v.id IN \(list: batch)
          """
        ).map { try $0["handle"] }
        try ListingWriter(transaction).refresh(ProductTable(transaction).lockedProducts(handles))
      }
    }
  }
}
