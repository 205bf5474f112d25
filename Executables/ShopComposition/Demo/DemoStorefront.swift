import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// The demo's collections, pages, menus and home page.
enum DemoStorefront {
  private static let collections: [PutCollection] = [
    PutCollection(
      handle: "clothing", title: "Clothing", description: "Layers for a cold morning on the water.",
      rules: [CollectionRule(field: .type, operator: .equals, value: "Clothing")], sort: .priceHigh),
    PutCollection(
      handle: "camp", title: "Camp", description: "For the stove, the deck and the long way home.",
      rules: ["kitchen", "outdoors"].map { CollectionRule(field: .tag, operator: .equals, value: .string($0)) },
      match: .any, sort: .newest),
    PutCollection(
      handle: "gifts", title: "Gifts", description: "Useful things that fit in a pocket.",
      rules: [CollectionRule(field: .price, operator: .below, value: 1500)], sort: .priceLow),
    PutCollection(
      handle: "favourites", title: "Our favourites",
      products: ["storm-lantern", "wool-beanie", "canvas-tote", "enamel-mug"]),
  ]

  private static let pages: [PutPage] = [
    PutPage(
      handle: "about", title: "About us",
      body: "Harbour Goods is a demonstration. Its products are made up, and nothing that you order will be sent."),
    PutPage(
      handle: "size-guide", title: "Size guide",
      body: """
        <table><tr><th>Size</th><th>Chest</th><th>Length</th></tr><tr><td>S</td><td>50 cm</td><td>68 cm</td></tr>
        <tr><td>M</td><td>54 cm</td><td>71 cm</td></tr><tr><td>L</td><td>58 cm</td><td>74 cm</td></tr></table>
        """),
    PutPage(handle: "terms", title: "Terms", body: "You see the total, with tax and shipping, before you pay."),
    PutPage(
      handle: "privacy", title: "Privacy",
      body: "We keep your name and addresses to deliver your order. Our cookies follow you nowhere else."),
    PutPage(
      handle: "returns", title: "Returns",
      body: "Send anything back unused within 30 days, and we refund it to the way that you paid."),
  ]

  static func put(in transaction: any Transaction) throws {
    func upload(_ drawing: String) throws -> String {
      try transaction.send(UploadPicture(file: Upload(bytes: Array(drawing.utf8)))).url
    }
    for var collection in collections {
      collection.translations = DemoWords.translations(collection.title, collection.description)
      _ = try transaction.send(collection)
    }
    for var page in pages {
      page.translations = DemoWords.translations(page.title, page.body)
      _ = try transaction.send(page)
    }
    for wording in DemoWords.wording { _ = try transaction.send(wording) }
    _ = try transaction.send(settings)
    _ = try transaction.send(home(banner: upload(DemoPictures.harbour), story: upload(DemoPictures.tote)))
    var theme: UpdateTheme = UpdateTheme()
    theme.iconUrl = .set(try upload(DemoPictures.icon))
    _ = try transaction.send(theme)
    _ = try transaction.send(PublishTheme())
  }

  private static var settings: UpdateStore {
    let groups: [MenuItem] = collections.prefix(3).map {
      MenuItem(title: $0.title, url: CollectionScreen(handle: $0.handle).url)
    }
    let links: [MenuItem] = pages.prefix(2).map { MenuItem(title: $0.title, url: PageScreen(page: $0.handle).url) }
    let nested: [MenuItem] = groups.map { MenuItem(title: $0.title, url: $0.url, isNested: true) }
    return UpdateStore(
      name: .set("Harbour Goods"), languages: .set(["en"] + DemoWords.languages),
      description: .set("Lasting goods for the deck, the kitchen and the outdoors."),
      announcement: .set("10% off with the code WELCOME10"), email: .set("hello@example.com"),
      address: .set("1 Example Wharf\nPortland, ME 04101"),
      mainMenu: .set([MenuItem(title: "All products", url: CollectionScreen().url)] + groups + links.prefix(1)),
      footerMenu: .set(links + [MenuItem(title: "Collections", url: CollectionsScreen().url)] + nested))
  }

  private static func home(banner: String, story: String) -> PutHome {
    PutHome(sections: [
      HomeSection(
        kind: .banner, heading: "Made for all weathers",
        text: "Wool, canvas and steel that get better with every season.",
        imageUrl: banner, buttonLabel: "Shop everything", buttonUrl: CollectionScreen().url),
      HomeSection(kind: .collection, collection: "favourites"),
      HomeSection(
        kind: .text, heading: "Built to be mended",
        text: "We stock few things, and each can be patched, sharpened or refilled.",
        imageUrl: story, buttonLabel: "About us", buttonUrl: PageScreen(page: "about").url),
      HomeSection(kind: .collections, heading: "Find your kit", collections: collections.prefix(3).map(\.handle)),
      HomeSection(
        kind: .products, heading: "For the trip", products: ["steel-flask", "harbour-tee", "knot-guide", "deck-socks"]),
    ])
  }
}
