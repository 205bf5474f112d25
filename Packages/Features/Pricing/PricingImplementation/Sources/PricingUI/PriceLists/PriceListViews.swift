import CatalogInterface
import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws price lists.
struct PriceListViews {
  private static let mostFound: Int = 200

  let forms: Forms
  let now: Timestamp
  var groups: [CustomerGroup] = []

  @HTMLBuilder func list(_ page: Page<PriceList>, currencies: [Currency]) -> HTML {
    let rows: [[HTML]] = page.items.map { list in
      [
        Element.link(list.title, to: PriceListScreen(priceListId: list.id)), badge(of: list), "\(list.currency)",
        list.startsAt.map(Element.time) ?? "", list.endsAt.map(Element.time) ?? "", "\(list.prices.count)",
      ]
    }
    Element.heading(say("Sales and tiers"))
    if rows.isEmpty {
      Element.empty(
        say("No price lists yet"), say("A price list holds a sale's prices, or lower prices for more units."))
    } else {
      Element.table(
        [say("Name"), say("Status"), say("Currency"), say("Starts"), say("Ends"), say("Prices")], numbers: [5],
        rows: rows)
    }
    Element.more(page.nextCursor.map { PriceListsScreen(cursor: $0) })
    Element.card(say("New price list")) {
      forms("create") { form in
        details(of: nil, in: form)
        form.select("currency", say("Currency"), options: currencies.map { ($0.rawValue, $0.rawValue) })
        form.button(say("Make price list"))
      }
    }
  }

  /// `found` is `nil` until something is searched for.
  @HTMLBuilder func editor(
    _ list: PriceList, on screen: PriceListScreen, prices: Page<ListedPrice>, found: [AdminProduct]?
  ) -> HTML {
    Element.heading(list.title, beside: badge(of: list))
    Element.card(say("Add prices")) {
      Filter.form(for: PriceListScreen(priceListId: list.id), style: "inline grow") {
        Filter.search("query", say("Find products by title or SKU"), value: screen.query)
        Filter.button(say("Find"))
      }
      if let found { additions(found, in: list.currency) }
    }
    if !prices.items.isEmpty {
      Element.card(say("Prices")) {
        Element.hint(say("A line costs the lowest price that its quantity reaches. Clear a price to remove it."))
        form(id: "listed", say("Save prices"), rows: prices.items, isNew: false, in: list.currency)
        Element.more(prices.nextCursor.map { PriceListScreen(priceListId: list.id, cursor: $0) })
      }
    }
    Element.card(say("Name and dates")) {
      forms("save") { form in
        details(of: list, in: form)
        form.button(say("Save price list"), style: "secondary")
      }
    }
    forms.deletion(under: say(html: "Delete this price list"))
  }

  @HTMLBuilder private func additions(_ products: [AdminProduct], in currency: Currency) -> HTML {
    let rows: [ListedPrice] = products.flatMap { product in
      product.variants.filter { $0.prices[currency] != nil }.map {
        ListedPrice(
          variantId: $0.id, sku: $0.sku, title: $0.options.label(after: product.title), basePrice: $0.prices[currency],
          minQuantity: 0, amount: 0)
      }
    }
    if rows.isEmpty {
      Element.hint(say("No product with a price in \(currency) matches."))
    } else {
      Element.hint(say("Fill in those that you want. For a tier, give the quantity from which its price holds."))
      form(id: "found", say("Add prices"), rows: Array(rows.prefix(Self.mostFound)), isNew: true, in: currency)
    }
  }

  private func form(id: String, _ action: String, rows: [ListedPrice], isNew: Bool, in currency: Currency) -> HTML {
    forms("prices", id: id) { form in
      for price in rows {
        let row: String = "rows.\(price.variantId)-\(price.minQuantity)"
        let facts: [String?] = [price.title, price.sku, price.basePrice.map { say("usually \(currency.format($0))") }]
        Element.tag("fieldset", "ruled") {
          "<legend>\(facts.compactMap(\.self).joined(separator: " · "))</legend>"
          if !isNew, isIdle(price, among: rows) { Element.badge(say("Never applies: another price is as low"), .warn) }
          Element.row {
            form.number(
              row + ".minQuantity", say("From quantity"), value: max(1, price.minQuantity), attributes: #"min="1""#)
            form.input(
              row + ".amount", say("Price each (\(currency))"), value: isNew ? nil : currency.typedText(price.amount),
              attributes: #"inputmode="decimal""#)
          }
        }
      }
      form.button(action)
    }
  }

  private func isIdle(_ price: ListedPrice, among prices: [ListedPrice]) -> Bool {
    let fewer: [ListedPrice] = prices.filter { $0.variantId == price.variantId && $0.minQuantity < price.minQuantity }
    return (fewer.map(\.amount) + [price.basePrice].compactMap(\.self)).contains { $0 <= price.amount }
  }

  private func details(of list: PriceList?, in form: Form) -> HTML {
    Element.row {
      form.input("name", say("Name"), value: list?.title, hint: say("Such as Summer sale."), attributes: "required")
      form.time("startsAt", say("Starts"), value: list?.startsAt)
      form.time("endsAt", say("Ends"), value: list?.endsAt)
      if !groups.isEmpty {
        let options: [(value: String, label: String)] = groups.map {
          ($0.id.rawValue, $0.netPrices ? say("\($0.name), without tax") : $0.name)
        }
        form.select("group", say("For"), options: [("", say("Everyone"))] + options, value: list?.group?.rawValue)
      }
    }
  }

  private func badge(of list: PriceList) -> HTML {
    if list.startsAt ?? now > now { return Element.badge(say("Not yet"), .warn) }
    return list.endsAt.map { $0 <= now } == true ? Element.badge(say("Ended")) : Element.badge(say("In force"), .good)
  }
}
