import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Shows shoppers what is for sale in their market.
struct BrowsingService {
  func list(_ request: ListProducts, in transaction: any Transaction) throws -> Page<Product> {
    let currency = try transaction.currency(of: request.market)
    let handles = try ListingSearch(request, in: currency, transaction).page()
    let records = try ProductTable(transaction).productsToShow(handles.items)
    let shelf = try Shelf(of: records, in: currency, transaction)
    return Page(items: records.map { Product($0, on: shelf) }, nextCursor: handles.nextCursor)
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
    guard let record = try ProductTable(transaction).productsToShow([request.handle]).first,
      record.listedCurrencies.contains(currency)
    else {
      throw CatalogError.productNotFound(handle: request.handle)
    }
    var product: Product = Product(record, on: try Shelf(of: [record], in: currency, transaction))
    let tiers = try transaction.send(GetQuantityPrices(variants: product.variants.map(\.id), currency: currency))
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
