import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws the forms that make and change a product.
struct ProductEditorView {
  let forms: Forms
  let currencies: [Currency]
  /// Whether the row for a new variant has something typed in it.
  var isAddingVariant: Bool = false
  var taxClasses: [String] = ["standard"]
  var weightUnit: WeightUnit = .gram

  @HTMLBuilder var new: HTML {
    Element.heading(say("New product"))
    forms("save") { form in
      details(of: nil, in: form)
      Element.card(say("Price"), fields(of: nil, in: form))
      Element.hint(say("Photos and stock come next."))
      form.button(say("Create product"))
    }
  }

  /// `variants` are those of the product that are on this page, and `aside` is other features' cards.
  @HTMLBuilder func edit(_ product: AdminProduct, variants: ArraySlice<AdminProduct.Variant>, aside: [HTML]) -> HTML {
    Element.heading(product.title, beside: actions(on: product))
    if variants.count < product.variants.count { paging(product, variants) }
    Element.split {
      forms("save") { form in
        details(of: product, in: form)
        Element.card(say("Variants")) {
          if product.variants.count > 1 { fieldsOfAll(in: form) }
          rows(for: variants, images: product.images, in: form)
        }
        attributes(product.attributes ?? [], in: form)
        Element.card(say("Product safety")) {
          form.textArea(
            "manufacturer", say("Manufacturer"), value: product.manufacturer, rows: 3,
            hint: say("Name, address and e-mail, and who answers for it in the EU."))
          form.textArea("safety", say("Safety"), value: product.safety, rows: 3)
        }
        form.searchEngines(handle: product.handle, title: product.seoTitle, description: product.seoDescription)
        form.translations(product.translations ?? [:])
        form.button(say("Save product"))
      }
      Element.stack {
        PhotosView(forms: forms).html(product.images)
        aside
      }
    }
  }

  private func actions(on product: AdminProduct) -> HTML {
    Element.box("actions") {
      product.status.badge
      if product.status == .active {
        Element.button(say("View in shop"), to: ProductScreen(handle: product.handle), style: "secondary small")
      }
      if product.status != .archived { forms.button("archive", say("Archive"), style: "danger small") }
    }
  }

  private func details(of product: AdminProduct?, in form: Form) -> HTML {
    let statuses = ProductStatus.known.map { (value: $0.rawValue, label: $0.label) }
    return Element.card(say("Details")) {
      form.input("title", say("Title"), value: product?.title, attributes: "required")
      if product == nil {
        let hint = say("Its name in links, such as linen-shirt. Left blank, it is made from the title.")
        form.input("handle", say("Handle"), hint: hint)
      }
      form.richText("description", say("Description"), value: product?.description)
      Element.row {
        form.input("vendor", say("Brand"), value: product?.vendor)
        form.input("type", say("Type"), value: product?.type, hint: say("Such as Shirts. Shoppers can filter by it."))
      }
      form.checkbox(
        "giftCard", say("This is a gift card: its buyer is mailed a code that is worth its price"),
        isOn: product?.giftCard == true)
      Element.row {
        form.input("tags", say("Tags"), value: product?.tags.joined(separator: ", "), hint: say("With commas between."))
        form.select("status", say("Status"), options: statuses, value: product?.status.rawValue)
      }
    }
  }

  private func attributes(_ attributes: [ProductAttribute], in form: Form) -> HTML {
    Element.card(say("Attributes")) {
      Element.hint(say("Facts such as material or care. Clear one to remove it; saving makes room for more."))
      for index in 0..<attributes.count + 2 {
        let attribute: ProductAttribute? = attributes.dropFirst(index).first
        Element.row {
          form.input("attributes.\(index).name", say("Attribute"), value: attribute?.name)
          form.textArea("attributes.\(index).value", say("Value"), value: attribute?.value, rows: 1)
        }
      }
    }
  }

  private func fieldsOfAll(in form: Form) -> HTML {
    Element.box("cells") {
      for currency in currencies {
        form.input("allPrices.\(currency)", say("One price for all (\(currency))"), attributes: #"inputmode="decimal""#)
      }
      form.select("allTaxClass", say("One tax class for all"), options: [("", "")] + taxClasses.map { ($0, $0) })
    }
  }

  /// Among several, each variant is one line until it is unfolded.
  @HTMLBuilder private func rows(for variants: ArraySlice<AdminProduct.Variant>, images: [ProductImage], in form: Form)
    -> HTML
  {
    for variant in variants {
      let row: String = ProductForm.row(for: variant.id)
      let prices: [String] = currencies.compactMap { currency in variant.prices[currency].map(currency.format) }
      let summary: String = ([variant.name] + prices).joined(separator: " · ")
      let remove: HTML = form.checkbox(row + ".remove", say("Remove this variant"))
      let fieldset: () -> HTML = {
        let content: HTML = fields(of: variant, images: images, in: form, beside: remove)
        return #"<fieldset aria-label="\#(variant.name)">\#(content)</fieldset>"#
      }
      variants.count == 1 ? fieldset() : form.folded(row + ".", under: summary, fieldset)
    }
    """
    <details class="variant"\(if: isAddingVariant, " open")>
      <summary>\(say("Add a variant"))</summary>\(fields(of: nil, in: form))
    </details>
    """
  }

  private func fields(of variant: AdminProduct.Variant?, images: [ProductImage] = [], in form: Form, beside: HTML = "")
    -> HTML
  {
    let row = ProductForm.row(for: variant?.id)
    func amount(_ field: String, _ label: String, _ currency: Currency, _ value: Money?) -> HTML {
      form.input(
        "\(row).\(field).\(currency)", "\(label) (\(currency))", value: value.map(currency.typedText),
        attributes: #"inputmode="decimal""#)
    }
    let own: String = variant?.taxClass ?? "standard"
    let classes: [String] = [own] + taxClasses.filter { $0.taxClassKey != own.taxClassKey }
    let (options, example) = (variant.map { ProductForm.text(of: $0.options) }, say("Size: S, M, L; Fit: Slim, Wide"))
    return Element.stack {
      form.hidden("weightUnit", weightUnit.rawValue)
      if variant == nil { Element.hint(say("Options such as \(example.quoted) make a variant of each combination.")) }
      Element.box("cells") {
        form.input(row + ".options", say("Options"), value: options, attributes: #"placeholder="\#(example)""#)
        form.input(row + ".sku", say("SKU"), value: variant?.sku)
        form.input(
          row + ".weightGrams", say("Weight (\(weightUnit))"),
          value: variant.map { weightUnit.plainText(grams: $0.weightGrams) },
          attributes: #"inputmode="decimal""#)
        form.select(row + ".taxClass", say("Tax class"), options: classes.map { ($0, $0) }, value: own)
        for currency in currencies {
          amount("prices", say("Price"), currency, variant?.prices[currency])
          amount("compareAtPrices", say("Was"), currency, variant?.compareAtPrices[currency])
        }
        form.input(row + ".barcode", say("Barcode"), value: variant?.barcode)
        form.input(row + ".content", say("Content"), value: variant?.content, attributes: #"placeholder="250 g""#)
        if !images.isEmpty {
          let photos: [(String, String)] = images.enumerated().map { ($1.url, say("Photo \($0 + 1)")) }
          form.select(
            row + ".imageUrl", say("Picture"), options: [("", say("None"))] + photos, value: variant?.imageUrl)
        }
      }
      Element.box("heading") {
        form.checkbox(row + ".requiresShipping", say("Needs shipping"), isOn: variant?.requiresShipping ?? true)
        beside
      }
    }
  }

  private func paging(_ product: AdminProduct, _ shown: ArraySlice<AdminProduct.Variant>) -> HTML {
    let (total, first) = (product.variants.count, AdminProductScreen(handle: product.handle))
    let next = AdminProductScreen(handle: product.handle, skip: shown.endIndex)
    return Element.navigation(say("Variants"), style: "actions") {
      Element.tag("span", "hint") { say(html: "\(shown.count) of \(total) variants are shown.") }
      if shown.startIndex > 0 { Element.button(say("First variants"), to: first, style: "small") }
      if shown.endIndex < total { Element.button(say("Next variants"), to: next, style: "small") }
    }
  }
}
