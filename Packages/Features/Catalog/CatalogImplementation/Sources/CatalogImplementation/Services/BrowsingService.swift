import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Shows shoppers what is for sale in their market.
struct BrowsingService {
  private static let relatedCount: Int = 4

  func list(_ request: ListProducts, in transaction: any Transaction) throws -> Page<Product> {
    let currency = try transaction.currency(of: request.market)
    let filter: ListingFilter = try ListingFilter(request, in: currency, transaction.database)
    let handles: Page<String> = try ListingSearch(request, filter).page()
    var page: Page<Product> = Page(
      items: try products(handles.items, in: currency, market: request.market, language: request.language, transaction),
      nextCursor: handles.nextCursor)
    if request.facets == true { page.facets = try FacetCounter(filter).facets() }
    return page
  }

  func related(_ request: ListRelatedProducts, in transaction: any Transaction) throws -> Page<Product> {
    let currency: Currency = try transaction.currency(of: request.market)
    let record: ProductRecord = try product(request.handle, in: currency, transaction)
    var handles: [String] = []
    for var list in try kin(of: record, transaction) where handles.count < Self.relatedCount {
      (list.inStock, list.limit) = (true, 25)
      let found: [String] = try ListingSearch(list, ListingFilter(list, in: currency, transaction.database)).page()
        .items
      // Starting after the product itself gives each of a group its own neighbours.
      let start: Int = found.firstIndex(of: record.handle) ?? 0
      handles += (found[start...] + found[..<start]).filter { $0 != record.handle && !handles.contains($0) }
    }
    let first: [String] = Array(handles.prefix(Self.relatedCount))
    return Page(
      items: try products(first, in: currency, market: request.market, language: request.language, transaction))
  }

  func addresses(_ request: ListProductAddresses, in transaction: any Transaction) throws -> ProductAddresses {
    var addresses: ProductAddresses = try SearchDocuments(transaction).addresses(
      part: request.part, in: transaction.currency(of: nil))
    if request.part == nil {
      addresses.collections = try CollectionTable(transaction.database).handles().values.sorted()
    }
    return addresses
  }

  /// The lists that a product is in, the most telling first.
  private func kin(of record: ProductRecord, _ transaction: any Transaction) throws -> [ListProducts] {
    let collections: [String] = try CollectionTable(transaction.database).handles(having: record.id)
    let lists: [[ListProducts]] = [
      record.details.type.map { [ListProducts(types: [$0])] } ?? [],
      collections.prefix(2).map { ListProducts(collection: $0) },
      record.details.vendor.map { [ListProducts(vendors: [$0])] } ?? [],
      record.tags.prefix(2).map { ListProducts(tag: $0) },
    ]
    return lists.flatMap(\.self)
  }

  private func products(
    _ handles: [String], in currency: Currency, market: MarketID?, language: String?, _ transaction: any Transaction
  )
    throws -> [Product]
  {
    let records: [ProductRecord] = try ProductTable(transaction).productsToShow(handles)
    let shelf: Shelf = try Shelf(of: records, in: currency, market: market, transaction)
    return records.map { Product($0, on: shelf, in: language) }
  }

  private func product(_ handle: String, in currency: Currency, _ transaction: any Transaction) throws -> ProductRecord
  {
    guard let record = try ProductTable(transaction).productsToShow([handle]).first,
      record.listedCurrencies.contains(currency)
    else { throw CatalogError.productNotFound(handle: handle) }
    return record
  }

  func tags(_ request: ListTags, in transaction: any Transaction) throws -> Page<TagCount> {
    let paging = try Paging<UInt32>(cursor: request.cursor, limit: request.limit)
    let skipped = Int(paging.after ?? 0)
    let tags = try TagCounts(transaction).mostUsed(
      in: transaction.currency(of: request.market), skipping: skipped, limit: paging.fetchLimit)
    return paging.page(
      of: Array(tags.enumerated()), key: { UInt32(clamping: skipped + $0.offset + 1) }, item: \.element)
  }

  func get(_ request: GetProduct, in transaction: any Transaction) throws -> Product {
    let currency = try transaction.currency(of: request.market)
    let record: ProductRecord = try self.product(request.handle, in: currency, transaction)
    let shelf: Shelf = try Shelf(of: [record], in: currency, market: request.market, transaction)
    var product: Product = Product(record, on: shelf, in: request.language)
    var tiers = try transaction.send(GetQuantityPrices(variants: product.variants.map(\.id), currency: currency))
    tiers.merge(shelf.group?.offers.mapValues(\.tiers) ?? [:]) { $1 }
    for (index, variant) in product.variants.enumerated() {
      // A tier counts only if it is cheaper than fewer units are.
      let lower: [QuantityPrice] = (tiers[variant.id] ?? []).reduce(into: []) {
        if $1.price < $0.last?.price ?? variant.price { $0.append($1) }
      }
      product.variants[index].tiers = lower.isEmpty ? nil : lower
    }
    return product
  }
}
