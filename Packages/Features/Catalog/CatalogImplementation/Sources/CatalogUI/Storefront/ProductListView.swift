import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the front page: the ways to narrow it, and a grid of products.
struct ProductListView {
  let screen: ProductsScreen
  let currency: Currency

  var title: String {
    screen.query.map { say("Results for “\($0)”") } ?? screen.tag?.sentenceCased ?? say("All products")
  }

  private var isFiltered: Bool { screen.minPrice != nil || screen.maxPrice != nil || screen.inStock != nil }

  @HTMLBuilder func html(_ products: Page<Product>, tags: [String]) -> HTML {
    if !products.items.isEmpty {
      controls(tags: tags)
      Element.tag("ul", "products") { products.items.map(tile) }
      Element.more(products.nextCursor.map { cursor in changed { $0.cursor = cursor } })
    } else if screen.url == ProductsScreen().url {
      Element.empty(say("Nothing is for sale yet"), say("The shelves are being filled. Please come back soon."))
    } else {
      controls(tags: tags)
      Element.empty(
        say("Nothing matches"), say("Try fewer words, or take a filter off."),
        action: Element.button(say("Show everything"), to: ProductsScreen()))
    }
  }

  private func controls(tags: [String]) -> HTML {
    let shown = tags + [screen.tag?.lowercased()].compactMap(\.self).filter { !tags.contains($0) }
    let chips = Element.navigation(say("Tags"), style: "chips") {
      if !shown.isEmpty { chip(nil) }
      shown.map(chip)
    }
    let prompt = say("Search products")
    return """
      <form class="browse" action="\(link: ProductsScreen())">
        <h1>\(title)</h1>
        <div class="search" role="search">
          <label class="unseen" for="query">\(prompt)</label>
          <input type="search" id="query" name="query" value="\(screen.query)" placeholder="\(prompt)" maxlength="200">
          \(Filter.button(say("Search")))
        </div>
        \(Filter.kept("tag", screen.tag))\(chips)\(filters)
      </form>
      """
  }

  private func chip(_ tag: String?) -> HTML {
    Element.chip(
      tag?.sentenceCased ?? say("All"), to: changed { $0.tag = tag }, isChosen: tag == screen.tag?.lowercased())
  }

  private var filters: HTML {
    let isTicked: HTML = screen.inStock == true ? " checked" : ""
    let box: HTML = #"<input type="checkbox" name="inStock" value="true"\#(isTicked)>"#
    let fields = Element.box("card filters") {
      priceField("minPrice", say("Price from"), screen.minPrice)
      priceField("maxPrice", say("Price up to"), screen.maxPrice)
      Filter.select("sort", say("Sort by"), options: sorts, value: screen.sort?.rawValue)
      #"<label class="check">\#(box) \#(say("In stock only"))</label>"#
      Filter.button(say("Apply"), style: "primary")
    }
    let isOpen = isFiltered || screen.sort != nil
    return "<details\(if: isOpen, " open")><summary>\(say("Filter and sort"))</summary>\(fields)</details>"
  }

  /// The first is the default, and is left out of links so that a later search is ranked.
  private var sorts: [(value: String, label: String)] {
    let all: [(ProductSort, String)] = [
      (.relevance, say("Best match")), (.title, say("Name")), (.priceLow, say("Price, low to high")),
      (.priceHigh, say("Price, high to low")), (.newest, say("Newest")),
    ]
    return all.dropFirst(screen.query == nil ? 1 : 0).enumerated().map { ($0 == 0 ? "" : $1.0.rawValue, $1.1) }
  }

  private func priceField(_ name: String, _ label: String, _ text: String?) -> HTML {
    let isUnreadable = text.map { currency.amount(fromPlainText: $0) == nil } ?? false
    let mark: HTML = isUnreadable ? #" aria-invalid="true" aria-describedby="\#(name)-note""# : ""
    return Element.box("field") {
      #"<label for="\#(name)">\#(label) (\#(currency))</label>"#
      #"<input id="\#(name)" name="\#(name)" inputmode="decimal" value="\#(text)"\#(mark)>"#
      if isUnreadable {
        #"<p class="error" id="\#(name)-note">\#(say("Type an amount such as \(currency.plainText(1999))"))</p>"#
      }
    }
  }

  private func tile(_ product: Product) -> HTML {
    """
    <li><a href="\(link: ProductScreen(handle: product.handle))">
      <img src="\(url: product.images.mainURL)" alt="" width="600" height="600" loading="lazy">
      <strong>\(product.title)</strong>\(product.priceTag)\(product.mark)</a></li>
    """
  }

  /// The first page of this list, with one thing changed.
  private func changed(_ change: (inout ProductsScreen) -> Void) -> ProductsScreen {
    var target = screen
    target.cursor = nil
    change(&target)
    return target
  }
}
