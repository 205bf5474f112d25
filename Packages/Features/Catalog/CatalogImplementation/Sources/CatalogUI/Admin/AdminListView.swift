import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the admin's list of products.
struct AdminListView {
  let screen: AdminProductsScreen
  /// Each product is priced in the first of these that it is sold in.
  let currencies: [Currency]
  var mayChange: Bool = true
  var forms: Forms = Forms()
  /// Empty for whoever may not set them.
  var taxClasses: [String] = []

  @HTMLBuilder func html(_ products: Page<AdminProduct>) -> HTML {
    Element.heading(say("Products")) {
      for currency in currencies {
        Element.button(
          currencies.count > 1 ? say("Export in \(currency)") : say("Export"),
          to: ProductsFileScreen(currency: currency))
      }
      if mayChange {
        Element.button(say("Change prices"), to: AdminPricesScreen(query: screen.query))
        Element.button(say("New product"), to: AdminNewProductScreen(), style: "primary")
      }
    }
    if !products.items.isEmpty {
      search
      taxClasses.isEmpty ? table(products.items) : selection(of: products.items)
      Element.more(
        products.nextCursor.map {
          AdminProductsScreen(query: screen.query, status: screen.status, cursor: $0, sort: screen.sort)
        })
    } else if screen.url == AdminProductsScreen().url {
      Element.empty(
        say("No products yet"), say("Make one by hand, or bring them from Shopify or WooCommerce."),
        action: Element.button(say("Import a CSV file"), to: AdminImportScreen()))
    } else {
      search
      Element.empty(say("Nothing matches"), say("Try other words, or another status."))
    }
  }

  func table(_ products: [AdminProduct], hasBoxes: Bool = false) -> HTML {
    let hasClasses: Bool = products.contains { $0.variants.contains { $0.taxClass != "standard" } }
    let rows: [[HTML]] = products.enumerated().map { index, product in
      var cells: [HTML] = row(product)
      let box: HTML =
        #"<input type="checkbox" name="products.\#(index)" value="\#(product.handle)" \#(label(product))>"#
      if hasBoxes { cells[0] = #"<span class="check">\#(box)\#(cells[0])</span>"# }
      if hasClasses { cells.append("\(Set(product.variants.map(\.taxClass)).sorted().joined(separator: ", "))") }
      return cells
    }
    return Element.table(
      [say("Product"), say("Price"), say("Status"), say("Variants")] + (hasClasses ? [say("Tax class")] : []),
      numbers: [3], rows: rows)
  }

  private func label(_ product: AdminProduct) -> HTML {
    #"aria-label="\#(product.title)""#
  }

  private func selection(of products: [AdminProduct]) -> HTML {
    forms("taxClass", style: "stack choosing") { form in
      let fields: HTML = Element.stack {
        form.select(
          "taxClass", say("Tax class"), options: [("", say("Choose…"))] + taxClasses.map { ($0, $0) },
          attributes: "required")
        form.checkbox("keepExempt", say("Variants that are exempt stay so"), isOn: true)
        Element.inline {
          form.button(say("For the ticked products"), style: "secondary small")
          form.button(
            say("For this whole list, on all its pages"), style: "secondary small",
            attributes: #"name="for" value="all""#)
        }
      }
      forms.folded("taxClass", under: say(html: "Set the tax class"), fields)
      table(products, hasBoxes: true)
    }
  }

  private var search: HTML {
    let statuses = [("", say("Any"))] + ProductStatus.known.map { ($0.rawValue, $0.label) }
    let sorts: [(String, String)] = [
      ("", say("A to Z")), ("titleDescending", say("Z to A")), ("newest", say("Newest first")),
      ("oldest", say("Oldest first")),
    ]
    return Filter.form(for: AdminProductsScreen(), style: "inline grow finder") {
      Filter.search("query", say("Title, tag or SKU"), value: screen.query)
      Element.box { Filter.select("status", say("Status"), options: statuses, value: screen.status?.rawValue) }
      Element.box { Filter.select("sort", say("Sort by"), options: sorts, value: screen.sort?.rawValue) }
      Filter.button(say("Search"))
    }
  }

  private func row(_ product: AdminProduct) -> [HTML] {
    let name: HTML = """
      <a class="named" href="\(link: AdminProductScreen(handle: product.handle))">\
      \(Element.thumbnail(product.images.mainURL))\
      \(product.title)</a>
      """
    return [name, "\(price(of: product))", product.status.badge, "\(product.variants.count)"]
  }

  private func price(of product: AdminProduct) -> String {
    for currency in currencies {
      let prices = product.variants.compactMap { $0.prices[currency] }
      guard let low = prices.min(), let high = prices.max() else { continue }
      return currency.format(low) + (low == high ? "" : " – " + currency.format(high))
    }
    return say("No price")
  }
}
