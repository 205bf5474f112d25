import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import OrdersInterface
import PricingInterface

/// Puts markets, price lists and promotions on the bus.
public struct PricingBuilder {
  /// Pricing's tables.
  public static let migrations: Migrations = .pricing

  private let catalog: any CatalogUseCase
  private let outside: OutsideRules

  /// Every rater's options are offered. The calculators are asked in order, until one answers.
  public init(
    catalog: any CatalogUseCase, shippingRaters: [any ShippingRater] = [], taxCalculators: [any TaxCalculator] = []
  ) {
    self.catalog = catalog
    outside = OutsideRules(raters: shippingRaters, calculators: taxCalculators)
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any PricingUseCase> {
    try outside.requireDistinctIDs()
    let baskets = BasketService(catalog: catalog, outside: outside)
    let audit = PricingAudit()
    let markets = MarketService()
    let priceLists = PriceListService(catalog: catalog)
    let promotions = PromotionService(catalog: catalog)
    let taxes = TaxService(catalog: catalog)
    let reviews = ReviewService(catalog: catalog, outside: outside)
    let addresses = AddressService()
    let groups: GroupService = GroupService(catalog: catalog)
    return try Feature(
      useCase: baskets,
      subscriptions: [
        bus.handle(PutMarket.self, markets.put),
        bus.handle(GetMarket.self, markets.get),
        bus.handle(ListMarkets.self, markets.list),
        bus.handle(DeleteMarket.self, markets.delete),
        bus.handle(CreateDefaultMarket.self, markets.createDefault),
        bus.handle(GetMarketSummary.self, baskets.marketSummary),
        bus.handle(ListMarketWarnings.self, reviews.warnings),
        bus.handle(TryAddress.self, reviews.trial),
        bus.handle(AddEUVAT.self, taxes.addEUVAT),
        bus.handle(ImportTaxRates.self, taxes.import),
        bus.handle(ListTaxTables.self, taxes.list),
        bus.handle(DeleteTaxTables.self, taxes.delete),
        bus.handle(ListTaxClasses.self, taxes.classes),
        bus.handle(GetAddressFormat.self, addresses.format),
        bus.handle(CheckAddress.self, addresses.check),
        bus.handle(PutPriceList.self, priceLists.put),
        bus.handle(ListListedPrices.self, priceLists.prices),
        bus.handle(GetQuantityPrices.self, priceLists.quantityPrices),
        bus.handle(GetPriceList.self, priceLists.get),
        bus.handle(ListPriceLists.self, priceLists.list),
        bus.handle(DeletePriceList.self, priceLists.delete),
        bus.handle(GetSalePrices.self, priceLists.salePrices),
        bus.handle(AnnouncePriceList.self, priceLists.announce),
        bus.handle(PutGroup.self, groups.put),
        bus.handle(ListGroups.self, groups.list),
        bus.handle(DeleteGroup.self, groups.delete),
        bus.handle(GetCustomerTerms.self, groups.terms),
        bus.handle(PutCustomerTerms.self, groups.putTerms),
        bus.handle(GetGroupPrices.self, groups.prices),
        bus.handle(ExportCustomerTerms.self, groups.export),
        bus.subscribe(to: CustomerErased.self, groups.erase),
        bus.handle(PutPromotion.self, promotions.put),
        bus.handle(GetPromotion.self, promotions.get),
        bus.handle(ListPromotions.self, promotions.list),
        bus.handle(DeletePromotion.self, promotions.delete),
        bus.handle(ListPromotionUses.self, audit.uses),
        bus.handle(AuditPricing.self, audit.run),
        bus.subscribe(to: OrderCanceled.self, baskets.returnUses),
        bus.subscribe(to: OrderAnonymized.self, baskets.forgetBuyer),
      ])
  }
}
