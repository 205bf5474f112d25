import CatalogInterface
import Models
import UIScreens

/// Reads the product editor's form. Whatever the form did not show stays as it is.
///
/// A variant's fields are named by its id, so they still reach it if the product changed while the page was open.
struct ProductForm {
  /// A put, and the row of the form that each of its variants came from.
  struct Draft {
    var put: PutProduct
    var rows: [String] = []

    /// The problem, with each error named as the form names its field.
    func placing(_ problem: Problem) -> Problem {
      var placed = problem
      placed.errors = problem.errors?.map { error in
        guard let index = error.index(in: "variants"), rows.indices.contains(index) else { return error }
        let rest = error.field.drop { $0 != "]" }.dropFirst()
        return rest.isEmpty
          ? Problem.FieldError(field: rows[index] + ".options", detail: "or SKU must differ from the other variants'")
          : Problem.FieldError(field: rows[index] + rest, detail: error.detail)
      }
      return placed
    }
  }

  let posted: PostedForm
  /// Those that the form has prices in, in its order.
  let currencies: [Currency]

  static func row(for id: VariantID?) -> String { "variants.\(id?.rawValue ?? "new")" }

  static func text(of options: [VariantOption]) -> String {
    options.map { "\($0.name): \($0.value)" }.joined(separator: "; ")
  }

  /// As typed, or else made from the title.
  var handle: String { posted["handle"]?.trimmed ?? (posted["title"] ?? "").asHandle }

  var hasNewVariant: Bool {
    let row = Self.row(for: nil)
    return posted.values.keys.contains { field in
      field.hasPrefix(row + ".") && field != row + ".requiresShipping" && field != row + ".taxClass"
        && posted[field] != nil
    }
  }

  func draft(over old: PutProduct) throws(Problem) -> Draft {
    var draft = Draft(put: old)
    let allPrices: [Currency: Money] = try amounts(under: "allPrices", over: [:])
    guard let title = posted["title"] else { throw Problem(.invalid, field: "title", say("is required")) }
    draft.put.title = title.trimmed
    draft.put.description = (posted["description"] ?? "").replacing("\r\n", with: "\n")
    draft.put.status = posted["status"].map(ProductStatus.init(rawValue:)) ?? old.status
    // A tag may have a comma of its own.
    if posted.values["tags"] != old.tags?.joined(separator: ", ") {
      draft.put.tags = (posted["tags"] ?? "").split(separator: ",").map { String($0).trimmed }.filter { !$0.isEmpty }
    }
    try readDetails(into: &draft.put)
    var added: [PutProduct.Variant] =
      hasNewVariant || old.variants.isEmpty ? try combinations(of: edited(PutProduct.Variant(prices: [:]))) : []
    draft.put.variants = []
    for variant in old.variants where posted[Self.row(for: variant.id) + ".remove"] != "true" {
      let isOnForm = posted.values[Self.row(for: variant.id) + ".sku"] != nil
      var changed: PutProduct.Variant = isOnForm ? try edited(variant) : variant
      // What was typed for one variant counts before what was typed for all.
      changed.prices.merge(allPrices.filter { changed.prices[$0.key] == variant.prices[$0.key] }) { $1 }
      if changed.taxClass ?? variant.taxClass == variant.taxClass {
        changed.taxClass = posted["allTaxClass"] ?? changed.taxClass
      }
      var all: [PutProduct.Variant] = changed.options == variant.options ? [changed] : try combinations(of: changed)
      // The first stays the variant that it was, with its stock.
      for index in all.indices.dropFirst() { all[index].id = nil }
      draft.put.variants += all
      // The first half of a double click has added it.
      if !isOnForm {
        added.removeAll { (variant.sku, variant.options, variant.prices) == ($0.sku, $0.options, $0.prices) }
      }
    }
    draft.put.variants += added
    guard !draft.put.variants.isEmpty else {
      throw Problem(.invalid, say("A product needs a variant. To stop selling it, archive it."))
    }
    draft.rows = draft.put.variants.map { Self.row(for: $0.id) }
    return draft
  }

  /// A variant for each combination of the values that have commas between them. Each SKU ends in its values.
  private func combinations(of model: PutProduct.Variant) throws(Problem) -> [PutProduct.Variant] {
    var all: [[VariantOption]] = [[]]
    for option in model.options ?? [] {
      // A comma between two digits, with no space, is a decimal one.
      let values: [String] = option.value.replacing(/(\d),(\d)/) { "\($0.1)\n\($0.2)" }.split(separator: ",").compactMap
      { String($0).replacing("\n", with: ",").trimmed.unlessBlank }
      guard all.count * values.count <= PutProduct.maximumVariants else {
        throw Problem(
          .invalid, field: Self.row(for: nil) + ".options",
          say("would give the product more than \(PutProduct.maximumVariants) variants"))
      }
      all = all.flatMap { start in values.map { start + [VariantOption(name: option.name, value: $0)] } }
    }
    guard all.count > 1 else { return [model] }
    return all.map { options in
      var variant: PutProduct.Variant = model
      (variant.options, variant.barcode) = (options, nil)
      variant.content = options.map(\.value).first { Measure($0) != nil } ?? model.content
      variant.sku = model.sku.map { ([$0] + options.map { $0.value.asHandle.uppercased() }).joined(separator: "-") }
      return variant
    }
  }

  private func readDetails(into put: inout PutProduct) throws(Problem) {
    (put.vendor, put.type) = (posted.values["vendor"], posted.values["type"])
    put.giftCard = posted["giftCard"].map { $0 == "true" }
    (put.seoTitle, put.seoDescription) = (posted.values["seoTitle"], posted.values["seoDescription"])
    (put.manufacturer, put.safety) = (posted.values["manufacturer"], posted.values["safety"])
    if !posted.rows(of: "attributes").isEmpty {
      put.attributes = posted.rows(of: "attributes").compactMap { row in
        posted["attributes.\(row).value"].map {
          ProductAttribute(name: posted["attributes.\(row).name"]?.trimmed ?? "", value: $0)
        }
      }
    }
    if !posted.keys(under: "translations").isEmpty { put.translations = posted.translations }
  }

  private func edited(_ old: PutProduct.Variant) throws(Problem) -> PutProduct.Variant {
    let row = Self.row(for: old.id)
    var variant = old
    variant.sku = posted[row + ".sku"]?.trimmed
    (variant.barcode, variant.imageUrl) = (posted.values[row + ".barcode"], posted.values[row + ".imageUrl"])
    variant.content = posted.values[row + ".content"]
    if posted.values[row + ".options"] != old.options.map(Self.text) {
      variant.options = try options(at: row + ".options")
    }
    variant.prices = try amounts(under: row + ".prices", over: old.prices)
    if old.id == nil { try variant.prices.merge(amounts(under: "allPrices", over: [:])) { own, _ in own } }
    if variant.prices.isEmpty, old.id == nil || !old.prices.isEmpty, let first = currencies.first {
      throw Problem(.invalid, field: "\(row).prices.\(first)", say("is required"))
    }
    variant.compareAtPrices = try amounts(under: row + ".compareAtPrices", over: old.compareAtPrices ?? [:])
    let unit: WeightUnit = posted["weightUnit"].map(WeightUnit.init(rawValue:)) ?? .gram
    guard let grams = unit.grams(fromPlainText: posted[row + ".weightGrams"] ?? "0") else {
      throw Problem(
        .invalid, field: row + ".weightGrams", unit == .gram ? say("must be a whole number") : say("must be a number"))
    }
    variant.weightGrams = grams
    variant.taxClass = posted[row + ".taxClass"]?.trimmed
    variant.requiresShipping = posted[row + ".requiresShipping"] != "false"
    return variant
  }

  private func options(at field: String) throws(Problem) -> [VariantOption] {
    var options: [VariantOption] = []
    for pair in (posted[field] ?? "").split(separator: ";") where !String(pair).trimmed.isEmpty {
      let parts = pair.split(separator: ":", maxSplits: 1).map { String($0).trimmed }
      guard parts.count == 2 else { throw Problem(.invalid, field: field, say("must look like Size: M; Colour: Red")) }
      options.append(VariantOption(name: parts[0], value: parts[1]))
    }
    return options
  }

  private func amounts(under path: String, over old: [Currency: Money]) throws(Problem) -> [Currency: Money] {
    var amounts = old
    for code in posted.keys(under: path) {
      let (currency, field) = (Currency(rawValue: code), "\(path).\(code)")
      amounts[currency] = posted[field].flatMap(currency.amount(fromTypedText:))
      if posted[field] != nil, amounts[currency] == nil {
        throw Problem(.invalid, field: field, say("must be an amount such as \(currency.typedText(1999))"))
      }
    }
    return amounts
  }
}

extension PutProduct {
  /// The put that changes nothing. What it leaves out is kept.
  init(keeping product: AdminProduct) {
    self.init(
      handle: product.handle, title: product.title, description: product.description, status: product.status,
      tags: product.tags, images: product.images,
      variants: product.variants.map {
        Variant(
          id: $0.id, sku: $0.sku, options: $0.options, prices: $0.prices, compareAtPrices: $0.compareAtPrices,
          weightGrams: $0.weightGrams, taxClass: $0.taxClass, requiresShipping: $0.requiresShipping)
      }, metadata: product.metadata)
  }
}
