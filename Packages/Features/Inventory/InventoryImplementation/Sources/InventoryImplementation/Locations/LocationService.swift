import CoreServicesInterface
import InventoryInterface
import Models

/// The places where stock is kept.
struct LocationService {
  private static let most: Int = 50
  private static let cache: SingleCache<[Location]> = SingleCache(owner: "inventory")

  /// The first in priority first.
  static func all(in transaction: any Transaction) throws -> [Location] {
    try cache.value(on: transaction.database) {
      var locations: [Location] = try transaction.database.rows("SELECT location FROM inventory_locations").map {
        try $0[json: "location"]
      }
      if !locations.contains(where: { $0.id == .default }) {
        locations.append(Location(id: .default, name: say("Stockroom"), priority: 0))
      }
      return locations.sorted {
        ($0.priority, $0.id == .default ? 0 : 1, $0.id) < ($1.priority, $1.id == .default ? 0 : 1, $1.id)
      }
    }
  }

  static func require(_ id: LocationID?, as field: String, in transaction: any Transaction) throws -> LocationID {
    guard let id, id != .default else { return .default }
    guard try all(in: transaction).contains(where: { $0.id == id }) else {
      throw Problem(.invalid, field: field, say("is no location"))
    }
    return id
  }

  func put(_ request: PutLocation, in transaction: any Transaction) throws -> Location {
    guard request.pickup != true || request.address != nil else {
      throw Problem(.invalid, field: "address", say("is required, so that buyers know where to come"))
    }
    guard try Self.all(in: transaction).count(where: { $0.id != request.locationId }) < Self.most else {
      throw Problem(.invalid, say("A shop can have \(Self.most) locations."))
    }
    let location = Location(
      id: request.locationId, name: request.name, priority: request.priority ?? 0, pickup: request.pickup ?? false,
      address: request.address)
    try transaction.database.perform(
      "INSERT INTO inventory_locations (id, location) VALUES (\(location.id), \(json: location)) ON CONFLICT (id) DO UPDATE SET location = excluded.location"
    )
    return location
  }

  func get(_ request: GetLocation, in transaction: any Transaction) throws -> Location {
    guard let location = try Self.all(in: transaction).first(where: { $0.id == request.locationId }) else {
      throw Problem(.notFound, say("There is no such location."))
    }
    return location
  }

  func pickupPlaces(_ request: ListPickupPlaces, in transaction: any Transaction) throws -> [PickupPlace] {
    try Self.all(in: transaction).filter(\.pickup).compactMap { place in
      place.address.map { PickupPlace(id: place.id, name: place.name, address: $0) }
    }
  }

  func delete(_ request: DeleteLocation, in transaction: any Transaction) throws -> Done {
    let (id, database): (LocationID, any SQLConnection) = (
      try get(GetLocation(locationId: request.locationId), in: transaction).id, transaction.database
    )
    guard id != .default else {
      throw Problem(.invalidState, say("Every shop has this location. It can be renamed, or left empty."))
    }
    try database.perform("DELETE FROM inventory_locations WHERE id = \(id)")
    guard try database.row("SELECT 1 FROM inventory_placements WHERE location = \(id) LIMIT 1") == nil else {
      throw Problem(
        .invalidState, say("The location still has stock, or orders to send. Transfer or send those first."))
    }
    return Done()
  }
}
