import Models

/// A price list with these variants was put or deleted, or has started or ended.
public struct SalePricesChanged: Event, Equatable {
  public static let name: String = "priceList.salePricesChanged"

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }
}
