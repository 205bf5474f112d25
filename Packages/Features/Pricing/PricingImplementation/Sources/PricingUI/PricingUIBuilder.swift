import AuthInterface
import Models
import PricingInterface
import StoreInterface
import UIScreens

/// Routes the admin's screens for promotions, price lists and markets.
public struct PricingUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { PricingSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (promotions, markets) = (PromotionPages(), MarketPages())
    try screens.show(AdminPromotionsScreen.self, promotions.list, actions: ["save": promotions.create])
    try screens.show(
      AdminPromotionScreen.self, promotions.show, actions: ["save": promotions.save, "delete": promotions.delete])
    try screens.show(AdminMarketsScreen.self, markets.list, actions: ["create": markets.create])
    try screens.show(
      AdminMarketScreen.self, markets.show,
      actions: ["save": markets.save, "delete": markets.delete, "try": markets.tryAddress])
    let groups: GroupPages = GroupPages()
    try screens.show(GroupsScreen.self, groups.list, actions: ["group": groups.save, "delete": groups.delete])
    try screens.fill(AdminCustomerScreen.cards, at: 30, groups.card, actions: ["terms": groups.saveTerms])
    screens.addToMenu(say("Wholesale"), GroupsScreen(), at: 31, needs: PutGroup.self)
    try screens.fill(DashboardScreen.cards, at: 5) { try await markets.dashboardCard($1) }
    let (tax, shipping, lists) = (TaxPages(), ShippingPages(), PriceListPages())
    try screens.show(
      AdminTaxScreen.self, tax.show,
      actions: ["eu": tax.addEUVAT, "import": tax.importFile, "delete": tax.deleteTables])
    try screens.show(TaxRateScreen.self, tax.showRate, actions: ["save": tax.saveRate, "delete": tax.deleteRate])
    try screens.show(
      AdminShippingScreen.self, shipping.show, actions: ["zone": shipping.saveZone, "deleteZone": shipping.deleteZone])
    try screens.show(
      ShippingMethodScreen.self, shipping.showMethod,
      actions: ["save": shipping.saveMethod, "delete": shipping.deleteMethod])
    try screens.show(PriceListsScreen.self, lists.list, actions: ["create": lists.create])
    try screens.show(
      PriceListScreen.self, lists.show,
      actions: ["save": lists.saveDetails, "prices": lists.savePrices, "delete": lists.delete])
    screens.addToMenu(say("Sales and tiers"), PriceListsScreen(), at: 45, needs: PutPriceList.self)
    screens.addToMenu(say("Promotions"), AdminPromotionsScreen(), at: 40, needs: PutPromotion.self)
    screens.addToMenu(say("Markets"), AdminMarketsScreen(), at: 50, needs: PutMarket.self)
  }
}
