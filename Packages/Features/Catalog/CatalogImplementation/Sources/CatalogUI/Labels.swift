import CatalogInterface
import Models
import UIComponents
import UIMarkup

extension Product {
  /// The price of the cheapest variant, which is what lists are filtered and sorted by.
  var priceTag: HTML {
    let cheapest = variants.min { $0.price < $1.price }
    return cheapest?.priceTag(in: currency, isLowest: Set(variants.map(\.price)).count > 1) ?? ""
  }

  var mark: HTML? {
    guard variants.contains(where: \.inStock) else { return Element.badge(say("Sold out")) }
    return variants.contains { $0.inStock && $0.struckPrice != nil } ? Element.badge(say("Sale"), .bad) : nil
  }
}

extension Product.Variant {
  /// What a reduction is shown against, if it may be shown as one.
  var struckPrice: Money? {
    let higher: Money? = RenderContext.current.notices.rules.contains(.priorPrice) ? priorPrice : regularPrice
    return higher.flatMap { price < $0 ? $0 : nil }
  }

  var mark: HTML? {
    !inStock ? Element.badge(say("Sold out")) : struckPrice.map { _ in Element.badge(say("Sale"), .bad) }
  }

  func priceTag(in currency: Currency, isLowest: Bool = false) -> HTML {
    let amount: String = currency.format(price)
    return Element.tag("span", "price") {
      "\(isLowest ? say("From \(amount)") : amount)"
      if let struck = struckPrice.map(currency.format) {
        RenderContext.current.notices.rules.contains(.priorPrice)
          ? #" <small class="hint">\#(say("Lowest price in the 30 days before:")) <s>\#(struck)</s></small>"#
          : #" <s><span class="unseen">\#(say("Regular price")) </span>\#(struck)</s>"# as HTML
      }
      if let unitPrice, let unit { #" <small class="hint">(\#(currency.format(unitPrice))/\#(unit))</small>"# }
    }
  }
}

extension [ProductImage] {
  var mainURL: String { first?.url ?? PicturePages.blank.url }
}

extension ProductStatus {
  var label: String { self == .active ? say("Active") : self == .draft ? say("Draft") : say("Archived") }
  var badge: HTML { Element.badge(label, self == .active ? .good : self == .draft ? .warn : .neutral) }
}

extension String {
  /// An option's name, translated. Files often shout it.
  var optionLabel: String {
    let own: String = translate(self)
    return own == self && count > 3 && self == uppercased() ? translate(prefix(1) + dropFirst().lowercased()) : own
  }
}
