import CoreServicesInterface
import Models
import PricingInterface

/// What admins do to markets.
struct MarketService {
  func put(_ request: PutMarket, in transaction: any Transaction) throws -> Market {
    let market = try MarketRules(request)
    try MarketTable(transaction).save(market, replacing: true)
    return market.reply
  }

  func get(_ request: GetMarket, in transaction: any Transaction) throws -> Market {
    try MarketTable(transaction).existing(request.market).reply
  }

  func list(_ request: ListMarkets, in transaction: any Transaction) throws -> Page<Market> {
    try MarketTable(transaction).page(Paging(cursor: request.cursor, limit: request.limit))
  }

  func delete(_ request: DeleteMarket, in transaction: any Transaction) throws -> Done {
    guard request.market != .default else { throw PricingError.defaultMarketIsNeeded }
    try MarketTable(transaction).delete(request.market)
    return Done()
  }

  func createDefault(_ request: CreateDefaultMarket, in transaction: any Transaction) throws -> MarketSummary {
    let free = ShippingMethod(id: "standard", name: "Standard", price: 0)
    let market = try MarketRules(PutMarket(market: .default, currency: request.currency, shippingMethods: [free]))
    try MarketTable(transaction).save(market, replacing: false)
    return try MarketTable(transaction).summary(of: .default) ?? market.summary
  }
}
