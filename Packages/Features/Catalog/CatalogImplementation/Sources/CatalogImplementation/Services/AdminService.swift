import CatalogInterface
import CoreServicesInterface
import Models

/// Lets admins read and change products one at a time.
struct AdminService {
  func put(_ request: PutProduct, in transaction: any Transaction) throws -> AdminProduct {
    let store = ProductTable(transaction)
    let old = try store.lockedProducts([request.handle]).first
    var product = old ?? ProductRecord(id: transaction.newID(), handle: request.handle, at: transaction.now)
    if old == nil, request.expectedVersion != nil {
      throw Problem(.conflict, say("There is no such product any more."))
    }
    try old?.require(version: request.expectedVersion)
    try product.replace(with: request) { transaction.newID() }
    return AdminProduct(try store.save(product, over: old))
  }

  func setPrices(_ request: SetPrices, in transaction: any Transaction) throws -> Done {
    let store = ProductTable(transaction)
    let ids: [VariantID] = try VariantDirectory().resolve(
      list: request.items.map(\.variant), field: { "items[\($0)].variant" }, in: transaction)
    let places: [VariantID: [Int]] = Dictionary(grouping: ids.indices) { ids[$0] }
    let changes: [(ProductRecord, ProductRecord?)] = try store.lockedProducts(
      VariantTable(transaction).handles(ofProductsWith: ids)
    ).map { old in
      var product: ProductRecord = old
      for (position, variant) in old.variants.enumerated() {
        for index in places[variant.id] ?? [] {
          let item: SetPrices.Item = request.items[index]
          let list: WritableKeyPath<VariantRecord, [Currency: Money]> =
            item.compareAt == true ? \.compareAtPrices : \.prices
          if let seen = item.expected, let now = variant[keyPath: list][item.currency], now != seen, now != item.amount
          {
            throw Problem(
              .conflict, field: "items[\(index)].amount", say("has meanwhile become \(item.currency.format(now))"))
          }
          product.variants[position][keyPath: list][item.currency] = item.amount
        }
      }
      return (product, old)
    }
    try store.save(changes)
    return Done()
  }

  func list(_ request: ListAllProducts, in transaction: any Transaction) throws -> Page<AdminProduct> {
    let paging = try Paging<String>(cursor: request.cursor, limit: request.limit)
    let filter = ProductFilter(
      query: request.query, tag: request.tag, status: request.status, sort: request.sort ?? .handle,
      updatedSince: request.updatedSince, privateKey: request.privateKey, privateValue: request.privateValue)
    guard request.privateKey != nil || request.privateValue == nil else {
      throw Problem(.invalid, field: "privateKey", say("is needed too"))
    }
    let records = try ProductTable(transaction).products(
      matching: filter, after: paging.after, limit: paging.fetchLimit)
    return paging.page(of: records, key: { filter.isByAge ? $0.id.rawValue : $0.handle }, item: AdminProduct.init)
  }

  func get(_ request: GetAnyProduct, in transaction: any Transaction) throws -> AdminProduct {
    guard let product = try ProductTable(transaction).product(request.handle) else {
      throw CatalogError.productNotFound(handle: request.handle)
    }
    return AdminProduct(product)
  }

  func lookUp(_ request: LookUpProducts, in transaction: any Transaction) throws -> [String: AdminProduct] {
    try ProductTable(transaction).products(withIDs: request.ids).reduce(into: [:]) {
      $0[$1.id.rawValue] = AdminProduct($1)
    }
  }

  func rename(_ request: RenameProduct, in transaction: any Transaction) throws -> AdminProduct {
    let (store, old, new): (ProductTable, String, String) = (
      ProductTable(transaction), request.handle, request.newHandle
    )
    let found: [ProductRecord] = try store.lockedProducts([old, new])
    guard let product = found.first(where: { $0.handle == old }) else {
      throw CatalogError.productNotFound(handle: old)
    }
    if let other = found.first(where: { $0.id != product.id }) {
      throw Problem.handleTaken(by: other.title, field: "newHandle")
    }
    guard old != new else { return AdminProduct(product) }
    try store.rename(product, to: new)
    try transaction.publish(
      AddressMoved(from: ProductScreen(handle: old).plainURL, to: ProductScreen(handle: new).plainURL))
    return try get(GetAnyProduct(handle: new), in: transaction)
  }

  func archive(_ request: ArchiveProduct, in transaction: any Transaction) throws -> AdminProduct {
    let store = ProductTable(transaction)
    guard let old = try store.lockedProducts([request.handle]).first else {
      throw CatalogError.productNotFound(handle: request.handle)
    }
    var product = old
    product.status = .archived
    return AdminProduct(try store.save(product, over: old))
  }
}
