import CoreServicesInterface
import InventoryInterface
import Models

/// Finds the shop's location for each one that a file names.
struct StockLocations {
  private let transaction: any Transaction

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// They are matched by name. A shop's only location stands for the file's first, since a file of products has put
  /// its quantities there. One that the shop has no room for is left out.
  func placing(_ names: [String], creating: Bool) throws -> [String: LocationID] {
    let existing: [Location] = try transaction.send(ListLocations()).items
    var places: [String: LocationID] = names.reduce(into: [:]) { places, name in
      places[name] = existing.first { $0.name.lowercased() == name.lowercased() }?.id
    }
    var taken: Set<LocationID> = Set(existing.map(\.id))
    for (index, name) in names.enumerated() where places[name] == nil {
      var request: PutLocation = PutLocation(
        locationId: Self.freeID(like: name, besides: taken), name: name, priority: index)
      if let only = existing.first, existing.count == 1, places.isEmpty {
        request = PutLocation(
          locationId: only.id, name: names.count == 1 ? only.name : name, priority: only.priority, pickup: only.pickup,
          address: only.address)
      }
      do {
        if creating, names.count > 1 || existing.count > 1 { _ = try transaction.send(request) }
        places[name] = request.locationId
        taken.insert(request.locationId)
      } catch is any ProblemConvertible {}
    }
    return places
  }

  private static func freeID(like name: String, besides taken: Set<LocationID>) -> LocationID {
    let stem: String = name.asSlug ?? "location"
    return (1...).lazy.map { LocationID(rawValue: $0 == 1 ? stem : "\(stem)-\($0)") }.first { !taken.contains($0) }
      ?? .default
  }
}

extension String {
  /// As an id that an admin could have chosen, if it has any plain letter or digit.
  var asSlug: String? { String(filter(\.isASCII).prefix(50)).asHandle.unlessBlank }
}
