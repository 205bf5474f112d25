import CoreServicesInterface
import InventoryInterface
import Models
import MovingInterface
import TextReading

/// Finds the shop's location for each one that a file names.
struct StockLocations {
  let keys: SourceKeys
  let transaction: any Transaction

  /// They are matched by name. The first that a shop with one location ever hears of is that one, since a file of
  /// products has put its quantities there. One that the shop has no room for is left out.
  func place(_ outcome: inout Outcome) throws -> [String: LocationID] {
    let existing: [Location] = try transaction.send(ListLocations()).items
    var ids: [String: LocationID] = existing.reduce(into: [:]) { $0[$1.name.lowercased()] = $1.id }
    let alias: String? = try keys.sources(.inventory, named: [""], in: transaction).values.first?.details
    if let alias, ids[alias] == nil { ids[alias] = .default }
    var mayStandIn: Bool =
      alias == nil && existing.count == 1 && !outcome.locations.contains { ids[$0.lowercased()] != nil }
    for (index, name) in outcome.locations.enumerated() where ids[name.lowercased()] == nil {
      let id: LocationID = mayStandIn ? .default : Self.freeID(like: name, besides: Set(ids.values))
      do {
        if !outcome.isDryRun {
          try mayStandIn ? adopt(existing[0], as: name, renaming: outcome.locations.count > 1) : create(id, name, index)
        }
      } catch is any ProblemConvertible { continue }
      // A dry run comes here for each of its batches.
      if outcome.count == ImportReport.Count(of: outcome.count.of), !mayStandIn {
        outcome.findings.append(
          Finding(row: 1, detail: say("makes \(name.quoted) a new location, whose stock is for sale")).needingDecision)
      }
      (ids[name.lowercased()], mayStandIn) = (id, false)
    }
    return outcome.locations.reduce(into: [:]) { $0[$1] = ids[$1.lowercased()] }
  }

  private func create(_ id: LocationID, _ name: String, _ priority: Int) throws {
    _ = try transaction.send(PutLocation(locationId: id, name: name, priority: priority))
  }

  private func adopt(_ own: Location, as name: String, renaming: Bool) throws {
    try keys.save(
      SourceKeys.Source(target: own.id.rawValue, details: name.lowercased()), .inventory, named: "", in: transaction)
    guard renaming else { return }
    _ = try transaction.send(
      PutLocation(locationId: own.id, name: name, priority: own.priority, pickup: own.pickup, address: own.address))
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
