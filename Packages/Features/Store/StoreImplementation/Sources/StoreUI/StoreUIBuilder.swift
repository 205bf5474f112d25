import CatalogInterface
import CheckoutInterface
import Models
import StoreInterface
import UIScreens

/// Routes the pages about the shop itself, and gives every page its look, language and time zone.
public struct StoreUIBuilder {
  private let catalogs: [Language]
  private let adminLanguage: AdminLanguage

  /// `catalogs` are the languages whose words shoppers read, and `adminCatalogs` those that have the admin's too.
  public init(catalogs: [Language], adminCatalogs: [Language] = []) {
    (self.catalogs, adminLanguage) = (catalogs, AdminLanguage(catalogs: adminCatalogs))
  }

  /// Their states, for the gallery.
  public var samples: [Sample] { StoreSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    try buildStorefront(on: &screens)
    try buildAdmin(on: &screens)
  }

  private func buildStorefront(on screens: inout ScreenRouter) throws {
    let (frame, front, door, robots): (Frame, StorefrontPages, DoorPages, Sitemaps) = (
      Frame(catalogs: catalogs, admin: adminLanguage), .init(), .init(), .init()
    )
    screens.brand(frame.branding)
    screens.render(in: frame.context)
    screens.forward(frame.forwarding)
    screens.guardStorefront(door.gate)
    try screens.show(ThemeStylesheetScreen.self, frame.stylesheet)
    try screens.fill(ProductsScreen.home, at: 10, front.home)
    try screens.show(PolicyScreen.self, front.showPage)
    try screens.show(ShopifyPolicyScreen.self, front.showPolicy)
    try screens.show(MarketScreen.self, front.showMarkets, actions: ["market": front.chooseMarket])
    try screens.show(PasswordScreen.self, door.show, actions: ["enter": door.enter])
    try screens.show(PreviewScreen.self, door.preview)
    try screens.publish(RobotsScreen.self, robots.robots)
    try screens.publish(SitemapScreen.self, robots.index)
    try screens.publish(SitemapPartScreen.self, robots.part)
  }

  private func buildAdmin(on screens: inout ScreenRouter) throws {
    let (admin, theme, home, pages): (AdminStorePages, ThemePages, HomePages, PagePages) = (
      .init(), .init(), .init(), .init()
    )
    let (links, languages): (LinkPages, LanguagePages) = (LinkPages(), LanguagePages(builtIn: catalogs.map(\.code)))
    try screens.show(DashboardScreen.self, admin.showDashboard)
    try screens.show(AdminSearchScreen.self, admin.search)
    screens.searchAdmin(at: AdminSearchScreen())
    try screens.show(AdminLanguageScreen.self, adminLanguage.choose)
    screens.addToMenu(of: .admin, at: 97, adminLanguage.menuLink)
    try screens.show(
      AdminStoreScreen.self, admin.showSettings, actions: ["shop": admin.save, "password": admin.setPassword])
    try screens.show(
      AdminThemeScreen.self, theme.show,
      actions: ["preset": theme.choosePreset, "theme": theme.save, "publish": theme.publish, "discard": theme.discard])
    try screens.show(
      AdminHomeScreen.self, home.show, actions: ["add": home.add, "section": home.save, "move": home.move])
    try screens.show(AdminPagesScreen.self, pages.list, actions: ["create": pages.create])
    try screens.show(AdminPageScreen.self, pages.edit, actions: ["save": pages.save, "delete": pages.delete])
    try screens.show(
      AdminMenusScreen.self, links.showMenus, actions: ["menu": links.saveMenu, "announce": links.announce])
    try screens.show(
      AdminRedirectsScreen.self, links.listRedirects,
      actions: ["redirect": links.redirect, "remove": links.removeRedirect])
    try screens.show(AdminLanguagesScreen.self, languages.show, actions: ["languages": languages.save])
    try screens.show(AdminWordingScreen.self, languages.showWording, actions: ["wording": languages.reword])
    try screens.fill(AdminStoreScreen.aside, at: 20, LawCard().show, actions: ["law": LawCard().save])
    screens.addToMenu(say("Overview"), DashboardScreen(), at: 0)
    screens.addToMenu(say("Storefront"), AdminThemeScreen(), at: 27, needs: UpdateTheme.self)
    screens.addToMenu(say("Shop settings"), AdminStoreScreen(), at: 80, needs: UpdateStore.self)
  }
}
