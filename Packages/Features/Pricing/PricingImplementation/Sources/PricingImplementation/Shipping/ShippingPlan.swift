import Models
import PricingInterface

/// A way to ship, as it is stored.
struct ShippingRule: Codable, Equatable {
  let id: String
  let name: String
  var zone: Zone = Zone()
  let price: Money
  var freeFrom: Money?
  var minGrams: Int?
  var maxGrams: Int?
  var zoneID: String?
  /// Both kinds are in rising order.
  var weightBands: [ShippingMethod.WeightBand]?
  var priceBands: [ShippingMethod.PriceBand]?
  var minDays: Int?
  var maxDays: Int?

  var reply: ShippingMethod {
    ShippingMethod(
      id: id, name: name, price: price, freeFrom: freeFrom, countries: zone.countries, postcodes: zone.postcodes,
      minGrams: minGrams, maxGrams: maxGrams, zone: zoneID, weightBands: weightBands, priceBands: priceBands,
      minDays: minDays, maxDays: maxDays)
  }
}

/// A market's zones and ways to ship.
struct ShippingPlan {
  /// Whether a method is on offer, and if not, why.
  enum Verdict: Equatable { case offered, otherZone, elsewhere, tooLight, tooHeavy }

  let rules: [ShippingRule]
  let zones: [ShippingZone]
  let unit: WeightUnit
  private let ruleAreas: [Area]
  private let zoneAreas: [Area]

  init(_ rules: [ShippingRule], zones: [ShippingZone], unit: WeightUnit?) {
    (self.rules, self.zones, self.unit) = (rules, zones, unit ?? .kilogram)
    ruleAreas = rules.map { Area($0.zone) }
    zoneAreas = zones.map { Area(countries: $0.countries, regions: $0.regions, postcodes: $0.postcodes) }
  }

  /// The narrowest that hold a place.
  func zones(of place: Place) -> [ShippingZone] {
    let holding = zip(zones, zoneAreas).filter { $1.miss(of: place) == nil }.map { ($0, $1.breadth(at: place)) }
    let least: Int? = holding.map(\.1).min()
    return holding.filter { $0.1 == least }.map(\.0)
  }

  /// The regions that zones name in a country, if any do.
  func regions(in country: Country) -> Set<String>? {
    let named: [Set<String>] = zip(zones, zoneAreas).compactMap { $0.countries.contains(country) ? $1.regions : nil }
    return named.isEmpty ? nil : Set(named.joined())
  }

  func verdicts(at place: Place, grams: Int) -> [(rule: ShippingRule, verdict: Verdict)] {
    let own: [String] = zones.isEmpty ? [] : zones(of: place).map(\.id)
    return zip(rules, ruleAreas).map { rule, area in
      // One with no zone would otherwise undercut every zone that costs more.
      guard rule.zoneID.map(own.contains) ?? own.isEmpty else { return (rule, .otherZone) }
      if area.miss(of: place) != nil { return (rule, .elsewhere) }
      if grams < rule.minGrams ?? 0 { return (rule, .tooLight) }
      return (rule, rule.maxGrams.map { isOver(grams, $0) } == true ? .tooHeavy : .offered)
    }
  }

  /// Before `freeFrom` and promotions.
  func price(of rule: ShippingRule, grams: Int, goods: Money) -> Money {
    rule.weightBands?.last { isOver(grams, $0.aboveGrams) }?.price ?? rule.priceBands?.last { goods >= $0.from }?.price
      ?? rule.price
  }

  /// What is wrong with a parcel that no method takes, if some method does go to its place.
  func complaint(aboutWeight grams: Int, among verdicts: [(rule: ShippingRule, verdict: Verdict)]) -> String? {
    let weight: String = unit.format(grams: grams)
    if verdicts.contains(where: { $0.verdict == .tooLight }) {
      return say("weigh \(weight), and no way to ship to this address takes that weight")
    }
    return verdicts.filter { $0.verdict == .tooHeavy }.compactMap(\.rule.maxGrams).max().map {
      say("weigh \(weight), and the most weight that can be sent to this address is \(unit.format(grams: $0))")
    }
  }

  /// A pound is not a whole number of grams, so two of 454 must still count as two pounds.
  private func isOver(_ grams: Int, _ limit: Int) -> Bool {
    grams > limit + (unit == .pound || unit == .ounce ? (limit + 999) / 1000 : 0)
  }
}

extension ShippingPlan {
  init(_ request: PutMarket) throws(PricingError) {
    let zones: [ShippingZone] = request.zones ?? []
    for (index, zone) in zones.enumerated() {
      try Self.require(!zones[..<index].contains { $0.id == zone.id }, "zones[\(index)].id", say("is used twice"))
      for region in zone.regions ?? [] {
        try Self.require(
          zone.countries.contains { $0.regions.isEmpty || $0.region(named: region) != nil }, "zones[\(index)].regions",
          say("has \(region.quoted), which is no state or province of the zone's countries"))
      }
    }
    var (rules, ids): ([ShippingRule], Set<String>) = ([], [])
    for (index, method) in request.shippingMethods.enumerated() {
      let field: String = "shippingMethods[\(index)]"
      let weights = (method.weightBands ?? []).sorted { $0.aboveGrams < $1.aboveGrams }
      let prices = (method.priceBands ?? []).sorted { $0.from < $1.from }
      let most: Int = method.maxGrams ?? .max
      try Self.require(ids.insert(method.id).inserted, "\(field).id", say("is used twice"))
      try Self.require(method.minGrams ?? 0 <= most, "\(field).maxGrams", say("is less than minGrams"))
      try Self.require(
        method.minDays ?? 0 <= method.maxDays ?? .max, "\(field).maxDays", say("is less than the fewest days"))
      try Self.require(
        method.zone.map { id in zones.contains { $0.id == id } } ?? true, "\(field).zone",
        say("is not one of the market's zones"))
      try Self.require(
        weights.isEmpty || prices.isEmpty, "\(field).priceBands", say("cannot be combined with bands by weight"))
      try Self.require(
        Set(weights.map(\.aboveGrams)).count == weights.count, "\(field).weightBands", say("name one weight twice"))
      try Self.require(
        Set(prices.map(\.from)).count == prices.count, "\(field).priceBands", say("name one amount twice"))
      try Self.require(
        weights.allSatisfy { $0.aboveGrams < most }, "\(field).maxGrams", say("must be more than every band's weight"))
      rules.append(
        ShippingRule(
          id: method.id, name: method.name, zone: Zone(countries: method.countries, postcodes: method.postcodes),
          price: method.price, freeFrom: method.freeFrom, minGrams: method.minGrams, maxGrams: method.maxGrams,
          zoneID: method.zone, weightBands: weights.isEmpty ? nil : weights, priceBands: prices.isEmpty ? nil : prices,
          minDays: method.minDays, maxDays: method.maxDays))
    }
    self.init(rules, zones: zones, unit: request.weightUnit)
  }

  private static func require(_ holds: Bool, _ field: String, _ reason: @autoclosure () -> String) throws(PricingError)
  {
    guard holds else { throw .badSetting(field: field, reason: reason()) }
  }
}
