import Models

/// A place where stock is kept.
public struct Location: Codable, Equatable, Sendable {
  public var id: LocationID
  public var name: String
  /// Orders take their stock from the lowest first.
  public var priority: Int
  /// Whether buyers can collect their orders here.
  public var pickup: Bool
  public var address: Address?

  public init(id: LocationID, name: String, priority: Int, pickup: Bool = false, address: Address? = nil) {
    self.id = id
    self.name = name
    self.priority = priority
    self.pickup = pickup
    self.address = address
  }
}

extension Field {
  fileprivate static let locationId: Field = Field("locationId", "The location; every shop has default.")
}

/// Makes or replaces a location.
public struct PutLocation: Command {
  public static let declaration: Declaration<Location> = .init(
    "location.put", "Makes or replaces a place where stock is kept.", access: .admin(.catalog),
    route: Route(.put, "/v1/admin/locations/{locationId}", readOnly: ["id"]))
  public static let fields: [Field] = [
    .locationId, Field("name", "What staff, and buyers who pick up, see it called.", .length(1...100)),
    Field("priority", "Orders take their stock from the lowest first; 0 if absent.", .range(-1_000_000...1_000_000)),
    Field("pickup", "Whether buyers can collect their orders here, which needs an address."),
    Field("address", "Where it is."),
  ]

  public var locationId: LocationID
  public var name: String
  public var priority: Int?
  public var pickup: Bool?
  public var address: Address?

  public init(locationId: LocationID, name: String, priority: Int? = nil, pickup: Bool? = nil, address: Address? = nil)
  {
    self.locationId = locationId
    self.name = name
    self.priority = priority
    self.pickup = pickup
    self.address = address
  }
}

/// Reads a location.
public struct GetLocation: Query {
  public static let declaration: Declaration<Location> = .init(
    "location.get", "Shows a location.", permission: .stock, route: Route(.get, "/v1/admin/locations/{locationId}"))
  public static let fields: [Field] = [.locationId]

  public var locationId: LocationID

  public init(locationId: LocationID) {
    self.locationId = locationId
  }
}

/// Lists the locations.
public struct ListLocations: Query {
  public static let declaration: Declaration<Page<Location>> = .init(
    "location.list", "Lists the locations, the first in priority first.", permission: .stock,
    route: Route(.get, "/v1/admin/locations"))

  public init() {}
}

/// Removes a location that has nothing left.
public struct DeleteLocation: Command {
  public static let declaration: Declaration<Done> = .init(
    "location.delete", "Removes a location that has no stock.", access: .admin(.catalog),
    route: Route(.delete, "/v1/admin/locations/{locationId}"))
  public static let fields: [Field] = [.locationId]

  public var locationId: LocationID

  public init(locationId: LocationID) {
    self.locationId = locationId
  }
}

/// Lists where buyers can collect their orders.
public struct ListPickupPlaces: Query {
  public static let declaration: Declaration<[PickupPlace]> = .init(
    "location.listPickup", "Lists the places where orders can be picked up.", access: .anyone,
    route: Route(.get, "/v1/pickup-places"))

  public init() {}
}

/// Moves units at once, all or none. Reserved ones stay where they are.
public struct TransferStock: Command {
  /// Some units of a variant.
  public struct Item: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      .variant, Field("quantity", "How many.", .range(1...StockLevel.onHandRange.upperBound)),
    ]

    public var variant: VariantReference
    public var quantity: Int

    public init(variant: VariantReference, quantity: Int) {
      self.variant = variant
      self.quantity = quantity
    }
  }

  public static let declaration: Declaration<[StockLevel]> = .init(
    "inventory.transfer", "Moves stock from one location to another.", permission: .stock,
    route: Route(.post, "/v1/admin/stock-transfers"))
  public static let fields: [Field] = [
    Field("from", "Where it is."), Field("to", "Where it goes."), Field("items", "What is moved.", .count(1...1000)),
    Field("reason", "For the ledger."),
  ]

  public var from: LocationID
  public var to: LocationID
  public var items: [Item]
  public var reason: String?

  public init(from: LocationID, to: LocationID, items: [Item], reason: String? = nil) {
    self.from = from
    self.to = to
    self.items = items
    self.reason = reason
  }
}

/// Says where an order's unsent units are.
public struct ListReservations: Query {
  /// Some units of a variant at one location.
  public struct Reservation: Codable, Equatable, Sendable {
    public var orderId: OrderID
    public var variantId: VariantID
    public var location: LocationID
    public var quantity: Int

    public init(orderId: OrderID, variantId: VariantID, location: LocationID, quantity: Int) {
      self.orderId = orderId
      self.variantId = variantId
      self.location = location
      self.quantity = quantity
    }
  }

  public static let declaration: Declaration<[Reservation]> = .init(
    "inventory.listReservations", "Lists where some orders' unsent units are reserved.", permission: .viewOrders,
    route: Route(.get, "/v1/admin/stock-reservations"))
  public static let fields: [Field] = [Field("orders", "Their ids.", .count(0...50), .length(1...64))]

  public var orders: [OrderID]?

  public init(orders: [OrderID]? = nil) {
    self.orders = orders
  }
}
