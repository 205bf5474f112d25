import CatalogInterface
import CoreServicesInterface
import Models

/// Collections, and which products are in them.
///
/// Whoever changes members has first written a product or the collection. Such writers take turns, so none misses
/// another's rules or product.
struct CollectionTable {
  typealias Member = (product: ProductID, number: Int, place: Int)

  static let notFound: Problem = Problem(.notFound, say("There is no such collection."))

  private static let shown: TableCache<[UInt8], CollectionRecord> =
    TableCache(owner: "catalog", capacity: 2 << 20) {
      2000 + $0.content.description.utf8.count * (1 + $0.content.translations.count)
    }
  private static let allHandles: SingleCache<[CollectionID: String]> = SingleCache(owner: "catalog")
  private static let byProduct: TableCache<ProductID, [String]> = TableCache(owner: "catalog", capacity: 5000) {
    1 + $0.count
  }

  private let database: any SQLConnection

  init(_ database: any SQLConnection) { self.database = database }

  func find(_ handle: String) throws -> CollectionRecord? { try collections(where: "handle = \(handle)").first }

  func find(_ id: CollectionID) throws -> CollectionRecord? { try collections(where: "id = \(id)").first }

  func get(_ handle: String) throws -> CollectionRecord {
    guard let collection = try find(handle) else { throw Self.notFound }
    return collection
  }

  func collectionToShow(_ handle: String) throws -> CollectionRecord {
    try Self.shown.value(for: Array(handle.utf8), on: database) { try get(handle) }
  }

  func page(_ paging: Paging<String>, having product: String? = nil) throws -> [CollectionRecord] {
    var condition: SQL = "handle > \(paging.after ?? "")"
    if let product {
      condition += """
         AND id IN (SELECT m.collection_id FROM catalog_products p JOIN catalog_collection_members m ON m.product_id = p.id
          WHERE p.handle = \(product))
        """
    }
    return try collections(where: "\(sql: condition) ORDER BY handle LIMIT \(paging.fetchLimit)")
  }

  func handles() throws -> [CollectionID: String] {
    try Self.allHandles.value(on: database) {
      try database.rows("SELECT id, handle FROM catalog_collections").reduce(into: [:]) {
        $0[try $1["id"]] = try $1["handle"] as String
      }
    }
  }

  func handles(having product: ProductID) throws -> [String] {
    let handles: [CollectionID: String] = try handles()
    guard !handles.isEmpty else { return [] }
    return try Self.byProduct.value(for: product, on: database) {
      try database.rows("SELECT collection_id FROM catalog_collection_members WHERE product_id = \(product)")
        .compactMap { handles[try $0["collection_id"]] }.sorted()
    }
  }

  func memberships(ofVariants ids: [VariantID]) throws -> [VariantID: [CollectionID]] {
    guard try !handles().isEmpty else { return [:] }
    return try database.rows(
      """
      SELECT v.id, m.collection_id FROM catalog_variants v JOIN catalog_collection_members m ON m.product_id = v.product_id
      WHERE v.id IN \(list: ids)
      """
    ).reduce(into: [:]) { $0[try $1["id"], default: []].append(try $1["collection_id"]) }
  }

  func productCount(of id: CollectionID) throws -> Int {
    try database.row("SELECT COUNT(*) AS products FROM catalog_collection_members WHERE collection_id = \(id)")?[
      "products"] ?? 0
  }

  func productHandles(of id: CollectionID) throws -> [String] {
    try database.rows(
      """
      SELECT p.handle FROM catalog_collection_members m JOIN catalog_products p ON p.id = m.product_id
      WHERE m.collection_id = \(id) ORDER BY m.place
      """
    ).map { try $0["handle"] }
  }

  func handPickedTitles(of products: [ProductID]) throws -> [ProductID: [String]] {
    guard try !handles().isEmpty else { return [:] }
    return try database.rows(
      """
      SELECT m.product_id, c.content FROM catalog_collection_members m JOIN catalog_collections c ON c.id = m.collection_id
      WHERE m.product_id IN \(list: products) AND c.selection IS NULL ORDER BY c.handle
      """
    ).reduce(into: [:]) {
      $0[try $1["product_id"], default: []].append(try ($1[json: "content"] as CollectionRecord.Content).title)
    }
  }

  func all() throws -> [CollectionRecord] { try collections(where: "1 = 1 ORDER BY handle") }

  func mentions(_ text: String) throws -> Bool {
    try database.row("SELECT 1 FROM catalog_collections WHERE content LIKE \("%\(text)%") LIMIT 1") != nil
  }

  func save(_ collection: CollectionRecord) throws {
    try database.perform(
      """
      INSERT INTO catalog_collections (id, handle, filled_to, selection, content)
      VALUES (\(collection.id), \(collection.handle), \(collection.filledTo), \(json: collection.selection),
        \(json: collection.content))
      ON CONFLICT (id) DO UPDATE SET handle = excluded.handle, filled_to = excluded.filled_to,
        selection = excluded.selection, content = excluded.content
      """)
  }

  func delete(_ id: CollectionID) throws {
    try database.perform("DELETE FROM catalog_collections WHERE id = \(id)")
    try empty(id)
  }

  func empty(_ id: CollectionID) throws {
    try database.perform("DELETE FROM catalog_collection_members WHERE collection_id = \(id)")
  }

  func add(_ members: [Member], to id: CollectionID) throws {
    try database.perform(rows: members.map { "(\(id), \($0.number), \($0.product), \($0.place))" }) {
      "INSERT INTO catalog_collection_members (collection_id, number, product_id, place) VALUES \(sql: $0) ON CONFLICT DO NOTHING"
    }
  }

  /// Tries the rules of one collection, or else of all, on these products and no others.
  func sort(_ products: [ProductRecord], numbers: [ProductID: Int], into only: CollectionRecord? = nil) throws {
    let selections: [(id: CollectionID, selection: Selection?)] =
      try only.map { [($0.id, $0.selection)] }
      ?? database.rows("SELECT id, selection FROM catalog_collections WHERE selection IS NOT NULL").map {
        (try $0["id"], try $0[json: "selection"])
      }
    guard !selections.isEmpty else { return }
    let present: [CollectionID: Set<ProductID>] = try database.rows(
      "SELECT collection_id, product_id FROM catalog_collection_members WHERE product_id IN \(list: products.map(\.id))"
    ).reduce(into: [:]) { $0[try $1["collection_id"], default: []].insert(try $1["product_id"]) }
    for case (let id, let selection?) in selections {
      let (old, new): (Set<ProductID>, Set<ProductID>) = (
        present[id] ?? [], Set(products.filter(selection.admits).map(\.id))
      )
      if case let leaving = old.subtracting(new), !leaving.isEmpty {
        try database.perform(
          "DELETE FROM catalog_collection_members WHERE product_id IN \(list: leaving) AND collection_id || '' = \(id)")
      }
      try add(new.subtracting(old).sorted().compactMap { product in numbers[product].map { (product, $0, 0) } }, to: id)
    }
  }

  private func collections(where condition: SQL) throws -> [CollectionRecord] {
    try database.rows("SELECT * FROM catalog_collections WHERE \(sql: condition)").map { row in
      try CollectionRecord(
        id: row["id"], handle: row["handle"], content: row[json: "content"], selection: row[json: "selection"],
        filledTo: row["filled_to"])
    }
  }
}
