import CatalogInterface
import CoreServicesInterface
import Models

/// Lets admins change collections, and shows them to shoppers.
struct CollectionService {
  static let mostCollections: Int = 2000
  /// New rules are tried on this many products in one transaction, and on the rest by a job.
  private static let productsPerStep: Int = 1500

  func list(_ request: ListCollections, in transaction: any Transaction) throws -> Page<ProductCollection> {
    let paging: Paging<String> = try Paging(cursor: request.cursor, limit: request.limit)
    return try paging.page(of: CollectionTable(transaction.database).page(paging), key: \.handle) {
      try shown($0, in: request.language, transaction)
    }
  }

  func get(_ request: GetCollection, in transaction: any Transaction) throws -> ProductCollection {
    try shown(CollectionTable(transaction.database).collectionToShow(request.handle), in: request.language, transaction)
  }

  func listAll(_ request: ListAllCollections, in transaction: any Transaction) throws -> Page<AdminCollection> {
    let (table, paging): (CollectionTable, Paging<String>) = try (
      CollectionTable(transaction.database), Paging(cursor: request.cursor, limit: request.limit)
    )
    return try paging.page(of: table.page(paging, having: request.product), key: \.handle) { try reply($0, table) }
  }

  func getAny(_ request: GetAnyCollection, in transaction: any Transaction) throws -> AdminCollection {
    let table: CollectionTable = CollectionTable(transaction.database)
    var collection: AdminCollection = try reply(table.get(request.handle), table)
    if collection.rules == nil { collection.products = try table.productHandles(of: collection.id) }
    return collection
  }

  func put(_ request: PutCollection, in transaction: any Transaction) throws -> AdminCollection {
    guard request.rules == nil || request.products == nil else {
      throw Problem(.invalid, field: "products", "cannot be given together with rules")
    }
    let table: CollectionTable = try lockedTable(transaction)
    let old: CollectionRecord? = try table.find(request.handle)
    guard try old != nil || table.handles().count < Self.mostCollections else {
      throw Problem(.invalidState, say("A shop may have \(Self.mostCollections) collections. Delete one first."))
    }
    try Self.requireUnreserved(request.handle, field: "handle")
    let content: CollectionRecord.Content = CollectionRecord.Content(
      title: request.title.trimmed, description: request.description ?? "", imageURL: request.imageUrl,
      sort: request.sort ?? .featured, seoTitle: request.seoTitle?.unlessBlank,
      seoDescription: request.seoDescription?.unlessBlank, translations: try request.translations?.checked() ?? [:])
    let selection: Selection? = try request.rules.map {
      try Selection($0, match: request.match, currency: transaction.currency(of: nil))
    }
    let hasNewRules: Bool = selection != nil && selection != old?.selection
    let collection: CollectionRecord = CollectionRecord(
      id: old?.id ?? transaction.newID(), handle: request.handle, content: content, selection: selection,
      filledTo: hasNewRules ? "" : selection == nil ? nil : old?.filledTo)
    try table.save(collection)
    if selection == nil {
      try table.empty(collection.id)
      try table.add(members(named: request.products ?? [], transaction), to: collection.id)
    } else if hasNewRules {
      _ = try fill(FillCollection(collectionId: collection.id), in: transaction)
    }
    return try getAny(GetAnyCollection(handle: request.handle), in: transaction)
  }

  func fill(_ request: FillCollection, in transaction: any Transaction) throws -> Done {
    let table: CollectionTable = try lockedTable(transaction)
    guard var collection = try table.find(request.collectionId), let last = collection.filledTo else { return Done() }
    // Writing first makes those who change products wait.
    try table.save(collection)
    let products: [ProductRecord] = try ProductTable(transaction).products(
      matching: ProductFilter(), after: last, limit: Self.productsPerStep)
    try table.sort(products, numbers: SearchDocuments(transaction).numbers(of: products), into: collection)
    collection.filledTo = products.count < Self.productsPerStep ? nil : products.last?.handle
    try table.save(collection)
    if collection.filledTo != nil {
      try transaction.schedule(request, key: collection.id.rawValue, at: transaction.now)
    }
    return Done()
  }

  func rename(_ request: RenameCollection, in transaction: any Transaction) throws -> AdminCollection {
    let table: CollectionTable = try lockedTable(transaction)
    var collection: CollectionRecord = try table.get(request.handle)
    if request.newHandle != request.handle {
      try Self.requireUnreserved(request.newHandle, field: "newHandle")
      if let other = try table.find(request.newHandle) {
        throw Problem.handleTaken(by: other.content.title, field: "newHandle")
      }
      collection.handle = request.newHandle
      try table.save(collection)
      try transaction.publish(
        AddressMoved(
          from: CollectionScreen(handle: request.handle).plainURL,
          to: CollectionScreen(handle: request.newHandle).plainURL))
    }
    return try getAny(GetAnyCollection(handle: collection.handle), in: transaction)
  }

  func delete(_ request: DeleteCollection, in transaction: any Transaction) throws -> Done {
    let table: CollectionTable = try lockedTable(transaction)
    try table.delete(table.get(request.handle).id)
    try transaction.publish(AddressRemoved(path: CollectionScreen(handle: request.handle).plainURL))
    return Done()
  }

  func keepPictures(_ event: PicturesExpiring, in transaction: any Transaction) throws {
    let used: [PictureID] = try event.pictures.filter {
      try CollectionTable(transaction.database).mentions($0.rawValue)
    }
    _ = try transaction.send(KeepPictures(pictures: used))
  }

  private func lockedTable(_ transaction: any Transaction) throws -> CollectionTable {
    try transaction.database.lock("catalog.collections")
    return CollectionTable(transaction.database)
  }

  private static func requireUnreserved(_ handle: String, field: String) throws(Problem) {
    if handle == CollectionScreen.everything { throw .handleTaken(by: say("All products"), field: field) }
  }

  private func members(named handles: [String], _ transaction: any Transaction) throws -> [CollectionTable.Member] {
    let rows: [Row] = try transaction.database.rows(
      """
      SELECT p.handle, p.id, d.number FROM catalog_products p JOIN catalog_search_documents d ON d.handle = p.handle
      WHERE p.handle IN \(list: handles)
      """)
    let byHandle: [String: Row] = try rows.reduce(into: [:]) { $0[try $1["handle"]] = $1 }
    var seen: Set<String> = []
    return try handles.enumerated().filter { seen.insert($0.element).inserted }.map { index, handle in
      guard let row = byHandle[handle] else {
        throw Problem(.invalid, field: "products[\(index)]", say("\(handle.quoted) is no product's handle"))
      }
      return try (row["id"], row["number"], index)
    }
  }

  private func shown(_ collection: CollectionRecord, in language: String?, _ transaction: any Transaction) throws
    -> ProductCollection
  {
    func firstPicture() throws -> String? {
      let list: ListProducts = ListProducts(limit: 1, collection: collection.handle)
      let filter: ListingFilter = try ListingFilter(list, in: transaction.currency(of: nil), transaction.database)
      return try ProductTable(transaction).productsToShow(ListingSearch(list, filter).page().items).first?.images.first?
        .url
    }
    let content: CollectionRecord.Content = collection.content
    let translation: Translation? = content.translations[language: language]
    return ProductCollection(
      handle: collection.handle, title: translation?.title ?? content.title,
      description: translation?.description ?? content.description, imageUrl: try content.imageURL ?? firstPicture(),
      seoTitle: translation == nil ? content.seoTitle : translation?.seoTitle,
      seoDescription: translation == nil ? content.seoDescription : translation?.seoDescription)
  }

  private func reply(_ collection: CollectionRecord, _ table: CollectionTable) throws -> AdminCollection {
    let content: CollectionRecord.Content = collection.content
    var reply: AdminCollection = AdminCollection(id: collection.id, handle: collection.handle, title: content.title)
    (reply.description, reply.imageUrl, reply.sort) = (content.description, content.imageURL, content.sort)
    (reply.rules, reply.match) = (collection.selection?.rules, collection.selection?.match)
    (reply.seoTitle, reply.seoDescription, reply.translations) = (
      content.seoTitle, content.seoDescription, content.translations
    )
    (reply.productCount, reply.isFilling) = (try table.productCount(of: collection.id), collection.filledTo != nil)
    return reply
  }
}
