import CatalogInterface
import CoreServicesInterface
import Models

/// Reads and writes whole products, and keeps the tables that lists are drawn from in step with them.
struct ProductTable {
  typealias Change = (new: ProductRecord, old: ProductRecord?)
  /// By bytes, since Swift calls two spellings of an accent equal and the database does not.
  private static let shown: TableCache<[UInt8], ProductRecord> =
    TableCache(owner: "catalog", capacity: 8 << 20, weight: \.approximateBytes)

  private let transaction: any Transaction
  private let database: any SQLConnection
  private let variants: VariantTable
  private let listings: ListingWriter
  private let now: Timestamp

  init(_ transaction: any Transaction) {
    self.transaction = transaction
    database = transaction.database
    variants = VariantTable(transaction)
    listings = ListingWriter(transaction)
    now = transaction.now
  }

  func product(_ handle: String) throws -> ProductRecord? { try products([handle]).first }

  func products(withIDs ids: [String]) throws -> [ProductRecord] {
    try load(database.rows("SELECT * FROM catalog_products WHERE id IN \(list: ids)"))
  }

  func products(_ handles: [String]) throws -> [ProductRecord] {
    try load(database.rows("SELECT * FROM catalog_products WHERE handle IN \(list: handles)"))
  }

  /// In the order of the handles. Those that shoppers ask for are kept in memory.
  func productsToShow(_ handles: [String]) throws -> [ProductRecord] {
    let keys = handles.map { Array($0.utf8) }
    let found = try Self.shown.values(for: keys, on: database) { missing in
      let records = try products(missing.map { String(decoding: $0, as: UTF8.self) })
      return Dictionary(records.map { (Array($0.handle.utf8), $0) }) { first, _ in first }
    }
    return keys.compactMap { found[$0] }
  }

  func products(matching filter: ProductFilter, after handle: String?, limit: Int) throws -> [ProductRecord] {
    let statements = try filter.statements(after: handle, limit: limit, on: database)
    for statement in statements.dropLast() {
      let rows = try database.rows(statement)
      if rows.count == limit { return try load(rows) }
    }
    return try statements.last.map { try load(database.rows($0)) } ?? []
  }

  /// Those of the products that exist. Nobody else can create or change any of them until the transaction ends.
  func lockedProducts(_ handles: [String]) throws -> [ProductRecord] {
    for handle in handles.sorted() { try database.lock("catalog.product:\(handle)") }
    return try products(handles)
  }

  /// Writes what differs from `old`, which ``lockedProducts(_:)`` gave, and returns the product as it is now stored.
  @discardableResult
  func save(_ changed: ProductRecord, over old: ProductRecord?) throws -> ProductRecord {
    try save([(changed, old)]).first ?? changed
  }

  /// Saves many at once, and returns those that differed. A transaction saves only once, so that it takes the locks on
  /// tags' counts in order.
  @discardableResult
  func save(_ changes: [Change], knownTerms: [ProductID: String] = [:]) throws -> [ProductRecord] {
    let changes: [Change] = changes.filter { $0.new != $0.old }.map { changed, old in
      var product: ProductRecord = changed
      (product.updatedAt, product.version) = (now, (old?.version ?? 0) + 1)
      return (product, old)
    }
    guard !changes.isEmpty else { return [] }
    let products: [ProductRecord] = changes.map(\.new)
    try write(products)
    try filePrivateValues(
      of: changes.filter { $0.new.details.privateMetadata != $0.old?.details.privateMetadata }.map(\.new))
    try variants.save(changes)
    try listings.replace(changes.compactMap(\.old), with: products, knownTerms: knownTerms)
    try transaction.publish(ProductsUpdated(productIds: products.map(\.id)))
    return products
  }

  /// The caller has locked both handles.
  func rename(_ product: ProductRecord, to newHandle: String) throws {
    let handle: String = product.handle
    try database.perform(
      "UPDATE catalog_products SET handle = \(newHandle), updated_at = \(now), version = version + 1 WHERE handle = \(handle)"
    )
    try database.perform("UPDATE catalog_search_documents SET handle = \(newHandle) WHERE handle = \(handle)")
    try database.perform("UPDATE catalog_source_keys SET handle = \(newHandle) WHERE handle = \(handle)")
    try transaction.publish(ProductsUpdated(productIds: [product.id]))
  }

  private func write(_ products: [ProductRecord]) throws {
    let rows: [SQL] = try products.map { product in
      let details: ProductRecord.Details? = product.details == ProductRecord.Details() ? nil : product.details
      return try """
      (\(product.id), \(product.handle), \(product.status.rawValue), \(product.title), \(json: product.tags),
        \(product.createdAt), \(product.updatedAt), \(json: product.images), \(json: product.metadata),
        \(product.description), \(json: details), \(product.version))
      """
    }
    try database.perform(rows: rows) {
      """
      INSERT INTO catalog_products
        (id, handle, status, title, tags, created_at, updated_at, images, metadata, description, details, version)
      VALUES \(sql: $0)
      ON CONFLICT (id) DO UPDATE SET status = excluded.status, title = excluded.title, tags = excluded.tags,
        updated_at = excluded.updated_at, images = excluded.images, metadata = excluded.metadata,
        description = excluded.description, details = excluded.details, version = excluded.version
      """
    }
  }

  private func filePrivateValues(of products: [ProductRecord]) throws {
    guard !products.isEmpty else { return }
    try database.perform("DELETE FROM catalog_private_values WHERE product_id IN \(list: products.map(\.id))")
    let rows: [SQL] = products.flatMap { product in
      (product.details.privateMetadata ?? [:]).map { "(\(product.id), \($0.key), \($0.value))" }
    }
    try database.perform(rows: rows) { "INSERT INTO catalog_private_values VALUES \(sql: $0)" }
  }

  private func load(_ rows: [Row]) throws -> [ProductRecord] {
    guard !rows.isEmpty else { return [] }
    let variants = try variants.variants(of: rows.map { try $0["id"] })
    return try rows.map { row in
      let id: ProductID = try row["id"]
      return try ProductRecord(
        id: id, handle: row["handle"], createdAt: row["created_at"], updatedAt: row["updated_at"], title: row["title"],
        description: row["description"], status: ProductStatus(rawValue: row["status"]), tags: row[json: "tags"],
        images: row[json: "images"], metadata: row[json: "metadata"], variants: variants[id] ?? [],
        details: row[json: "details"] ?? ProductRecord.Details(), version: row["version"])
    }
  }
}

extension ProductRecord {
  fileprivate var approximateBytes: Int {
    let texts = description.utf8.count + metadata.reduce(0) { $0 + 100 + $1.value.utf8.count }
    let more: [String?] =
      (details.attributes ?? []).map(\.value) + (details.translations ?? [:]).map(\.value.description)
    return 600 + texts + more.reduce(0) { $0 + 300 + ($1?.utf8.count ?? 0) } + 50 * tags.count + 200 * images.count
      + 600 * variants.count
  }
}
