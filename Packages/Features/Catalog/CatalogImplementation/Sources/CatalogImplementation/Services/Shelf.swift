import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// What other features know of a page of products, from one request to each.
struct Shelf {
  let currency: Currency
  /// How many are for sale of each variant that has a limit.
  let availability: [VariantID: Int]
  let salePrices: [VariantID: Money]
  /// Only for a customer who is in a group. No list or cache is ever written from it.
  var group: GroupPrices?
  var priorPrices: [VariantID: Money] = [:]

  /// What one costs today, if it is sold in this currency.
  func price(of variant: VariantRecord) -> Money? {
    variant.prices[currency].map { min($0, salePrices[variant.id] ?? $0) }
  }

  func hasStock(of variant: VariantRecord) -> Bool { availability[variant.id].map { $0 > 0 } ?? true }
}

extension Shelf {
  init(of records: [ProductRecord], in currency: Currency, market: MarketID?, _ transaction: any Transaction) throws {
    let variants = records.flatMap(\.liveVariants).map(\.id)
    self.currency = currency
    availability = variants.isEmpty ? [:] : try transaction.send(GetAvailability(variants: variants))
    salePrices = variants.isEmpty ? [:] : try transaction.send(GetSalePrices(variants: variants, currency: currency))
    if let customer = transaction.caller.customerID, !variants.isEmpty {
      group = try transaction.send(GetGroupPrices(customerId: customer, variants: variants, market: market ?? .default))
        .prices
    }
    let reduced: [VariantID: Money] = records.flatMap(\.liveVariants).reduce(into: [:]) { reduced, variant in
      guard let base = variant.prices[currency], let price = price(of: variant),
        price < max(base, variant.compareAtPrices[currency] ?? 0)
      else { return }
      reduced[variant.id] = price
    }
    let bases: [VariantID: Money] =
      reduced.isEmpty ? [:] : records.flatMap(\.liveVariants).reduce(into: [:]) { $0[$1.id] = $1.prices[currency] }
    priorPrices = try PriceHistory(transaction, in: currency).priorPrices(to: reduced, bases: bases)
  }
}

extension Transaction {
  func currency(of market: MarketID?) throws -> Currency {
    try send(GetMarketSummary(market: market ?? .default)).currency
  }
}
