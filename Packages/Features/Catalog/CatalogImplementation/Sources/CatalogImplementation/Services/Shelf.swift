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

  /// What one costs today, if it is sold in this currency.
  func price(of variant: VariantRecord) -> Money? {
    variant.prices[currency].map { min($0, salePrices[variant.id] ?? $0) }
  }

  func hasStock(of variant: VariantRecord) -> Bool { availability[variant.id].map { $0 > 0 } ?? true }
}

extension Shelf {
  init(of records: [ProductRecord], in currency: Currency, _ transaction: any Transaction) throws {
    let variants = records.flatMap(\.liveVariants).map(\.id)
    self.currency = currency
    availability = variants.isEmpty ? [:] : try transaction.send(GetAvailability(variants: variants))
    salePrices = variants.isEmpty ? [:] : try transaction.send(GetSalePrices(variants: variants, currency: currency))
  }
}

extension Transaction {
  func currency(of market: MarketID?) throws -> Currency {
    try send(GetMarketSummary(market: market ?? .default)).currency
  }
}
