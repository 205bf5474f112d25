import Models

extension Contract {
  /// Inventory's messages.
  public static let inventory: Contract = Contract(
    feature: "Inventory",
    requests: [
      GetStock.self, SetStock.self, AdjustStock.self, UntrackStock.self, ListStockMovements.self, GetAvailability.self,
      ListLowStock.self, GetStockLevels.self, ImportStock.self, ListHolds.self, AuditInventory.self,
      PutLocation.self, GetLocation.self, ListLocations.self, DeleteLocation.self, ListPickupPlaces.self,
      TransferStock.self, ListStock.self, CountStock.self, ListReservations.self, LookUpStock.self,
    ], events: [StockUpdated.self, AvailabilityChanged.self])
}

extension Field {
  static let variant: Field = Field("variant", "A variant's id or SKU.")
  static let location: Field = Field("location", "Where; default if absent.")
}

/// Reads a variant's stock.
public struct GetStock: Query {
  public static let declaration: Declaration<StockLevel> = .init(
    "inventory.get", "Shows a variant's stock.", permission: .stock,
    route: Route(.get, "/v1/admin/stock/{variant}"))
  public static let fields: [Field] = [.variant]

  public var variant: VariantReference

  public init(variant: VariantReference) {
    self.variant = variant
  }
}

/// Records a count, and starts tracking the variant.
public struct SetStock: Command {
  public static let declaration: Declaration<StockLevel> = .init(
    "inventory.set", "Sets how many of a variant are on hand.", permission: .stock,
    route: Route(.put, "/v1/admin/stock/{variant}", readOnly: ["variantId", "reserved", "available"]))
  public static let fields: [Field] = [
    .variant,
    Field(
      "onHand", "Units on the shelf, those that are sold and not yet sent included.",
      .range(0...StockLevel.onHandRange.upperBound)),
    Field("allowBackorder", "Whether to go on selling when none are left; unchanged if absent."), .location,
    Field("tracked", "If false, its stock is no longer counted."),
    Field(
      "locations", "As they were read. If there are several, each is set, and onHand must be their sum.", .count(0...50)
    ),
  ]

  public var variant: VariantReference
  public var onHand: Int
  public var allowBackorder: Bool?
  public var location: LocationID?
  public var tracked: Bool?
  public var locations: [LocationStock]?

  public init(variant: VariantReference, onHand: Int, allowBackorder: Bool? = nil, location: LocationID? = nil) {
    self.variant = variant
    self.onHand = onHand
    self.allowBackorder = allowBackorder
    self.location = location
  }
}

/// Records a delivery or a loss.
public struct AdjustStock: Command {
  public static let declaration: Declaration<StockLevel> = .init(
    "inventory.adjust", "Adds to a variant's stock, or takes from it.", permission: .stock,
    route: Route(.post, "/v1/admin/stock/{variant}/adjustments"))
  public static let fields: [Field] = [
    .variant,
    Field("by", "Units to add; negative to take away.", .range(StockLevel.onHandRange)),
    Field("reason", "For the ledger."), .location,
    Field("allowBackorder", "Whether to go on selling when none are left; unchanged if absent."),
  ]

  public var variant: VariantReference
  public var by: Int
  public var reason: String?
  public var location: LocationID?
  public var allowBackorder: Bool?

  public init(
    variant: VariantReference, by: Int, reason: String? = nil, location: LocationID? = nil, allowBackorder: Bool? = nil
  ) {
    self.allowBackorder = allowBackorder
    self.variant = variant
    self.by = by
    self.reason = reason
    self.location = location
  }
}

/// Stops counting a variant.
public struct UntrackStock: Command {
  public static let declaration: Declaration<StockLevel> = .init(
    "inventory.untrack", "Stops counting a variant, so that it never runs out.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/stock/{variant}"))
  public static let fields: [Field] = [.variant]

  public var variant: VariantReference

  public init(variant: VariantReference) {
    self.variant = variant
  }
}

/// Reads a variant's ledger.
public struct ListStockMovements: Query {
  public static let declaration: Declaration<Page<StockMovement>> = .init(
    "inventory.listMovements", "Lists what changed a variant's stock on hand, newest first.", permission: .stock,
    route: Route(.get, "/v1/admin/stock/{variant}/movements"))
  public static let fields: [Field] = [.variant, .cursor, .limit]

  public var variant: VariantReference
  public var cursor: String?
  public var limit: Int?

  public init(variant: VariantReference, cursor: String? = nil, limit: Int? = nil) {
    self.variant = variant
    self.cursor = cursor
    self.limit = limit
  }
}
