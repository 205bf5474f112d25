import CatalogInterface
import InventoryInterface
import Models
import TextReading

/// What some imported products would do to the catalog. The check, a dry run and the job all work it out the same way.
struct ImportPlan {
  typealias Change = (old: ProductRecord?, new: ProductRecord, source: ImportedProduct)

  let settings: ImportSettings
  private(set) var changes: [Change] = []
  /// The dated sale of each variant that has one, and `nil` for those that may have had one.
  private(set) var sales: [(variant: VariantID, sale: ImportedVariant.Sale?)] = []
  /// The rows of existing variants whose quantities are not applied.
  private(set) var rowsWithIgnoredStock: [Int] = []
  private(set) var stock: [ImportStock.Level] = []
  private(set) var tally: ImportTally = ImportTally()
  private(set) var warnings: [Finding] = []
  /// Why products cannot be applied. Nothing of those is in the plan.
  private(set) var errors: [Finding] = []

  init(settings: ImportSettings) { self.settings = settings }

  mutating func add(
    _ imported: ImportedProduct, over old: ProductRecord?, newProduct: () -> ProductRecord, newID: () -> VariantID
  ) {
    tally.productsDone += 1
    var product = old ?? newProduct()
    let matches = Self.match(imported.variants, to: product.variants)
    if imported.title == nil, imported.sourceKeys == nil,
      let stray = imported.variants.indices.first(where: { index in
        guard let sku = imported.variants[index].identity.sku, imported.optionColumns == 0 else { return false }
        return matches[index].flatMap { product.variants[$0].sku } ?? sku != sku
      })
    {
      return errors.append(Self.unplaced(imported.variants[stray]))
    }
    var targets: [Int] = []
    for (index, variant) in imported.variants.enumerated() {
      let target = matches[index] ?? product.variants.count
      if matches[index] == nil { product.variants.append(VariantRecord(id: newID())) }
      product.variants[target].update(from: variant, optionColumns: imported.optionColumns, in: settings.currency)
      targets.append(target)
    }
    product.update(from: imported)
    if imported.sourceKeys != nil, !product.title.isEmpty, product.variants.isEmpty {
      return warnings.append(
        Finding(row: imported.row, detail: say("has no variation or price, so the product was left out")).leftOut)
    }
    if let error = Self.fault(in: product, from: imported, matches: matches) { return errors.append(error) }

    for (index, variant) in imported.variants.enumerated() {
      note(variant, becoming: product.variants[targets[index]], isNew: matches[index] == nil)
    }
    let leftOut = product.liveVariants.count - imported.variants.count
    if leftOut > 0, !imported.variants.isEmpty {
      warnings.append(
        Finding(
          row: imported.row, detail: say("leaves out \(leftOut) of the product's variants, which stay as they are")))
    }
    if old == nil { tally.productsCreated += 1 } else { tally.productsUpdated += 1 }
    changes.append((old, product, imported))
  }

  private mutating func note(_ variant: ImportedVariant, becoming record: VariantRecord, isNew: Bool) {
    if isNew { tally.variantsCreated += 1 } else { tally.variantsUpdated += 1 }
    if record.prices.isEmpty {
      warnings.append(
        Finding(row: variant.row, detail: say("has no price, so the variant is not for sale")).needingDecision)
    }
    if let sale = variant.sale {
      let needsList = sale.isDated && record.prices[settings.currency] != nil
      if needsList || !isNew { sales.append((record.id, needsList ? sale : nil)) }
    }
    let level = ImportStock.Level(
      variantId: record.id, tracked: variant.isTracked, onHand: variant.isTracked == false ? nil : variant.onHand,
      allowBackorder: variant.allowsBackorder)
    guard level != ImportStock.Level(variantId: record.id) else { return }
    if isNew ? variant.isTracked != false : settings.setsExistingStock {
      stock.append(level)
    } else if level.onHand != nil {
      rowsWithIgnoredStock.append(variant.row)
    }
  }

  private static func match(_ variants: [ImportedVariant], to existing: [VariantRecord]) -> [Int: Int] {
    let live = existing.indices.filter { !existing[$0].isArchived }
    if variants.count == 1, variants[0].isAnonymous, live.count == 1 { return [0: live[0]] }
    return VariantMatcher.match(variants.map(\.identity), to: existing)
  }

  private static func unplaced(_ variant: ImportedVariant) -> Finding {
    Finding(
      row: variant.row,
      detail: say("does not say which variant it is; give its option values, or a SKU that only it has"))
  }

  /// Why the product, as the file would leave it, is one that could not have been put.
  private static func fault(in product: ProductRecord, from imported: ImportedProduct, matches: [Int: Int]) -> Finding?
  {
    let live = product.liveVariants
    if product.title.isEmpty, imported.sourceKeys != nil {
      return Finding(
        row: imported.row,
        detail: say("belongs to no known product; a new product needs a Name, and a variation a Parent that exists"))
    }
    if product.title.isEmpty {
      return Finding(
        row: imported.row, column: "Title", detail: say("is needed, since \(product.handle.quoted) is a new product"))
    }
    if live.isEmpty {
      return Finding(row: imported.row, detail: say("starts a new product without a variant; give it a price"))
    }
    if live.count > PutProduct.maximumVariants {
      return Finding(
        row: imported.row, detail: say("would give the product more than \(PutProduct.maximumVariants) variants"))
    }
    for (index, variant) in imported.variants.enumerated() where matches[index] == nil && variant.options.isEmpty {
      let isLost = live.contains { !$0.options.isEmpty } || variant.isAnonymous && live.count > imported.variants.count
      if isLost { return unplaced(variant) }
    }
    guard Set(live.map { VariantIdentity(sku: $0.sku, options: $0.options) }).count < live.count else { return nil }
    return Finding(row: imported.row, detail: say("would give the product two variants with the same SKU and options"))
  }
}

extension ProductRecord {
  fileprivate mutating func update(from imported: ImportedProduct) {
    title = imported.title ?? title
    description = imported.description ?? description
    status = imported.status ?? status
    tags = imported.tags ?? tags
    images =
      imported.images?.map { image in
        let alt = image.alt ?? images.first { $0.url == image.url }?.alt
        return Image(url: image.url, alt: alt == "" ? nil : alt)
      } ?? images
    if let change = imported.details { details.merge(change) }
    dropStrayVariantImages()
  }
}

extension VariantRecord {
  fileprivate mutating func update(from imported: ImportedVariant, optionColumns: Int, in currency: Currency) {
    isArchived = false
    if imported.sku != nil { sku = imported.identity.sku }
    if !imported.options.isEmpty {
      options =
        imported.options
        + options.dropFirst(optionColumns).filter { kept in !imported.options.contains { $0.name == kept.name } }
    }
    if let price = imported.price { prices[currency] = price }
    if let price = imported.compareAtPrice { compareAtPrices[currency] = price == 0 ? nil : price }
    if imported.regularPrice != nil || imported.sale != nil { updateRegularPrice(from: imported, in: currency) }
    weightGrams = imported.weightGrams ?? weightGrams
    (barcode, imageURL) = ((imported.barcode ?? barcode)?.unlessBlank, (imported.imageURL ?? imageURL)?.unlessBlank)
    if !isExempt || imported.isTaxable != nil { taxClass = imported.taxClass ?? taxClass }
    requiresShipping = imported.requiresShipping ?? requiresShipping
    // A file only knows taxed from untaxed, so it must not turn a reduced rate into the standard one.
    if imported.isTaxable == false { taxClass = Self.exemptTaxClass }
    if imported.isTaxable == true, isExempt { taxClass = Self.standardTaxClass }
  }

  /// A sale without dates is the price, with the regular one to compare it to. One with dates is Pricing's.
  private mutating func updateRegularPrice(from imported: ImportedVariant, in currency: Currency) {
    let oldSale = compareAtPrices[currency] == nil ? nil : prices[currency]
    let sale = if let sale = imported.sale { sale.isDated ? nil : sale.price } else { oldSale }
    guard let regular = imported.regularPrice ?? compareAtPrices[currency] ?? prices[currency] else { return }
    prices[currency] = min(regular, sale ?? regular)
    compareAtPrices[currency] = prices[currency] == regular ? nil : regular
  }
}
