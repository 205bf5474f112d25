import Models

/// These variants have sold out, or are for sale again.
public struct AvailabilityChanged: Event, Equatable {
  public static let name: String = "inventory.availabilityChanged"

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }
}

/// What is on hand or reserved of these variants has changed, or how they are tracked.
public struct StockUpdated: ChangeEvent, Equatable {
  public typealias Lookup = LookUpStock

  public static let name: String = "stock.updated"

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }

  public var subjectIds: [String] { variants.map(\.rawValue) }
}

/// Reads the stock that an event names, with its locations.
public struct LookUpStock: SubjectLookup {
  public typealias Subject = StockLevel

  public static let declaration: Declaration<[String: StockLevel]> = .init(
    internal: "inventory.lookUp", "Stock by its variants' ids.")

  public var ids: [String]

  public init(ids: [String]) {
    self.ids = ids
  }
}
