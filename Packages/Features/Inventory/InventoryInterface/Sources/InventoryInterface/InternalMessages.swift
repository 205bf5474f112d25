import Models

/// Asked by Catalog, once for a page of products.
public struct GetAvailability: Query {
  public static let declaration: Declaration<[VariantID: Int]> = .init(
    internal: "inventory.getAvailability", "How many of each variant are for sale. One without a limit is left out.")

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }
}

/// Asked by Catalog, for each batch of an export.
public struct GetStockLevels: Query {
  public static let declaration: Declaration<[StockLevel]> = .init(
    internal: "inventory.getLevels", "The stock of many variants. One that never had any is left out.")

  public var variants: [VariantID]

  public init(variants: [VariantID]) {
    self.variants = variants
  }
}

/// Sent by Catalog, with the stock columns of an imported file.
public struct ImportStock: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "inventory.import", "Sets the stock of many variants.")

  /// One variant's stock. What is absent stays as it is.
  public struct Level: Codable, Equatable, Sendable {
    public var variantId: VariantID
    /// If absent, a variant becomes tracked once it has `onHand`.
    public var tracked: Bool?
    public var onHand: Int?
    public var allowBackorder: Bool?
    /// Where `onHand` was counted. Without one it is the sum, and the location `default` takes the difference.
    public var location: LocationID?

    public init(
      variantId: VariantID, tracked: Bool? = nil, onHand: Int? = nil, allowBackorder: Bool? = nil,
      location: LocationID? = nil
    ) {
      self.location = location
      self.variantId = variantId
      self.tracked = tracked
      self.onHand = onHand
      self.allowBackorder = allowBackorder
    }
  }

  public var levels: [Level]

  public init(levels: [Level]) {
    self.levels = levels
  }
}

/// Asked by the audits of Checkout and Orders.
public struct ListHolds: Query {
  public static let declaration: Declaration<[String: [VariantID: Int]]> = .init(
    internal: "inventory.listHolds", "Every hold, by the id of its cart or order.")

  /// The prefix of the holders' kind of id.
  public var holderPrefix: String

  public init(holderPrefix: String) {
    self.holderPrefix = holderPrefix
  }
}

/// Inventory's part of `shopd check`.
public struct AuditInventory: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "inventory.audit", "Checks each level against its ledger and its holds.")

  public init() {}
}
