import CatalogInterface
import CoreServicesInterface
import Models

/// Answers the features above Catalog. Every cart request comes here, so each answer is one indexed query.
struct VariantDirectory: CatalogUseCase {
  func resolve(_ references: [VariantReference], in transaction: any Transaction) throws -> [VariantReference:
    VariantID]
  {
    guard !references.isEmpty else { return [:] }
    let candidates = Dictionary(grouping: try VariantTable(transaction).candidates(for: references), by: \.reference)
    var resolved: [VariantReference: VariantID] = [:]
    for reference in references {
      guard let named = candidates[reference], let best = named.map(\.claim).min() else { continue }
      let ids = named.filter { $0.claim == best }.map(\.id)
      guard ids.count == 1 else { throw CatalogError.ambiguousSKU(reference.rawValue, variants: ids.sorted()) }
      resolved[reference] = ids[0]
    }
    return resolved
  }

  func variants(_ ids: [VariantID], in transaction: any Transaction) throws -> [VariantID: CatalogVariant] {
    guard !ids.isEmpty else { return [:] }
    return Dictionary(try VariantTable(transaction).catalogVariants(ids).map { ($0.id, $0) }) { first, _ in first }
  }
}
