import CheckoutInterface
import Models
import StoreInterface
import UIScreens

/// Routes the pages about the shop itself, and gives every page its look, language and time zone.
public struct StoreUIBuilder {
  private let language: Language

  /// Pages are drawn in `language`.
  public init(language: Language) { self.language = language }

  /// Their states, for the gallery.
  public var samples: [Sample] { StoreSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (front, admin) = (StorefrontPages(language: language), AdminStorePages())
    try screens.show(PolicyScreen.self, front.showPolicy)
    try screens.show(MarketScreen.self, front.showMarkets, actions: ["market": front.chooseMarket])
    try screens.show(DashboardScreen.self, admin.showDashboard)
    try screens.show(AdminStoreScreen.self, admin.showSettings, actions: ["shop": admin.save])
    screens.brand(front.branding)
    screens.render(in: front.context)
    screens.addToMenu(say("Overview"), DashboardScreen(), at: 0)
    screens.addToMenu(say("Shop settings"), AdminStoreScreen(), at: 80, needs: UpdateStore.self)
  }
}
