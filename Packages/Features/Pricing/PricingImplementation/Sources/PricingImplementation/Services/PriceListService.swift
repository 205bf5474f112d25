import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// What admins do to price lists, and what Catalog asks of them.
struct PriceListService {
  let catalog: any CatalogUseCase

  func put(_ request: PutPriceList, in transaction: any Transaction) throws -> PriceList {
    let period = try Period(startsAt: request.startsAt, endsAt: request.endsAt)
    let ids = try catalog.resolve(
      list: request.prices.map(\.variant), field: { "prices[\($0)].variant" }, in: transaction)
    let variants = try catalog.variants(ids, in: transaction)
    var quantities: [VariantID: Set<Int>] = [:]
    let entries = try zip(ids, request.prices).enumerated().map { index, entry in
      let (id, tier) = (entry.0, PriceTier(amount: entry.1.amount, minQuantity: entry.1.minQuantity ?? 1))
      guard variants[id]?.prices[request.currency] != nil else {
        throw PricingError.badSetting(
          field: "prices[\(index)].variant", reason: "has no base price in \(request.currency)")
      }
      guard quantities[id, default: []].insert(tier.minQuantity).inserted else {
        throw PricingError.badSetting(field: "prices[\(index)]", reason: "repeats an earlier variant and minQuantity")
      }
      return (variant: id, tier: tier)
    }
    if let group = request.group { try GroupTable(locking: transaction).require(group) }
    let old = try PriceListTable(transaction).lockedList(request.priceListId)
    try PriceListTable(transaction).save(
      request.priceListId, name: request.name?.trimmed, currency: request.currency, period: period,
      group: request.group, entries: entries)
    let list = try get(GetPriceList(priceListId: request.priceListId), in: transaction)
    try publish(list.prices + (old?.prices ?? []), in: transaction)
    try scheduleAnnouncement(of: list, in: transaction)
    return list
  }

  func get(_ request: GetPriceList, in transaction: any Transaction) throws -> PriceList {
    guard let list = try PriceListTable(transaction).list(request.priceListId) else {
      throw PricingError.notFound("price list")
    }
    return list
  }

  func list(_ request: ListPriceLists, in transaction: any Transaction) throws -> Page<PriceList> {
    try PriceListTable(transaction).page(Paging(cursor: request.cursor, limit: request.limit))
  }

  func delete(_ request: DeletePriceList, in transaction: any Transaction) throws -> Done {
    let table = PriceListTable(transaction)
    guard let list = try table.lockedList(request.priceListId), try table.delete(list.id) else {
      throw PricingError.notFound("price list")
    }
    try publish(list.prices, in: transaction)
    try transaction.unschedule(AnnouncePriceList.self, key: list.id.rawValue)
    return Done()
  }

  func announce(_ request: AnnouncePriceList, in transaction: any Transaction) throws -> Done {
    guard let list = try PriceListTable(transaction).lockedList(request.priceListId) else { return Done() }
    try publish(list.prices, in: transaction)
    try scheduleAnnouncement(of: list, in: transaction)
    return Done()
  }

  func salePrices(_ request: GetSalePrices, in transaction: any Transaction) throws -> [VariantID: Money] {
    try PriceListTable(transaction).tiers(of: request.variants, in: request.currency)
      .compactMapValues { $0.filter { $0.minQuantity == 1 }.map(\.amount).min() }
  }

  func quantityPrices(_ request: GetQuantityPrices, in transaction: any Transaction) throws -> [VariantID:
    [QuantityPrice]]
  {
    try PriceListTable(transaction).tiers(of: request.variants, in: request.currency).mapValues { tiers in
      tiers.filter { $0.minQuantity > 1 }.sorted { ($0.minQuantity, $0.amount) < ($1.minQuantity, $1.amount) }
        .map { QuantityPrice(minQuantity: $0.minQuantity, price: $0.amount) }
    }
  }

  func prices(_ request: ListListedPrices, in transaction: any Transaction) throws -> Page<ListedPrice> {
    let currency: Currency = try get(GetPriceList(priceListId: request.priceListId), in: transaction).currency
    let page = try PriceListTable(transaction).prices(
      of: request.priceListId, Paging(cursor: request.cursor, limit: request.limit))
    let ids: [VariantID] = page.items.map { VariantID(rawValue: $0.variant.rawValue) }
    let variants: [VariantID: CatalogVariant] = try catalog.variants(ids, in: transaction)
    let items: [ListedPrice] = zip(ids, page.items).map { id, price in
      ListedPrice(
        variantId: id, sku: variants[id]?.sku, title: variants[id].map { $0.options.label(after: $0.title) } ?? "",
        basePrice: variants[id]?.prices[currency], minQuantity: price.minQuantity ?? 1, amount: price.amount)
    }
    return Page(items: items, nextCursor: page.nextCursor)
  }

  private func publish(_ prices: [PriceList.Price], in transaction: any Transaction) throws {
    let variants = Set(prices.map { VariantID(rawValue: $0.variant.rawValue) })
    if !variants.isEmpty { try transaction.publish(SalePricesChanged(variants: variants.sorted())) }
  }

  private func scheduleAnnouncement(of list: PriceList, in transaction: any Transaction) throws {
    guard let next = [list.startsAt, list.endsAt].compactMap(\.self).first(where: { $0 > transaction.now }) else {
      return
    }
    try transaction.schedule(AnnouncePriceList(priceListId: list.id), key: list.id.rawValue, at: next)
  }
}
