import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws collections for the admin.
struct CollectionViews {
  let forms: Forms
  /// That of a new rule about prices.
  var currency: Currency = "USD"
  /// Of one that is picked by hand: the products on this page, and those that could be added.
  var members: [(place: Int, product: AdminProduct)] = []
  var found: [AdminProduct] = []
  /// Of one with rules: the first that shoppers see.
  var matches: [Product] = []

  @HTMLBuilder func list(_ page: Page<AdminCollection>) -> HTML {
    Element.heading(say("Collections"))
    if page.items.isEmpty {
      Element.empty(say("No collections yet"), say("Group your products, then put the groups in a menu."))
    } else {
      let rows: [[HTML]] = page.items.map { collection in
        [
          Element.link(collection.title, to: AdminCollectionScreen(handle: collection.handle)),
          collection.rules == nil ? say(html: "By hand") : say(html: "By rules"), "\(collection.productCount)",
        ]
      }
      Element.table([say("Title"), say("Picked"), say("Products")], numbers: [2], rows: rows)
    }
    Element.more(page.nextCursor.map { AdminCollectionsScreen(cursor: $0) })
    Element.card(say("New collection")) {
      forms("create") { form in
        form.input("title", say("Title"), attributes: "required")
        form.radios(
          "kind", say("Its products are picked"), options: [("hand", say("By hand")), ("rules", say("By rules"))])
        form.button(say("Create collection"))
      }
    }
  }

  @HTMLBuilder func editor(_ collection: AdminCollection, on screen: AdminCollectionScreen) -> HTML {
    Element.heading(collection.title) {
      Element.badge(say("\(collection.productCount) products", one: "\(collection.productCount) product"))
      Element.button(say("View in shop"), to: CollectionScreen(handle: collection.handle), style: "secondary small")
    }
    if collection.isFilling { Notice.info(say("The rules are still being tried on your products.")) }
    Element.split {
      Element.stack {
        if !members.isEmpty { Element.card(say("Products"), order(of: collection, on: screen)) }
        details(of: collection)
        forms.deletion(under: say(html: "Delete this collection"))
      }
      collection.rules == nil
        ? Element.card(say("Add products"), finder(on: screen)) : Element.card(say("Among them"), preview)
    }
  }

  func card(_ all: [AdminCollection], own: Set<CollectionID>) -> HTML {
    Element.card(say("Collections")) {
      let byRules: [String] = all.filter { $0.rules != nil && own.contains($0.id) }.map(\.title)
      if !byRules.isEmpty { Element.hint(say("By their rules: \(byRules.joined(separator: ", "))")) }
      if all.contains(where: { $0.rules == nil }) {
        forms("collect") { form in
          for (index, collection) in all.enumerated() where collection.rules == nil {
            form.box(
              "collections", at: index, sending: collection.handle, "\(collection.title)",
              isOn: own.contains(collection.id))
            if own.contains(collection.id) { form.hidden("had.\(index)", collection.handle) }
          }
          form.button(say("Save collections"), style: "secondary")
        }
      }
    }
  }

  private func details(of collection: AdminCollection) -> HTML {
    let sorts: [(ProductSort, String)] =
      [
        (.featured, collection.rules == nil ? say("Your own order") : say("Name")), (.newest, say("Newest")),
        (.priceLow, say("Price, low to high")), (.priceHigh, say("Price, high to low")),
      ] + (collection.rules == nil ? [(.title, say("Name"))] : [])
    return forms("save", hasFile: true) { form in
      if let rules = collection.rules {
        Element.card(say("Rules"), self.rules(rules, match: collection.match, in: form))
      }
      Element.card(say("Details")) {
        form.input("title", say("Title"), value: collection.title, attributes: "required")
        form.richText("description", say("Description"), value: collection.description)
        form.picture(
          "imageUrl", say("Picture"), value: collection.imageUrl,
          hint: say("Without one, its first product's is shown."))
        form.select("sort", say("Sort by"), options: sorts.map { ($0.rawValue, $1) }, value: collection.sort.rawValue)
      }
      form.searchEngines(handle: collection.handle, title: collection.seoTitle, description: collection.seoDescription)
      form.translations(collection.translations)
      form.button(say("Save collection"))
    }
  }

  @HTMLBuilder private func rules(_ rules: [CollectionRule], match: CollectionRule.Match?, in form: Form) -> HTML {
    let subjects: [(String, String)] = [
      ("tag", say("Tag")), ("type", say("Type")), ("vendor", say("Brand")), ("title", say("Title")),
      ("option", say("Size, colour or other option")), ("price", say("Price")), ("compareAtPrice", say("Former price")),
    ]
    let operators: [(String, String)] = [
      ("equals", say("is")), ("notEquals", say("is not")), ("contains", say("contains")),
      ("notContains", say("does not contain")), ("below", say("is below")), ("above", say("is above")),
    ]
    form.select(
      "match", say("A product must pass"), options: [("all", say("all rules")), ("any", say("any rule"))],
      value: match?.rawValue)
    for index in 0..<rules.count + 2 {
      let (rule, prefix): (CollectionRule?, String) = (rules.dropFirst(index).first, "rules.\(index).")
      let own: Currency = rule?.currency ?? currency
      form.hidden(prefix + "currency", own.rawValue)
      Element.row {
        form.select(prefix + "field", say("What"), options: subjects, value: rule?.field.rawValue)
        form.select(prefix + "operator", say("Test"), options: operators, value: rule?.operator.rawValue)
        form.input(
          prefix + "value", say("Value"),
          value: rule?.value.json.string ?? rule?.value.json.integer.map { own.plainText(Money($0)) })
      }
    }
    Element.hint(say("Clear a value to remove its rule; saving makes room for more."))
  }

  @HTMLBuilder private func order(of collection: AdminCollection, on screen: AdminCollectionScreen) -> HTML {
    forms("arrange") { form in
      let rows: [[HTML]] = members.map { place, product in
        let field: HTML = #"<input type="number" name="rows.\#(place).place" value="\#(place)" min="1""#
        return [
          #"<span class="inline">\#(field) aria-label="\#(say("Place of \(product.title)"))"></span>"#,
          "\(form.hidden("rows.\(place).handle", product.handle))\(Self.name(of: product))",
          form.box("removed", at: place, sending: product.handle, say(html: "Remove"), isOn: false),
        ]
      }
      Element.table([say("Place"), say("Product"), say("Remove")], rows: rows)
      form.button(say("Save order"), style: "secondary")
    }
    let last: Int = members.last?.place ?? 0
    Element.more(last < collection.productCount ? AdminCollectionScreen(handle: screen.handle, skip: last) : nil)
  }

  @HTMLBuilder private func finder(on screen: AdminCollectionScreen) -> HTML {
    Filter.form(for: AdminCollectionScreen(handle: screen.handle), style: "inline grow") {
      Filter.search("query", say("Title, tag or SKU"), value: screen.query)
      Filter.button(say("Search"))
    }
    if found.isEmpty {
      Element.hint(say("Nothing matches"))
    } else {
      forms("add") { form in
        for (index, product) in found.prefix(screen.query == nil ? 12 : 50).enumerated() {
          form.box(
            "products", at: index, sending: product.handle,
            "\(Element.thumbnail(product.images.mainURL))\(product.title)", isOn: false)
        }
        form.button(say("Add the ticked ones"), style: "secondary")
      }
    }
  }

  @HTMLBuilder private var preview: HTML {
    if matches.isEmpty { Element.hint(say("No product that is for sale passes the rules.")) }
    for product in matches { Self.name(product.title, handle: product.handle, images: product.images) }
  }

  private static func name(of product: AdminProduct) -> HTML {
    name(product.title, handle: product.handle, images: product.images)
  }

  private static func name(_ title: String, handle: String, images: [ProductImage]) -> HTML {
    let link: AdminProductScreen = AdminProductScreen(handle: handle)
    return #"<a class="named" href="\#(link: link)">\#(Element.thumbnail(images.mainURL))\#(title)</a>"#
  }
}
