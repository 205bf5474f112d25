import CatalogInterface
import CoreServicesInterface
import Models

/// Reads and writes variants.
struct VariantTable {
  /// A variant that a reference might mean.
  struct Candidate {
    /// How the reference names it, the strongest first.
    enum Claim: Comparable { case id, sku, archivedSKU }

    let reference: VariantReference
    let id: VariantID
    let claim: Claim
  }

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func candidates(for references: [VariantReference]) throws -> [Candidate] {
    // With OR in place of UNION ALL, a planner may give up on both indexes.
    try database.rows(
      """
      SELECT id, CAST(NULL AS TEXT) AS sku, archived, '' AS status FROM catalog_variants WHERE id IN \(list: references)
      UNION ALL
      SELECT v.id, v.sku, v.archived, p.status FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id
      WHERE v.sku IN \(list: references)
      """
    ).map { row in
      let id: VariantID = try row["id"]
      let sku: String? = try row["sku"]
      guard let sku else { return Candidate(reference: VariantReference(id), id: id, claim: .id) }
      let isArchived: Bool = try row["archived"] || ProductStatus(rawValue: row["status"]) == .archived
      return Candidate(reference: VariantReference(rawValue: sku), id: id, claim: isArchived ? .archivedSKU : .sku)
    }
  }

  func handles(ofProductsWith ids: [VariantID]) throws -> [String] {
    try database.rows(
      "SELECT DISTINCT p.handle FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id WHERE v.id IN \(list: ids)"
    ).map { try $0["handle"] }
  }

  func catalogVariants(_ ids: [VariantID]) throws -> [CatalogVariant] {
    let collections: [VariantID: [CollectionID]] = try CollectionTable(database).memberships(ofVariants: ids)
    return try database.rows(
      """
      SELECT v.id, v.sku, v.options, v.prices, v.weight_grams, v.tax_class, v.requires_shipping, v.archived,
        v.product_id, v.image_url, p.handle, p.images, p.title, p.tags, p.status, p.details
      FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id WHERE v.id IN \(list: ids)
      """
    ).map { row in
      let isArchived: Bool = try row["archived"]
      let status = ProductStatus(rawValue: try row["status"])
      let isGiftCard: Bool = try (row[json: "details"] as ProductRecord.Details?)?.isGiftCard == true
      var variant: CatalogVariant = try CatalogVariant(
        id: row["id"], sku: row["sku"], title: row["title"], options: row[json: "options"],
        tags: row[json: "tags"],
        prices: row[json: "prices"], weightGrams: row["weight_grams"], taxClass: row["tax_class"],
        requiresShipping: row["requires_shipping"] && !isGiftCard, isOnSale: !isArchived && status == .active,
        collections: collections[row["id"] as VariantID], isGiftCard: isGiftCard)
      variant.productId = try row["product_id"]
      if status == .active { variant.location = try VariantLocation(row) }
      return variant
    }
  }

  /// Only of products that are for sale, and have a title in the language.
  func titles(of ids: [VariantID], in language: String?) throws -> [VariantID: String] {
    try database.rows(
      """
      SELECT v.id, p.details FROM catalog_variants v JOIN catalog_products p ON p.id = v.product_id
      WHERE v.id IN \(list: ids) AND p.status = 'active' AND p.details IS NOT NULL
      """
    ).reduce(into: [:]) { titles, row in
      let (id, details): (VariantID, ProductRecord.Details) = try (row["id"], row[json: "details"])
      titles[id] = details.translations?[language: language]?.title
    }
  }

  /// Each product's variants in their order, archived ones too.
  func variants(of products: [ProductID]) throws -> [ProductID: [VariantRecord]] {
    var variants: [ProductID: [VariantRecord]] = [:]
    for row in try database.rows(
      "SELECT * FROM catalog_variants WHERE product_id IN \(list: products) ORDER BY ordinal")
    {
      let product: ProductID = try row["product_id"]
      let variant = try VariantRecord(
        id: row["id"], sku: row["sku"], options: row[json: "options"], prices: row[json: "prices"],
        compareAtPrices: row[json: "compare_at_prices"], weightGrams: row["weight_grams"], taxClass: row["tax_class"],
        requiresShipping: row["requires_shipping"], isArchived: row["archived"], barcode: row["barcode"],
        imageURL: row["image_url"], content: row["content"])
      variants[product, default: []].append(variant)
    }
    return variants
  }

  /// Writes the variants that are new, changed or moved.
  func save(_ changes: [ProductTable.Change]) throws {
    let rows: [SQL] = try changes.flatMap { product, old -> [SQL] in
      let before: [VariantRecord] = old?.variants ?? []
      return try product.variants.enumerated().filter { $0 >= before.count || before[$0] != $1 }.map {
        ordinal, variant in
        try """
        (\(variant.id), \(product.id), \(ordinal), \(variant.isArchived), \(variant.sku),
          \(json: variant.options), \(json: variant.prices), \(json: variant.compareAtPrices), \(variant.weightGrams),
          \(variant.taxClass), \(variant.requiresShipping), \(variant.barcode), \(variant.imageURL), \(variant.content))
        """
      }
    }
    try database.perform(rows: rows) {
      """
      INSERT INTO catalog_variants (id, product_id, ordinal, archived, sku, options, prices, compare_at_prices,
        weight_grams, tax_class, requires_shipping, barcode, image_url, content)
      VALUES \(sql: $0)
      ON CONFLICT (id) DO UPDATE SET ordinal = excluded.ordinal, archived = excluded.archived, sku = excluded.sku,
        options = excluded.options, prices = excluded.prices, compare_at_prices = excluded.compare_at_prices,
        weight_grams = excluded.weight_grams, tax_class = excluded.tax_class,
        requires_shipping = excluded.requires_shipping, barcode = excluded.barcode, image_url = excluded.image_url,
        content = excluded.content
      """
    }
  }
}
