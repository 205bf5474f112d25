import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// A row of links for each of a product's options. Each leads to the variant that differs least from the one picked.
struct OptionPickers {
  private let product: Product
  private let picked: Product.Variant
  private let byValues: [[String]: Product.Variant]

  /// There are none if options alone do not tell the variants apart.
  init?(of product: Product, picked: Product.Variant) {
    let names: [String] = picked.options.map(\.name)
    byValues = Dictionary(product.variants.map { ($0.options.map(\.value), $0) }) { first, _ in first }
    guard byValues.count == product.variants.count, product.variants.allSatisfy({ $0.options.map(\.name) == names })
    else { return nil }
    (self.product, self.picked) = (product, picked)
  }

  @HTMLBuilder var html: HTML {
    for (index, option) in picked.options.enumerated() {
      let (name, links): (String, [HTML]) = (option.name.optionLabel, links(for: index))
      let label: HTML = "<p>\(name): <strong>\(translate(option.value))</strong></p>"
      #"<div class="picker" role="group" aria-label="\#(name)">\#(label)\#(links.count > 1 ? links : [])</div>"#
    }
  }

  private func links(for index: Int) -> [HTML] {
    let byValue: [String: [Product.Variant]] = Dictionary(grouping: product.variants) { $0.options[index].value }
    return product.variants.filter { byValue[$0.options[index].value]?.first?.id == $0.id }.map { first in
      var values: [String] = picked.options.map(\.value)
      values[index] = first.options[index].value
      let nearest: Product.Variant? = byValues[values]
      let target: Product.Variant = nearest ?? byValue[values[index]]?.first(where: \.inStock) ?? first
      let isGone: Bool = !target.inStock
      return """
        <a href="\(link: ProductScreen(handle: product.handle, variant: target.id))" rel="nofollow"\
        \(if: isGone, #" class="gone""#)\(if: target.id == picked.id, #" aria-current="true""#)>\
        \(translate(values[index]))\(if: isGone, #"<span class="unseen"> (\#(say("Sold out")))</span>"#)</a>
        """
    }
  }
}
