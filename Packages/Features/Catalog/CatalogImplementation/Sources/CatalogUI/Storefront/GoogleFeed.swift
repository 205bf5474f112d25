import CatalogInterface
import CheckoutInterface
import Models
import UIMarkup
import UIScreens

/// Writes every variant that is for sale as Google Merchant Center reads it.
struct GoogleFeed {
  private static let colorNames: Set<String> = ["color", "colour", "farbe", "couleur"]
  private static let sizeNames: Set<String> = ["size", "größe", "taille", "talla"]

  func document(_ screen: GoogleFeedScreen, _ visit: Visit) async throws -> Publication {
    let (context, site, name): (RenderContext, String, String) = (
      .current, visit.publicURL, try await visit.send(GetShop()).name
    )
    let list: ListProducts = ListProducts(
      market: screen.market, sort: .newest, limit: 100, language: context.language.code)
    let first: Page<Product> = try await visit.send(list)
    return Publication { write in
      try await write(#"<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>"#)
      try await write("<title>\(name)</title><link>\(site)</link><description>\(name)</description>")
      var (page, next): (Page<Product>, ListProducts) = (first, list)
      while true {
        try await write(
          RenderContext.$current.withValue(context) {
            "\(page.items.flatMap { items(of: $0, in: screen.market, at: site) })"
          })
        next.cursor = page.nextCursor
        guard next.cursor != nil else { break }
        page = try await visit.send(next)
      }
      try await write("</channel></rss>")
    }
  }

  private func items(of product: Product, in market: MarketID?, at site: String) -> [HTML] {
    let summary: String = HTML.summary(of: product.description, upTo: 5000).unlessBlank ?? product.title
    func price(_ amount: Money) -> String { "\(product.currency.typedText(amount)) \(product.currency)" }
    return product.variants.map { variant in
      func option(_ names: Set<String>) -> String? {
        variant.options.first { names.contains($0.name.lowercased()) }.map { translate($0.value) }
      }
      let image: String? = variant.imageUrl ?? product.images.first?.url
      let fields: [(name: String, text: String?)] = [
        ("id", variant.id.rawValue), ("item_group_id", product.variants.count > 1 ? product.id.rawValue : nil),
        ("title", String(variant.options.label(after: product.title).prefix(150))), ("description", summary),
        ("link", site + ProductScreen(handle: product.handle, variant: variant.id, market: market).url),
        ("image_link", image?.absolute(at: site)), ("availability", variant.inStock ? "in_stock" : "out_of_stock"),
        ("price", price(variant.regularPrice)),
        ("sale_price", variant.price < variant.regularPrice ? price(variant.price) : nil),
        ("condition", "new"), ("brand", product.vendor), ("gtin", variant.gtin),
        ("identifier_exists", variant.gtin == nil ? "no" : nil), ("product_type", product.type),
        ("color", option(Self.colorNames)), ("size", option(Self.sizeNames)),
        ("shipping_weight", variant.weightGrams > 0 ? "\(variant.weightGrams) g" : nil),
      ]
      let more: [(name: String, text: String?)] = product.images.filter { $0.url != image }.prefix(10)
        .map { ("additional_image_link", $0.url.absolute(at: site)) }
      let parts: [HTML] = (fields + more).filter { $0.text != nil }.map { "<g:\($0.name)>\($0.text)</g:\($0.name)>" }
      return "<item>\(parts)</item>\n"
    }
  }
}
