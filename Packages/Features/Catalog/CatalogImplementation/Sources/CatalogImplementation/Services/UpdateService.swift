import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models

/// Partial changes, for a system that shares the catalog with other writers.
struct UpdateService {
  func product(_ request: UpdateProduct, in transaction: any Transaction) throws -> AdminProduct {
    let table: ProductTable = ProductTable(transaction)
    guard let old = try table.lockedProducts([request.handle]).first else {
      throw CatalogError.productNotFound(handle: request.handle)
    }
    try old.require(version: request.version)
    // What is read can be put back, so the put is that with the request laid over it.
    var fields: JSON = try JSON(encoding: AdminProduct(old))
    for member in try JSON(encoding: request).members ?? [] { fields[member.key] = member.value }
    var (put, product): (PutProduct, ProductRecord) = (try fields.decoded(as: PutProduct.self), old)
    // A picture that leaves takes its variants' links to it along.
    if request.variants == nil { for index in put.variants.indices { put.variants[index].imageUrl = nil } }
    try product.replace(with: put) { transaction.newID() }
    return AdminProduct(try table.save(product, over: old))
  }

  func taxClass(_ request: SetTaxClass, in transaction: any Transaction) throws -> Done {
    let (table, handles): (ProductTable, Set<String>) = (ProductTable(transaction), Set(request.products))
    let products: [ProductRecord] = try table.lockedProducts(handles.sorted())
    if let missing = handles.subtracting(products.map(\.handle)).min() {
      throw CatalogError.productNotFound(handle: missing)
    }
    try table.save(
      products.map { old in
        var product: ProductRecord = old
        for (index, variant) in old.variants.enumerated()
        where request.keepExempt != true || !variant.isExempt {
          product.variants[index].taxClass = request.taxClass
        }
        return (product, old)
      })
    return Done()
  }

  func variants(_ request: UpdateVariants, in transaction: any Transaction) throws -> Done {
    let ids: [VariantID] = try VariantDirectory().resolve(
      list: request.items.map(\.variant), field: { "items[\($0)].variant" }, in: transaction)
    var seen: Set<String> = []
    var priced: [VariantID: [Currency: Money]] = [:]
    for (index, item) in request.items.enumerated() {
      guard seen.insert("\(ids[index]) \(item.location?.rawValue ?? "default")").inserted else {
        throw Problem(.invalid, field: "items[\(index)].variant", say("is named twice"))
      }
      try priced[ids[index], default: [:]].merge(item.prices ?? [:]) { earlier, price in
        guard price == earlier else {
          throw Problem(.invalid, field: "items[\(index)].prices", "differ from an earlier item's for this variant")
        }
        return price
      }
      guard item.onHand != nil || item.expectedOnHand == nil else {
        throw Problem(.invalid, field: "items[\(index)].onHand", say("is needed too"))
      }
    }
    let prices: [SetPrices.Item] = zip(ids, request.items).flatMap { id, item in
      (item.prices ?? [:]).map { SetPrices.Item(variant: VariantReference(id), currency: $0, amount: $1) }
    }
    if !prices.isEmpty { _ = try AdminService().setPrices(SetPrices(items: prices), in: transaction) }

    let counted: [(index: Int, count: CountStock.Item)] = request.items.enumerated().compactMap { index, item in
      item.onHand.map {
        (
          index,
          CountStock.Item(
            variant: VariantReference(ids[index]), location: item.location, onHand: $0,
            expectedOnHand: item.expectedOnHand)
        )
      }
    }
    guard !counted.isEmpty else { return Done() }
    do {
      return try transaction.send(CountStock(items: counted.map(\.count)))
    } catch let problem as Problem {
      // It names an item by its place among the counts.
      guard let error = problem.errors?.first,
        let place = Int(error.field.dropFirst("items[".count).prefix { $0 != "]" }), counted.indices.contains(place)
      else { throw problem }
      throw Problem(problem.code, field: "items[\(counted[place].index)\(error.field.drop { $0 != "]" })", error.detail)
    }
  }
}

extension ProductRecord {
  func require(version seen: Int?) throws(Problem) {
    guard seen ?? version == version else {
      throw Problem(.conflict, say("The product has changed since you read it. Its version is now \(String(version))."))
    }
  }
}
