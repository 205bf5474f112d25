import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// A grid in which many prices are changed in one save.
struct PricePages {
  func show(_ screen: AdminPricesScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(SetPrices.self)
    let products: Page<AdminProduct> = try await visit.send(
      ListAllProducts(query: screen.query, cursor: screen.cursor, limit: 40))
    let view = PriceGridView(forms: visit.forms, currencies: try await visit.recall(GetShop()).currencies)
    return .page(title: say("Prices"), view.html(products, on: screen))
  }

  func save(_ screen: AdminPricesScreen, _ visit: Visit) async throws -> ScreenReply {
    var (items, fields): ([SetPrices.Item], [String]) = ([], [])
    for list in ["prices", "was"] {
      for variant in visit.posted.keys(under: list) {
        for currency in visit.posted.keys(under: "\(list).\(variant)").map(Currency.init(rawValue:)) {
          let field: String = "\(list).\(variant).\(currency)"
          guard let (typed, held) = visit.posted.change(in: field) else { continue }
          let amount: Money? = typed.flatMap(currency.amount(fromTypedText:))
          guard amount != nil || (typed == nil && list == "was") else {
            throw Problem(.invalid, field: field, say("must be an amount such as \(currency.typedText(1999))"))
          }
          fields.append(field)
          items.append(
            SetPrices.Item(
              variant: VariantReference(rawValue: variant), currency: currency, amount: amount,
              compareAt: list == "was", expected: held.flatMap(currency.amount(fromTypedText:))))
        }
      }
    }
    do { if !items.isEmpty { try await visit.send(SetPrices(items: items)) } } catch let problem as Problem {
      throw problem.placing("items", at: fields)
    }
    return visit.done(say("Prices saved: \(items.count)."), show: screen)
  }
}

/// Draws the grid.
struct PriceGridView {
  let forms: Forms
  let currencies: [Currency]

  @HTMLBuilder func html(_ products: Page<AdminProduct>, on screen: AdminPricesScreen) -> HTML {
    let headers: [String] =
      [say("Product"), say("SKU")] + currencies.flatMap { ["\(say("Price")) (\($0))", "\(say("Was")) (\($0))"] }
    Element.heading(say("Prices"), beside: Element.button(say("Products"), to: AdminProductsScreen()))
    Filter.form(for: AdminPricesScreen(), style: "inline grow") {
      Filter.search("query", say("Title, tag or SKU"), value: screen.query)
      Filter.button(say("Search"))
    }
    forms("prices", style: "stack spread") { form in
      Element.table(
        headers,
        rows: products.items.filter { $0.status != .archived }.flatMap { product in
          product.variants.map { row($0, of: product, form) }
        })
      form.button(say("Save the prices"))
    }
    Element.more(products.nextCursor.map { AdminPricesScreen(query: screen.query, cursor: $0) })
  }

  private func row(_ variant: AdminProduct.Variant, of product: AdminProduct, _ form: Form) -> [HTML] {
    let name: String = variant.options.label(after: product.title)
    let cells: [HTML] = currencies.flatMap { currency in
      [("prices", say("Price"), variant.prices), ("was", say("Was"), variant.compareAtPrices)].map {
        list, label, amounts in
        form.cell(
          "\(list).\(variant.id).\(currency)", "\(label) (\(currency)), \(name)",
          value: amounts[currency].map(currency.typedText), attributes: #"inputmode="decimal""#)
      }
    }
    return [Element.link(name, to: AdminProductScreen(handle: product.handle)), "\(variant.sku)"] + cells
  }
}
