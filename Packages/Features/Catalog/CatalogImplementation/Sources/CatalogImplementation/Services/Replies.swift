import CatalogInterface
import Models
import PricingInterface
import TextReading

extension Product {
  init(_ record: ProductRecord, on shelf: Shelf, in language: String? = nil) {
    let (currency, details): (Currency, ProductRecord.Details) = (shelf.currency, record.details)
    let translation: Translation? = details.translations?[language: language]
    self.init(
      id: record.id, handle: record.handle, title: translation?.title ?? record.title,
      description: translation?.description ?? record.description, status: record.status,
      tags: record.tags, images: record.images.map(ProductImage.init), currency: currency,
      variants: record.liveVariants.compactMap { variant in
        guard let base = variant.prices[currency], let price = shelf.price(of: variant) else { return nil }
        let offer: GroupPrices.Offer? = shelf.group?.offers[variant.id]
        var shown: Variant = Variant(
          id: variant.id, sku: variant.sku, options: variant.options, price: offer?.price ?? price,
          // A group's price is no reduction, and is not set against anyone else's.
          regularPrice: offer?.price ?? max(base, variant.compareAtPrices[currency] ?? base),
          inStock: shelf.hasStock(of: variant), weightGrams: variant.weightGrams,
          taxClass: variant.taxClass, requiresShipping: variant.requiresShipping && details.isGiftCard != true,
          barcode: variant.barcode,
          imageUrl: variant.imageURL)
        if let measure = variant.content.flatMap(Measure.init) {
          (shown.content, shown.unit, shown.unitPrice) = (
            variant.content, measure.unit, measure.unitPrice(at: shown.price)
          )
        }
        if shown.price < shown.regularPrice { shown.priorPrice = shelf.priorPrices[variant.id] }
        return shown
      }, metadata: record.metadata, vendor: details.vendor, type: details.type, attributes: details.attributes,
      // A translated title serves better than one for search engines in another language.
      seoTitle: translation == nil ? details.seoTitle : translation?.seoTitle,
      seoDescription: translation == nil ? details.seoDescription : translation?.seoDescription,
      giftCard: details.isGiftCard)
    (manufacturer, safety) = (details.manufacturer, details.safety)
    (netPrices, minQuantity) = (shelf.group?.isNet == true ? true : nil, shelf.group?.minQuantity)
  }
}

extension AdminProduct {
  init(_ record: ProductRecord) {
    self.init(
      id: record.id, handle: record.handle, title: record.title, description: record.description, status: record.status,
      tags: record.tags, images: record.images.map(ProductImage.init),
      variants: record.liveVariants.map {
        Variant(
          id: $0.id, sku: $0.sku, options: $0.options, prices: $0.prices, compareAtPrices: $0.compareAtPrices,
          weightGrams: $0.weightGrams, taxClass: $0.taxClass, requiresShipping: $0.requiresShipping,
          barcode: $0.barcode, imageUrl: $0.imageURL, content: $0.content)
      }, metadata: record.metadata, createdAt: record.createdAt, updatedAt: record.updatedAt,
      vendor: record.details.vendor,
      type: record.details.type, attributes: record.details.attributes, seoTitle: record.details.seoTitle,
      seoDescription: record.details.seoDescription, translations: record.details.translations,
      giftCard: record.details.isGiftCard, manufacturer: record.details.manufacturer, safety: record.details.safety)
    (version, privateMetadata) = (record.version, record.details.privateMetadata)
  }
}

extension ProductImage {
  fileprivate init(_ image: ProductRecord.Image) { self.init(url: image.url, alt: image.alt) }
}

extension CatalogImport {
  init(_ record: ImportRecord) {
    let tally = record.tally
    self.init(
      id: record.id, status: record.isFinished ? .completed : .running, dryRun: record.isDryRun,
      currency: record.settings.currency,
      progress: Progress(done: tally.productsDone, total: record.productCount),
      products: Counts(created: tally.productsCreated, updated: tally.productsUpdated),
      variants: Counts(created: tally.variantsCreated, updated: tally.variantsUpdated),
      warnings: record.warnings.first.map(\.note).map {
        Warning(row: $0.row, column: $0.column, detail: $0.detail, kind: $0.kind)
      },
      warningCount: record.warnings.count, createdAt: record.createdAt, changes: tally.changes)
    collections = tally.collections
  }
}
