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
    return variants.contains { $0.inStock && $0.price < $0.regularPrice } ? Element.badge(say("Sale"), .bad) : nil
  }
}

extension Product.Variant {
  var mark: HTML? {
    !inStock ? Element.badge(say("Sold out")) : price < regularPrice ? Element.badge(say("Sale"), .bad) : nil
  }

  func priceTag(in currency: Currency, isLowest: Bool = false) -> HTML {
    let (amount, regular) = (currency.format(price), currency.format(regularPrice))
    return Element.tag("span", "price") {
      "\(isLowest ? say("From \(amount)") : amount)"
      if price < regularPrice { #" <s><span class="unseen">\#(say("Regular price")) </span>\#(regular)</s>"# }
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
  var sentenceCased: String { prefix(1).uppercased() + dropFirst() }

  /// An option's name, translated. Files often shout it.
  var optionLabel: String {
    let own: String = translate(self)
    return own == self && count > 3 && self == uppercased() ? translate(prefix(1) + dropFirst().lowercased()) : own
  }
}
