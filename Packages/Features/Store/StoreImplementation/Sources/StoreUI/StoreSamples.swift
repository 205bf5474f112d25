import CatalogInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The states of Store's screens.
enum StoreSamples {
  private static let page: StorePage = StorePage(
    handle: "returns", title: "Returns",
    body: "<p>Send it back within <b>30 days</b>.</p><ul><li>Unworn</li><li>With its label</li></ul>")
  private static let banner: HomeSection = HomeSection(
    kind: .banner, heading: "Made for weather", text: "Goods that last.", imageUrl: "/pictures/banner",
    buttonLabel: "Shop now",
    buttonUrl: "/collections/all")

  static var all: [Sample] { storefront + admin.map { Sample($0, isAdmin: true, $1) } }

  private static var storefront: [Sample] {
    let view: StorefrontView = StorefrontView(forms: Forms())
    let markets: [MarketSummary] = [
      MarketSummary(id: .default, currency: "USD"),
      MarketSummary(id: "europe", currency: "EUR", countries: ["DE", "FR"]),
    ]
    var story: HomeSection = banner
    story.kind = .text
    let sections: [HTML] = [banner, story].compactMap { StorefrontView.section($0, isFirst: $0.kind == .banner) }
    return [
      Sample("Shop: home", StorefrontView.home(sections, unseenTitle: nil)),
      Sample("Shop: a policy", StorefrontView.page(page)),
      Sample("Shop: markets", view.markets(markets, chosen: nil)), Sample("Shop: password", view.password),
    ]
  }

  private static var admin: [(String, HTML)] {
    var store: Store = Store(name: "Harbour Goods", theme: Theme())
    store.mainMenu = [MenuItem(title: "Summer", url: "/collections/summer")]
    let destinations: Destinations = Destinations(
      collections: [ProductCollection(handle: "summer", title: "Summer")], pages: [page])
    let home: Home = Home(sections: [banner] + HomeSection.Kind.known.dropFirst().map { HomeSection(kind: $0) })
    let phrases: [Wording.Entry] = [.init(phrase: "Summer", text: "Sommer"), .init(phrase: "Cart", usual: "Warenkorb")]
    return [
      ("Admin: shop settings", SettingsView(forms: Forms()).settings(store, aside: [])),
      ("Overview: no rights", SettingsView.dashboard([])),
      (
        "Admin: theme",
        ThemeView(forms: Forms()).html(Themes(published: Theme(), draft: Theme(), previewUrl: "/preview"))
      ),
      ("Admin: home page", HomeView(forms: Forms(), destinations: destinations).html(home)),
      ("Admin: pages", PageViews(forms: Forms()).list(Page(items: [page]))),
      ("Admin: page", PageViews(forms: Forms()).editor(page)),
      ("Admin: menus", LinkViews(forms: Forms()).menus(of: store, to: destinations)),
      (
        "Admin: redirects",
        LinkViews(forms: Forms()).redirects(Page(items: [Redirect(from: "/old", to: "/")]), to: destinations)
      ),
      ("Admin: languages", LanguageViews(forms: Forms()).choice(["en", "de"], builtIn: ["en", "de", "fr", "es"])),
      ("Admin: wording", LanguageViews(forms: Forms()).wording(phrases, on: AdminWordingScreen(language: "de"))),
    ]
  }
}
