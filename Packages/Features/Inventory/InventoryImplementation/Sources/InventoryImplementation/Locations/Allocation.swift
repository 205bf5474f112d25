import Models

/// How many units of a variant are at, or come from, each location.
typealias Spread = [LocationID: Int]

/// Decides where an order's units come from: by priority, and from as few places as will do.
struct Allocation {
  /// The first in priority first.
  let locations: [LocationID]
  /// What is free at each. A variant that is not counted is absent, and is everywhere.
  let free: [VariantID: Spread]

  /// `used` are the places that the order has already.
  func spread(_ demand: [VariantID: Int], besides used: Set<LocationID> = []) -> [VariantID: Spread] {
    var (wanted, used): ([VariantID: Int], Set<LocationID>) = (demand.filter { $0.value > 0 }, used)
    var spreads: [VariantID: Spread] = [:]
    func has(_ variant: VariantID, at place: LocationID) -> Int { free[variant].map { max(0, $0[place] ?? 0) } ?? .max }
    var preferred: [LocationID] { locations.filter(used.contains) + locations.filter { !used.contains($0) } }

    // Whole lines first, each time from the place that has the most of them.
    while true {
      let lines: [[VariantID]] = preferred.map { place in
        wanted.filter { has($0.key, at: place) >= $0.value }.map(\.key)
      }
      guard let most = lines.map(\.count).max(), most > 0, let best = lines.firstIndex(where: { $0.count == most })
      else { break }
      let place: LocationID = preferred[best]
      for variant in lines[best] { spreads[variant] = wanted.removeValue(forKey: variant).map { [place: $0] } }
      used.insert(place)
    }
    for (variant, quantity) in wanted.sorted(by: <) {
      let order: [LocationID] = preferred
      var spread: Spread = Self.take(quantity, from: order) { has(variant, at: $0) }
      // What nobody has is on backorder.
      if case let short = quantity - spread.values.reduce(0, +), short > 0, let first = order.first {
        spread[first, default: 0] += short
      }
      spreads[variant] = spread
      used.formUnion(spread.keys)
    }
    return spreads
  }

  /// As much as each place has in turn, until there is enough.
  static func take(_ quantity: Int, from places: [LocationID], having: (LocationID) -> Int) -> Spread {
    var rest: Int = quantity
    return places.reduce(into: [:]) { spread, place in
      let part: Int = min(rest, max(0, having(place)))
      if part > 0 { spread[place] = part }
      rest -= part
    }
  }
}
