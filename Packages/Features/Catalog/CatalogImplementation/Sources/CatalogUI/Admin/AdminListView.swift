import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the admin's list of products.
struct AdminListView {
  let screen: AdminProductsScreen
  /// Each product is priced in the first of these that it is sold in.
  let currencies: [Currency]

  func html(_ products: Page<AdminProduct>) -> HTML {
    let heading = Element.heading(
      "Products", beside: Element.button("New product", to: AdminNewProductScreen(), style: "primary"))
    guard !products.items.isEmpty else {
      let first = Element.empty(
        "No products yet", "Make one by hand, or bring them from Shopify or WooCommerce.",
        action: Element.button("Import a CSV file", to: AdminImportScreen()))
      let nothing: HTML = "\(search)\(Element.empty("Nothing matches", "Try other words, or another status."))"
      return "\(heading)\(screen.url == AdminProductsScreen().url ? first : nothing)"
    }
    let table = Element.table(
      ["Product", "Price", "Status", "Variants"], numbers: [3], rows: products.items.map(row))
    let next = products.nextCursor.map { AdminProductsScreen(query: screen.query, status: screen.status, cursor: $0) }
    return "\(heading)\(search)\(table)\(Element.more(next))"
  }

  private var search: HTML {
    let statuses: [HTML] = ProductStatus.known.map {
      #"<option value="\#($0)"\#(if: $0 == screen.status, " selected")>\#($0.label)</option>"#
    }
    return """
      <form class="inline grow finder" role="search" action="\(link: AdminProductsScreen())">
      <div class="field"><label for="query">Title, tag or SKU</label><input type="search" id="query" name="query" value="\(screen.query)"></div>
      <div><label for="status">Status</label><select id="status" name="status"><option value="">Any</option>\(statuses)</select></div>
      <button class="button secondary">Search</button></form>
      """
  }

  private func row(_ product: AdminProduct) -> [HTML] {
    let name: HTML = """
      <a class="named" href="\(link: AdminProductScreen(handle: product.handle))">\
      <img class="thumb" src="\(url: product.images.mainURL)" alt="" width="44" height="44" loading="lazy">\(product.title)</a>
      """
    return [name, "\(price(of: product))", product.status.badge, "\(product.variants.count)"]
  }

  private func price(of product: AdminProduct) -> String {
    for currency in currencies {
      let prices = product.variants.compactMap { $0.prices[currency] }
      guard let low = prices.min(), let high = prices.max() else { continue }
      return currency.format(low) + (low == high ? "" : " – " + currency.format(high))
    }
    return "No price"
  }
}
