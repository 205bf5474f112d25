import Models

extension Product.Variant {
  /// What tells it from its product's other variants, on a page.
  public var name: String { options.name(else: sku) }
}

extension AdminProduct.Variant {
  /// What tells it from its product's other variants, on a page.
  public var name: String { options.name(else: sku) }
}

extension [VariantOption] {
  fileprivate func name(else sku: String?) -> String {
    isEmpty ? sku ?? say("Standard") : map(\.value).joined(separator: " / ")
  }
}
