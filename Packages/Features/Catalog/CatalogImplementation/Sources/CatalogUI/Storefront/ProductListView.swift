import CatalogInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Draws a list: the ways to narrow it, and a grid of products.
struct ProductListView {
  private typealias List = WritableKeyPath<CollectionScreen, [String]?>

  let screen: CollectionScreen
  let currency: Currency
  var collection: ProductCollection?

  @HTMLBuilder func html(_ products: Page<Product>) -> HTML {
    Element.tag("header", "intro") {
      "<h1>\(screen.title(of: collection))</h1>"
      if let text = collection?.description, !text.isEmpty { Element.box("prose") { HTML(sanitizing: text) } }
    }
    if !products.items.isEmpty || screen.isFiltered { controls(products.facets) }
    if !products.items.isEmpty {
      Tiles.of(products.items, isFirst: true)
      Element.more(products.nextCursor.map { cursor in changed { $0.cursor = cursor } })
    } else if screen.isFiltered || screen.query != nil {
      Element.empty(
        say("Nothing matches"), say("Try fewer words, or take a filter off."),
        action: Element.button(say("Show everything"), to: CollectionScreen(handle: screen.handle)))
    } else {
      Element.empty(say("Nothing is for sale yet"), say("The shelves are being filled. Please come back soon."))
    }
  }

  @HTMLBuilder private func controls(_ facets: Facets?) -> HTML {
    #"<form class="facets" action="\#(link: CollectionScreen(handle: screen.handle))">"#
    Filter.kept("query", screen.query)
    Element.box("filters") {
      // Tags are mostly the merchant's own notes, so they narrow a list only by way of a link.
      for filter in facets?.filters ?? [] where filter.field != "tags" && filter.field != "inStock" {
        choices(filter, among: facets?.total ?? 0)
      }
      popup(say("Price")) {
        priceField("minPrice", say("Price from"), screen.minPrice)
        priceField("maxPrice", say("Price up to"), screen.maxPrice)
      }
      popup(say("Availability")) {
        let count: Int? = facets?.filters.first { $0.field == "inStock" }?.values.first?.count
        box("inStock", "true", say("In stock"), count: count, isOn: screen.inStock == true)
      }
    }
    kept(beside: facets?.filters ?? [])
    Element.box("sorting") {
      if let total = facets?.total { Element.hint(say("\(total) products", one: "\(total) product")) }
      Filter.select("sort", say("Sort by"), options: sorts, value: screen.sort?.rawValue)
      Filter.button(say("Sort"), style: "secondary small")
    }
    "</form>"
    if screen.isFiltered { Element.navigation(say("Filters"), style: "chips") { removals } }
  }

  /// A filter that few of the products have, or that all have alike, is only clutter.
  private func choices(_ filter: Facets.Filter, among total: Int) -> HTML? {
    let isOfUse: Bool = filter.values.count > 1 && filter.values.map(\.count).reduce(0, +) * 20 >= total
    guard isOfUse || filter.values.contains(where: \.isChosen) else { return nil }
    let name: String =
      filter.name?.optionLabel ?? (filter.field == "types" ? say("Type") : say("Brand"))
    return popup(name) {
      filter.values.map { box(filter.field, $0.value, translate($0.label), count: $0.count, isOn: $0.isChosen) }
    }
  }

  /// What was chosen and has no box on the page.
  private func kept(beside filters: [Facets.Filter]) -> [HTML] {
    Self.lists.flatMap { field, list -> [HTML] in
      let shown: Set<String> = Set(
        filters.filter { $0.field == field && field != "tags" }.flatMap(\.values).map { $0.value.lowercased() })
      return (screen[keyPath: list] ?? []).filter { !shown.contains($0.lowercased()) }.compactMap {
        Filter.kept(field, $0)
      }
    }
  }

  private static var lists: [(field: String, list: List)] {
    [("types", \.types), ("vendors", \.vendors), ("options", \.options), ("tags", \.tags)]
  }

  @HTMLBuilder private var removals: HTML {
    for (field, list) in Self.lists {
      for value in screen[keyPath: list] ?? [] {
        let parts: [String] = field == "options" ? value.split(separator: ":", maxSplits: 1).map(String.init) : [value]
        removal(translate(parts.last ?? value)) { $0[keyPath: list]?.removeAll { $0 == value } }
      }
    }
    if screen.minPrice != nil || screen.maxPrice != nil {
      removal(say("Price")) { ($0.minPrice, $0.maxPrice) = (nil, nil) }
    }
    if let inStock = screen.inStock { removal(inStock ? say("In stock") : say("Sold out")) { $0.inStock = nil } }
  }

  private func removal(_ label: String, _ change: (inout CollectionScreen) -> Void) -> HTML {
    #"<a href="\#(link: changed(change))" rel="nofollow" aria-label="\#(say("Remove \(label)"))">\#(label) ×</a>"#
  }

  private func popup(_ title: String, @HTMLBuilder _ fields: () -> HTML) -> HTML {
    """
    <details name="filter" data-popup><summary>\(title)</summary><div class="sheet">\
    <div class="values">\(fields())</div>\(Filter.button(say("Apply"), style: "primary small"))</div></details>
    """
  }

  private func box(_ field: String, _ value: String, _ label: String, count: Int?, isOn: Bool) -> HTML {
    """
    <label class="check"><input type="checkbox" name="\(field)" value="\(value)"\(if: isOn, " checked")>\
    \(label)\(with: count, { " (\($0))" })</label>
    """
  }

  /// The first is the default, and is left out of links so that a later search is ranked.
  private var sorts: [(value: String, label: String)] {
    let usual: String = screen.query != nil ? say("Best match") : collection != nil ? say("Featured") : say("Name")
    let others: [(ProductSort, String)] = [
      (.title, say("Name")), (.priceLow, say("Price, low to high")), (.priceHigh, say("Price, high to low")),
      (.newest, say("Newest")),
    ]
    return [("", usual)] + others.filter { $0.1 != usual }.map { ($0.rawValue, $1) }
  }

  private func priceField(_ name: String, _ label: String, _ text: String?) -> HTML {
    let isUnreadable: Bool = text.map { currency.amount(fromTypedText: $0) == nil } ?? false
    let mark: HTML = isUnreadable ? #" aria-invalid="true" aria-describedby="\#(name)-note""# : ""
    return Element.box("field") {
      #"<label for="\#(name)">\#(label) (\#(currency))</label>"#
      #"<input id="\#(name)" name="\#(name)" inputmode="decimal" value="\#(text)"\#(mark)>"#
      if isUnreadable {
        #"<p class="error" id="\#(name)-note">\#(say("Type an amount such as \(currency.typedText(1999))"))</p>"#
      }
    }
  }

  /// The first page of this list, with one thing changed.
  private func changed(_ change: (inout CollectionScreen) -> Void) -> CollectionScreen {
    var target: CollectionScreen = screen
    target.cursor = nil
    change(&target)
    return target
  }
}

extension CollectionScreen {
  var isFiltered: Bool { minPrice ?? maxPrice != nil || inStock != nil || tags ?? vendors ?? types ?? options != nil }

  func title(of collection: ProductCollection?) -> String {
    query.map { say("Results for “\($0)”") } ?? collection?.title ?? say("All products")
  }
}
