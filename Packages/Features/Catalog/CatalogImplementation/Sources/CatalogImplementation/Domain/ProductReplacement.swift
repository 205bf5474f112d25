import CatalogInterface
import Models

extension ProductRecord {
  /// Makes the product what the put says, and archives the variants that it leaves out.
  mutating func replace(with put: PutProduct, newID: () -> VariantID) throws {
    let urls: Set<String> = Set((put.images ?? []).map(\.url) + [""])
    if let index = put.variants.firstIndex(where: { !urls.contains($0.imageUrl ?? "") }),
      !images.contains(where: { $0.url == put.variants[index].imageUrl })
    {
      throw Problem(.invalid, field: "variants[\(index)].imageUrl", say("must be one of the product's images"))
    }
    let identities = put.variants.map { VariantIdentity(sku: $0.storedSKU, options: $0.options ?? []) }
    try Self.requireDistinct(identities) { "variants[\($0)]" }
    for (index, variant) in put.variants.enumerated() {
      try Self.requireDistinct(variant.options?.map(\.name) ?? []) { "variants[\(index)].options[\($0)].name" }
    }
    let matches = VariantMatcher.match(identities, to: variants, known: try matchesByID(put.variants))
    let kept = Set(matches.values)
    var leftOut = variants.indices.filter { !kept.contains($0) }.map { variants[$0] }
    for index in leftOut.indices { leftOut[index].isArchived = true }

    title = put.title
    description = put.description ?? ""
    status = put.status ?? .active
    tags = Self.distinctTags(put.tags ?? [])
    images = (put.images ?? []).map { Image(url: $0.url, alt: $0.alt) }
    metadata = put.metadata ?? [:]
    variants =
      put.variants.enumerated().map { index, variant in
        variant.record(over: matches[index].map { variants[$0] } ?? VariantRecord(id: newID()))
      } + leftOut
    dropStrayVariantImages()
    // A program that was written before these fields were must not wipe them.
    details.merge(
      Details(
        vendor: put.vendor, type: put.type, attributes: put.attributes, seoTitle: put.seoTitle,
        seoDescription: put.seoDescription, translations: try put.translations?.checked(), isGiftCard: put.giftCard,
        manufacturer: put.manufacturer, safety: put.safety, privateMetadata: put.privateMetadata))
  }

  private func matchesByID(_ wanted: [PutProduct.Variant]) throws(CatalogError) -> [Int: Int] {
    try Self.requireDistinct(wanted.map(\.id), except: .some(nil)) { "variants[\($0)].id" }
    let positions = Dictionary(zip(variants.map(\.id), variants.indices)) { first, _ in first }
    var matches: [Int: Int] = [:]
    for (index, variant) in wanted.enumerated() {
      guard let id = variant.id else { continue }
      guard let position = positions[id] else { throw .foreignVariant(id, field: "variants[\(index)].id") }
      matches[index] = position
    }
    return matches
  }

  private static func requireDistinct<Value: Hashable>(
    _ values: [Value], except allowed: Value? = nil, field: (Int) -> String
  ) throws(CatalogError) {
    var seen: [Value: Int] = [:]
    for (index, value) in values.enumerated() where .some(value) != allowed {
      if let earlier = seen.updateValue(index, forKey: value) {
        throw .repeated(field: field(index), earlier: field(earlier))
      }
    }
  }
}

extension PutProduct.Variant {
  fileprivate var storedSKU: String? { sku.map(\.trimmed).flatMap { $0.isEmpty ? nil : $0 } }

  fileprivate func record(over old: VariantRecord) -> VariantRecord {
    VariantRecord(
      id: old.id, sku: storedSKU, options: options ?? [], prices: prices, compareAtPrices: compareAtPrices ?? [:],
      weightGrams: weightGrams ?? 0, taxClass: taxClass ?? VariantRecord.standardTaxClass,
      requiresShipping: requiresShipping ?? true, barcode: (barcode ?? old.barcode)?.unlessBlank,
      imageURL: (imageUrl ?? old.imageURL)?.unlessBlank, content: (content?.trimmed ?? old.content)?.unlessBlank)
  }
}
