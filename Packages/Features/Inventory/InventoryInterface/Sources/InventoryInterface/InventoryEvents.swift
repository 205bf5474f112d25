import Models

/// These variants have sold out, or are for sale again. No other change to their stock is announced.
public struct AvailabilityChanged: Event, Equatable {
  public static let name: String = "inventory.availabilityChanged"

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }
}
