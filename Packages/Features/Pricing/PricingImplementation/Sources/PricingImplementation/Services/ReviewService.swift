import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// Shows admins what their markets will do.
struct ReviewService {
  let catalog: any CatalogUseCase
  let outside: OutsideRules

  func warnings(_ request: ListMarketWarnings, in transaction: any Transaction) throws -> Page<MarketWarning> {
    let table: MarketTable = MarketTable(transaction)
    let markets: [MarketRules] = try request.market.map { [try table.existing($0)] } ?? table.all()
    let (classes, onSale) = try (catalog.taxClasses(in: transaction), catalog.currenciesOnSale(in: transaction))
    return Page(
      items: markets.flatMap {
        MarketReview(
          market: $0, taxClasses: classes, sellsNothing: onSale?.contains($0.summary.currency) == false,
          outside: outside
        ).warnings
      })
  }

  func trial(_ request: TryAddress, in transaction: any Transaction) throws -> AddressTrial {
    let market: MarketRules = try MarketTable(transaction).existing(request.market)
    let place: Place = Place(
      country: request.country, region: request.region, postcode: request.postcode, city: request.city)
    return AddressTrial(
      request, at: place, in: market, imported: try TaxTableStore(transaction, of: request.market).rules(at: place))
  }
}
