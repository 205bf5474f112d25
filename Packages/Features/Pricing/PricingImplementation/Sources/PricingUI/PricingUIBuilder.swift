import Models
import PricingInterface
import UIScreens

/// Routes the admin's screens for promotions and markets.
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
    try screens.show(AdminMarketScreen.self, markets.show, actions: ["save": markets.save, "delete": markets.delete])
    screens.addToMenu(say("Promotions"), AdminPromotionsScreen(), at: 40, needs: ListPromotions.self)
    screens.addToMenu(say("Markets"), AdminMarketsScreen(), at: 50, needs: ListMarkets.self)
  }
}
