import CatalogInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The heading that the storefront's settings share, with a link to each of their pages.
enum Tabs {
  @HTMLBuilder static func heading(at current: some Screen) -> HTML {
    let tabs: [(title: String, screen: any Screen)] = [
      (say("Theme"), AdminThemeScreen()), (say("Home page"), AdminHomeScreen()), (say("Pages"), AdminPagesScreen()),
      (say("Menus"), AdminMenusScreen()), (say("Languages"), AdminLanguagesScreen()),
      (say("Redirects"), AdminRedirectsScreen()),
    ]
    Element.heading(say("Storefront")) {
      Element.button(say("View the shop"), to: ProductsScreen(), style: "secondary small")
    }
    Element.navigation(say("Storefront"), style: "chips") {
      for tab in tabs { Element.chip(tab.title, to: tab.screen, isChosen: tab.screen.url == current.url) }
    }
  }
}

/// What a link can lead to, so that nobody need type an address.
struct Destinations {
  var collections: [ProductCollection] = []
  var pages: [StorePage] = []

  private var all: [(url: String, title: String, kind: String?)] {
    [
      (ProductsScreen().url, say("Home"), nil), (CollectionScreen().url, say("All products"), nil),
      (CollectionsScreen().url, say("Collections"), nil),
    ]
      + collections.map { (CollectionScreen(handle: $0.handle).url, $0.title, say("Collection")) }
      + pages.map { (PageScreen(page: $0.handle).url, $0.title, say("Page")) }
  }

  func title(of url: String) -> String? { all.first { $0.url == url }?.title }

  /// A menu of them, and a line for any other address. `PostedForm.link(in:)` reads the two.
  @HTMLBuilder func fields(_ field: String, value: String?, in form: Form) -> HTML {
    let options: [(String, String)] = all.map { url, title, kind in (url, kind.map { "\($0): \(title)" } ?? title) }
    let isKnown: Bool = value.flatMap(title) != nil
    form.select(field + "_picked", say("Leads to"), options: [("", "–")] + options, value: value)
    form.input(field, say("Or to this address"), value: isKnown ? nil : value)
    if !isKnown, let value { form.hidden(field + "_was", value) }
  }
}

extension PostedForm {
  /// An address that was typed wins, unless it is the old one and something has been picked instead.
  func link(in field: String) -> String? {
    let typed: String? = self[field]?.trimmed
    return typed == self[field + "_was"] ? self[field + "_picked"] ?? typed : typed ?? self[field + "_picked"]
  }
}

extension Visit {
  /// Anyone may read the store, so no message would refuse a key that has no business on a page of its settings.
  func storeToEdit() async throws -> Store {
    try require(GetTheme.self)
    return try await send(GetStore())
  }

  func destinations() async throws -> Destinations {
    try await Destinations(
      collections: everything { ListCollections(cursor: $0, limit: Limits.pageSize) },
      pages: everything { ListPages(cursor: $0, limit: Limits.pageSize) })
  }

  func picture(in field: String) async throws -> String? {
    try await picture(in: field) { try await send(UploadPicture(file: $0)).url }
  }
}
