import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws one product, and the form that puts it in the cart.
struct ProductView {
  let product: Product
  let forms: Forms
  private let chosen: Product.Variant?
  var pricesIncludeTax: Bool = false

  init(product: Product, forms: Forms, picked: VariantID? = nil) {
    (self.product, self.forms) = (product, forms)
    let variants: [Product.Variant] = product.variants
    chosen = variants.first { $0.id == picked } ?? variants.first(where: \.inStock) ?? variants.first
  }

  /// `below` is other features' cards.
  @HTMLBuilder func html(below: [HTML] = [], related: [Product] = []) -> HTML {
    Element.tag("article", "product") {
      gallery
      Element.stack {
        Element.box {
          if let vendor = product.vendor { Element.text(vendor, style: "vendor") }
          "<h1>\(product.title)</h1>"
        }
        #"<p class="offer">\#(chosen?.priceTag(in: product.currency))\#(chosen?.mark)</p>"#
        notice
        form
        tiers
        if !product.description.isEmpty { Element.box("prose") { HTML(sanitizing: product.description) } }
        product.attributes.map(facts)
        disclosures
      }
    }
    let close: HTML = #"<button class="button">\#(say("Close"))</button>"#
    #"<dialog class="zoom" aria-label="\#(product.title)">\#(close)</dialog>"#
    below
    if !related.isEmpty { Tiles.shelf(say("You may also like"), Tiles.of(related)) }
  }

  @HTMLBuilder private var notice: HTML {
    let notices: ShopNotices = RenderContext.current.notices
    if product.giftCard != true, notices.rules.contains(.priceNotice) || product.netPrices == true {
      let isGross: Bool = pricesIncludeTax && product.netPrices != true
      let tax: String = isGross ? say("Including VAT") : say("Plus VAT")
      Element.hint(chosen?.requiresShipping == true ? say("\(tax), plus shipping") : tax)
    }
    if chosen?.requiresShipping == true, let time = notices.deliveryTime {
      Element.hint(say("Delivery time: \(translate(time))"))
    }
    product.minQuantity.map { Element.hint(say("Order at least \($0).")) }
  }

  @HTMLBuilder private var disclosures: HTML {
    for case (let title, let text?) in [(say("Manufacturer"), product.manufacturer), (say("Safety"), product.safety)] {
      Element.box("prose") { ["<h2>\(title)</h2>", HTML(sanitizing: translate(text))] }
    }
    if chosen?.requiresShipping == true, let url = RenderContext.current.notices.guaranteeNoticeURL {
      let title: String = say("Your legal guarantee")
      let picture: HTML = #"<img class="guarantee" src="\#(url: url)" alt="\#(title)" loading="lazy">"#
      "<details><summary>\(title)</summary>\(picture)</details>"
    }
  }

  private func facts(_ attributes: [ProductAttribute]) -> HTML {
    Element.tag("dl", "facts") {
      for fact in attributes {
        "<div><dt>\(translate(fact.name))</dt><dd>\(HTML(sanitizing: translate(fact.value)))</dd></div>"
      }
    }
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

  /// The picture of the variant that is picked comes first.
  private var gallery: HTML {
    let all: [ProductImage] = product.images.isEmpty ? [ProductImage(url: product.images.mainURL)] : product.images
    let images: [ProductImage] = all.filter { $0.url == chosen?.imageUrl } + all.filter { $0.url != chosen?.imageUrl }
    return Element.box("gallery") {
      for (index, image) in images.enumerated() {
        let sizes: String = "(min-width: 56rem) \(index == 0 ? 40 : 20)rem, 92vw"
        let picture: HTML = Element.picture(
          image.url, alt: image.alt?.unlessBlank ?? product.title, sizes: sizes, isFirst: index == 0)
        #"<a href="\#(url: PictureWidths.address(of: image.url, atLeast: 1600))">\#(picture)</a>"#
      }
    }
  }

  private var form: HTML {
    let pickers: OptionPickers? = chosen.flatMap { OptionPickers(of: product, picked: $0) }
    return forms("add") { form in
      if let pickers, let chosen {
        pickers.html
        form.hidden("variant", chosen.id.rawValue)
      } else {
        let options: [(value: String, label: String)] = product.variants.map { variant in
          (
            variant.id.rawValue,
            "\(variant.name) · \(variant.inStock ? product.currency.format(variant.price) : say("Sold out"))"
          )
        }
        form.select("variant", say("Choice"), options: options, value: chosen?.id.rawValue)
      }
      if pickers == nil ? product.variants.contains(where: \.inStock) : chosen?.inStock == true {
        Element.box("inline buy") {
          form.number("quantity", say("Quantity"), value: product.minQuantity ?? 1, attributes: #"required min="1""#)
          form.button(say("Add to cart"))
        }
      } else {
        form.button(say("Sold out"), style: "secondary wide", attributes: "disabled")
      }
    }
  }
}
