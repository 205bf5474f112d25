import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws one product, and the form that puts it in the cart.
struct ProductView {
  /// With more variants than this, they go in a menu.
  private static let radioLimit: Int = 8

  let product: Product
  let forms: Forms

  /// `below` is other features' cards.
  @HTMLBuilder func html(picked: VariantID?, below: [HTML] = []) -> HTML {
    Element.tag("article", "product") {
      pictures
      Element.stack {
        #"<a class="hint" href="\#(link: ProductsScreen())">\#(say("All products"))</a>"#
        "<h1>\(product.title)</h1>"
        #"<p class="offer">\#(product.priceTag)\#(product.mark)</p>"#
        form(picked: picked)
        tiers
        if !product.description.isEmpty { Element.box("prose") { HTML(sanitizing: product.description) } }
        if !product.tags.isEmpty {
          Element.navigation(say("Tags"), style: "chips") {
            for tag in product.tags { Element.chip(tag.sentenceCased, to: ProductsScreen(tag: tag)) }
          }
        }
      }
    }
    below
  }

  /// One table, unless the variants' prices differ.
  @HTMLBuilder private var tiers: HTML {
    let tiered: [Product.Variant] = product.variants.filter { $0.tiers != nil }
    let areAlike: Bool = product.variants.allSatisfy { $0.tiers == tiered.first?.tiers }
    let rows: [[HTML]] = tiered.prefix(areAlike ? 1 : tiered.count).flatMap { variant in
      (variant.tiers ?? []).map { tier -> [HTML] in
        (areAlike ? [] : ["\(variant.name)"]) + [
          say(html: "\(tier.minQuantity) or more"), "\(product.currency.format(tier.price))",
        ]
      }
    }
    let headers: [String] = (areAlike ? [] : [say("Choice")]) + [say("Quantity"), say("Each")]
    if !rows.isEmpty { Element.table(headers, numbers: [headers.count - 1], rows: rows) }
  }

  private var pictures: HTML {
    let images = product.images.isEmpty ? [ProductImage(url: product.images.mainURL, alt: "")] : product.images
    let slides: [HTML] = images.enumerated().map { index, image in
      """
      <img id="photo-\(index)" src="\(url: image.url)" alt="\(image.alt ?? product.title)" width="600" height="600"\
      \(if: index > 0, #" loading="lazy""#)>
      """
    }
    let thumbnails: [HTML] = images.enumerated().map { index, image in
      """
      <a href="#photo-\(index)"><img class="thumb" src="\(url: image.url)" alt="\(say("Picture \(index + 1)"))" \
      width="64" height="64" loading="lazy"></a>
      """
    }
    return Element.stack {
      Element.box("gallery") { slides }
      if images.count > 1 { Element.navigation(say("Pictures"), style: "inline") { thumbnails } }
    }
  }

  private func form(picked: VariantID?) -> HTML {
    let available = product.variants.filter(\.inStock)
    let chosen = product.variants.first { $0.id == picked } ?? available.first
    return forms("add") { form in
      choice(in: form, chosen: chosen)
      if available.isEmpty {
        form.button(say("Sold out"), style: "secondary wide", attributes: "disabled")
      } else {
        Element.box("inline buy") {
          form.number("quantity", say("Quantity"), value: 1, attributes: #"required min="1""#)
          form.button(say("Add to cart"))
        }
      }
    }
  }

  private func choice(in form: Form, chosen: Product.Variant?) -> HTML {
    let variants = product.variants
    guard variants.count > 1 else {
      return HTML {
        for variant in variants { form.hidden("variant", variant.id.rawValue) }
        for option in variants.flatMap(\.options) { "<p>\(option.name): <strong>\(option.value)</strong></p>" }
      }
    }
    let names = variants.first?.options.map(\.name) ?? []
    let legend = names.isEmpty ? say("Choice") : names.joined(separator: " / ")
    guard variants.count <= Self.radioLimit else {
      let options = variants.map { variant in
        let price = variant.inStock ? product.currency.format(variant.price) : say("Sold out")
        return (value: variant.id.rawValue, label: "\(variant.name) · \(price)")
      }
      return form.select("variant", legend, options: options, value: chosen?.id.rawValue)
    }
    let radios: [HTML] = variants.map { variant in
      let state: HTML = !variant.inStock ? " disabled" : variant.id == chosen?.id ? " checked" : ""
      return """
        <label class="choice"><input type="radio" name="variant" value="\(variant.id)" required\(state)>
          \(variant.name) \(if: !variant.inStock, Element.badge(say("Sold out")))\
        <span class="number">\(variant.priceTag(in: product.currency))</span></label>
        """
    }
    return #"<fieldset><legend>\#(legend)</legend><div class="choices">\#(radios)</div></fieldset>"#
  }
}
