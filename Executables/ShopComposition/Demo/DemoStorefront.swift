import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// The demo's collections, pages, menus and home page. Its German is model-translated.
enum DemoStorefront {
  private static let collections: [PutCollection] = [
    PutCollection(
      handle: "clothing", title: "Clothing", description: "Layers for a cold morning on the water.",
      rules: [CollectionRule(field: .type, operator: .equals, value: "Clothing")],
      translations: german("Kleidung", "Schichten für einen kalten Morgen auf dem Wasser.")),
    PutCollection(
      handle: "camp", title: "Camp and galley", description: "For the stove, the deck and the long way home.",
      rules: ["kitchen", "outdoors"].map { CollectionRule(field: .tag, operator: .equals, value: .string($0)) },
      match: .any,
      translations: german("Lager und Kombüse", "Für den Kocher, das Deck und den langen Heimweg.")),
    PutCollection(
      handle: "gifts", title: "Small gifts", description: "Useful things that fit in a pocket or a parcel.",
      rules: [CollectionRule(field: .price, operator: .below, value: 1500)],
      translations: german("Kleine Geschenke", "Nützliches, das in jede Tasche und jedes Paket passt.")),
    PutCollection(
      handle: "favourites", title: "Our favourites",
      products: ["storm-lantern", "wool-beanie", "canvas-tote", "enamel-mug"],
      translations: german("Unsere Lieblinge")),
  ]

  private static let pages: [PutPage] = [
    PutPage(
      handle: "about", title: "About us",
      body:
        "<p>Harbour Goods is a demonstration. Its products are made up, and nothing that you order will be sent.</p>",
      translations: german(
        "Über uns", "<p>Harbour Goods ist eine Vorführung. Die Produkte sind erfunden, und nichts wird versandt.</p>")),
    PutPage(
      handle: "size-guide", title: "Size guide",
      body: "<p>Measure a shirt that fits you, laid flat.</p>" + sizes("Size", "Chest", "Length"),
      translations: german(
        "Größentabelle", "<p>Messen Sie ein passendes Shirt flach liegend.</p>" + sizes("Größe", "Brust", "Länge"))),
    PutPage(
      handle: "terms", title: "Terms",
      body: """
        <p>Harbour Goods is a demonstration. Its products are made up, and nothing that you order will be sent.</p>
        <h2>Prices</h2><p>You see the total, with tax and shipping, before you pay. That is all that you are charged.</p>
        """,
      translations: german(
        "AGB", "<p>Dies ist eine Vorführung. Sie sehen die Summe mit Steuer und Versand, bevor Sie zahlen.</p>")),
    PutPage(
      handle: "privacy", title: "Privacy",
      body: """
        <p>We keep your name, address and e-mail address in order to deliver your order and to tell you about it.</p>
        <h2>Cookies</h2><p>Ours remember your cart, your market and whether you are signed in. None follows you elsewhere.</p>
        """,
      translations: german(
        "Datenschutz", "<p>Wir speichern Namen, Anschrift und E-Mail-Adresse, um Ihre Bestellung zu liefern.</p>")),
    PutPage(
      handle: "returns", title: "Returns",
      body: """
        <p>Send anything back unused within 30 days, and we refund it to the way that you paid.</p>
        <h2>If it arrives damaged</h2><p>Write to us with your order's number, and we will replace it.</p>
        """,
      translations: german(
        "Rückgabe", "<p>Senden Sie Unbenutztes innerhalb von 30 Tagen zurück, und wir erstatten den Preis.</p>")),
  ]

  /// Each of the shop's own texts, with its German.
  private static let texts: KeyValuePairs<String, String> = [
    about: "Haltbare Dinge für Deck, Küche und draußen.", news: "10 % auf Ihre erste Bestellung mit dem Code WELCOME10",
    headline: "Für jedes Wetter gemacht", pitch: "Wolle, Segeltuch und Stahl, die mit jeder Saison schöner werden.",
    "Shop everything": "Alles ansehen", "Find your kit": "Ihre Ausrüstung",
    "Built to be mended": "Zum Reparieren gebaut",
    story: "Wir führen wenige Dinge, und jedes lässt sich flicken, schärfen oder nachfüllen.", "About us": "Über uns",
    "For the trip": "Für unterwegs", "Clothing": "Kleidung", "Camp and galley": "Lager und Kombüse",
    "Small gifts": "Kleine Geschenke", "Size guide": "Größentabelle", "Size": "Größe", "Colour": "Farbe",
    "Moss": "Moos",
    "Rust": "Rost", "Navy": "Marine", "Kitchen": "Küche", "Bags": "Taschen", "Books": "Bücher", "Outdoors": "Draußen",
    "Organic cotton": "Bio-Baumwolle", "Merino wool": "Merinowolle", "Care": "Pflege", "Wash cold": "Kalt waschen",
  ]

  private static let about: String = "Lasting goods for the deck, the kitchen and the outdoors."
  private static let news: String = "10% off your first order with the code WELCOME10"
  private static let headline: String = "Made for all weathers"
  private static let pitch: String = "Wool, canvas and steel that get better with every season."
  private static let story: String = "We stock few things, and each can be patched, sharpened or refilled."

  static func put(in transaction: any Transaction) throws {
    func upload(_ drawing: String) throws -> String {
      try transaction.send(UploadPicture(file: Upload(bytes: Array(drawing.utf8)))).url
    }
    for collection in collections { _ = try transaction.send(collection) }
    for page in pages { _ = try transaction.send(page) }

    let groups: [MenuItem] = collections.prefix(3).map {
      MenuItem(title: $0.title, url: CollectionScreen(handle: $0.handle).plainURL)
    }
    let links: [MenuItem] = pages.prefix(2).map { MenuItem(title: $0.title, url: PageScreen(page: $0.handle).plainURL) }
    let everything: MenuItem = MenuItem(title: "All products", url: CollectionScreen().plainURL)
    let nested: [MenuItem] = groups.map { MenuItem(title: $0.title, url: $0.url, isNested: true) }
    _ = try transaction.send(
      UpdateStore(
        name: .set("Harbour Goods"), languages: .set(["en", "de", "fr", "es"]), description: .set(about),
        announcement: .set(news),
        email: .set("hello@example.com"), address: .set("1 Example Wharf\nPortland, ME 04101"),
        mainMenu: .set([everything] + groups + links.prefix(1)),
        footerMenu: .set(links + [MenuItem(title: "Collections", url: CollectionsScreen().plainURL)] + nested)))
    _ = try transaction.send(UpdateWording(language: "de", phrases: texts.map { .init(phrase: $0, text: $1) }))

    _ = try transaction.send(
      PutHome(sections: [
        HomeSection(
          kind: .banner, heading: headline, text: pitch, imageUrl: upload(DemoPictures.harbour),
          buttonLabel: "Shop everything",
          buttonUrl: everything.url),
        HomeSection(kind: .collection, collection: "favourites"),
        HomeSection(
          kind: .text, heading: "Built to be mended", text: story, imageUrl: upload(DemoPictures.tote),
          buttonLabel: "About us",
          buttonUrl: links[0].url),
        HomeSection(kind: .collections, heading: "Find your kit", collections: collections.prefix(3).map(\.handle)),
        HomeSection(
          kind: .products, heading: "For the trip",
          products: ["steel-flask", "harbour-tee", "knot-guide", "deck-socks"]),
      ]))
    var theme: UpdateTheme = UpdateTheme()
    theme.iconUrl = .set(try upload(DemoPictures.icon))
    _ = try transaction.send(theme)
    _ = try transaction.send(PublishTheme())
  }

  static func german(_ title: String, _ text: String? = nil) -> [String: Translation] {
    ["de": Translation(title: title, description: text)]
  }

  private static func sizes(_ headers: String...) -> String {
    let rows: [[String]] = [["S", "50 cm", "68 cm"], ["M", "54 cm", "71 cm"], ["L", "58 cm", "74 cm"]]
    return "<table><tr>\(headers.map { "<th>\($0)</th>" }.joined())</tr>"
      + rows.map { "<tr>\($0.map { "<td>\($0)</td>" }.joined())</tr>" }.joined() + "</table>"
  }
}
