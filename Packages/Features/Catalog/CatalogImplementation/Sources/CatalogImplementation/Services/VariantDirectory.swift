import CatalogInterface
import CoreServicesInterface
import Models

/// Answers the features above Catalog. Every cart request comes here, so each answer is kept, or one indexed query.
struct VariantDirectory: CatalogUseCase {
  /// By bytes, since Swift calls two spellings of an accent equal and the database does not.
  private static let meanings: TableCache<[UInt8], [VariantTable.Candidate]> =
    TableCache(owner: "catalog", capacity: 5000, weight: \.count)
  private static let variants: TableCache<VariantID, CatalogVariant> =
    TableCache(owner: "catalog", capacity: 5000) { 1 + $0.tags.count / 10 }

  private static let currencies: SingleCache<Set<Currency>> = SingleCache(owner: "catalog_lists")
  private static let classes: SingleCache<[String]> = SingleCache(owner: "catalog")

  func currenciesOnSale(in transaction: any Transaction) throws -> Set<Currency>? {
    try Self.currencies.value(on: transaction.database) {
      // It steps from each currency to the next in the index, and reads no other listing.
      let rows: [Row] = try transaction.database.rows(
        """
        WITH RECURSIVE found (currency) AS (
          SELECT MIN(currency) FROM catalog_listings
          UNION ALL SELECT (SELECT MIN(currency) FROM catalog_listings l WHERE l.currency > found.currency)
          FROM found WHERE currency IS NOT NULL)
        SELECT currency FROM found WHERE currency IS NOT NULL
        """)
      return Set(try rows.map { try $0["currency"] })
    }
  }

  func taxClasses(in transaction: any Transaction) throws -> [String] {
    try Self.classes.value(on: transaction.database) {
      let live: SQL = """
        FROM catalog_variants v CROSS JOIN catalog_products p WHERE p.id = v.product_id AND v.archived = 0 AND p.status = 'active'
        """
      let others: [Row] = try transaction.database.rows(
        "SELECT DISTINCT tax_class \(sql: live) AND tax_class <> 'standard' LIMIT 100")
      let hasStandard: Bool =
        try transaction.database.row("SELECT 1 \(sql: live) AND tax_class = 'standard' LIMIT 1") != nil
      return try (hasStandard ? [VariantRecord.standardTaxClass] : [])
        + others.map { try $0["tax_class"] as String }.sorted()
    }
  }

  func collections(in transaction: any Transaction) throws -> [CollectionID: String] {
    try CollectionTable(transaction.database).handles()
  }

  func resolve(_ references: [VariantReference], in transaction: any Transaction) throws -> [VariantReference:
    VariantID]
  {
    guard !references.isEmpty else { return [:] }
    let candidates = try Self.meanings.values(for: references.map { Array($0.rawValue.utf8) }, on: transaction.database)
    {
      let references = $0.map { VariantReference(rawValue: String(decoding: $0, as: UTF8.self)) }
      return Dictionary(grouping: try VariantTable(transaction).candidates(for: references)) {
        Array($0.reference.rawValue.utf8)
      }
    }
    var resolved: [VariantReference: VariantID] = [:]
    for reference in references {
      guard let named = candidates[Array(reference.rawValue.utf8)], let best = named.map(\.claim).min() else {
        continue
      }
      let ids = named.filter { $0.claim == best }.map(\.id)
      guard ids.count == 1 else { throw CatalogError.ambiguousSKU(reference.rawValue, variants: ids.sorted()) }
      resolved[reference] = ids[0]
    }
    return resolved
  }

  func variants(_ ids: [VariantID], in transaction: any Transaction) throws -> [VariantID: CatalogVariant] {
    try Self.variants.values(for: ids, on: transaction.database) { ids in
      Dictionary(try VariantTable(transaction).catalogVariants(ids).map { ($0.id, $0) }) { first, _ in first }
    }
  }
}
