import Foundation
import Models
import PricingInterface

/// Finds what a market's settings leave out, or say to no effect.
struct MarketReview {
  let market: MarketRules
  /// Those of the products that are for sale.
  let taxClasses: [String]
  let sellsNothing: Bool
  /// A module's rules cannot be looked into, so no gap is reported where one might fill it.
  let outside: OutsideRules

  var warnings: [MarketWarning] {
    let all: [(MarketWarning.Topic, [String])] = [
      (.market, general), (.tax, outside.calculators.isEmpty ? taxGaps + idleRates : []),
      (.shipping, outside.raters.isEmpty ? shippingGaps : []),
    ]
    return all.flatMap { topic, details in
      details.map { MarketWarning(market: market.summary.id, topic: topic, detail: $0) }
    }
  }

  private var countries: [Country] { market.summary.countries ?? Country.known }

  private var general: [String] {
    let currency: Currency = market.summary.currency
    return [
      currency.successor.map { say("ISO 4217 has withdrawn \(currency). Its place has been taken by \($0).") },
      sellsNothing ? say("No product is for sale in \(currency), so shoppers are not offered this market.") : nil,
    ].compactMap(\.self)
  }

  private var taxGaps: [String] {
    guard !market.taxes.isEmpty else { return [say("There is no tax rate, so no tax is charged.")] }
    // Where nothing is shipped at all, what is sold needs no shipping.
    let reached: [Country] = countries.filter { !methods(to: $0).isEmpty || hasNarrowWay(to: $0) }
    let covered: [(country: Country, classes: Set<String>)] = (reached.isEmpty ? countries : reached).map { country in
      (country, Set(Place(country: country).countryNames.flatMap { market.taxes.classes[$0] ?? [] }))
    }
    let untaxed: [Country] = covered.filter(\.classes.isEmpty).map(\.country)
    var warnings: [String] =
      untaxed.isEmpty
      ? []
      : [
        say(
          "These are sold to and have no tax rate: \(Self.list(untaxed)). If that is right, add one of 0% for the rest of the world."
        )
      ]
    if market.taxes.ordinaryClasses.contains("standard") {
      warnings.append(
        say("A standard rate is exempt below a price, so no cheaper goods bear it. Give clothing a class of its own."))
    }
    let states: [StateReview] = covered.filter { market.taxes.regions[$0.country] != nil }.map {
      StateReview(of: $0.country, in: market.taxes)
    }
    for taxClass in taxClasses where taxClass.taxClassKey != "exempt" {
      warnings += states.flatMap { $0.warnings(about: taxClass) }
      guard !market.taxes.ordinaryClasses.contains(taxClass.taxClassKey) else { continue }
      let lacking: [Country] = covered.filter {
        !$0.classes.isEmpty && !$0.classes.contains(taxClass.taxClassKey) && !isUntaxed($0.country)
      }.map(
        \.country)
      guard !lacking.isEmpty else { continue }
      warnings.append(
        lacking.count + untaxed.count == covered.count
          ? say("No rate covers the tax class \(taxClass.quoted), so its products bear no tax.")
          : say("No rate covers the tax class \(taxClass.quoted) in \(Self.list(lacking))."))
    }
    return warnings
  }

  /// Whether all that it has is the rest of the world's 0%, beside which a class with no rate changes nothing.
  private func isUntaxed(_ country: Country) -> Bool {
    Place(country: country).countryNames.dropLast().allSatisfy { market.taxes.classes[$0] == nil }
      && market.taxes.rules.allSatisfy { $0.country != .restOfTheWorld || $0.percent.millionths == 0 }
  }

  private var idleRates: [String] {
    let rules: [TaxRule] = market.taxes.rules.filter { $0.isExclusive != true }
    let wide: [String: [TaxRule]] = Dictionary(
      grouping: rules.filter { $0.zone.region == nil && $0.zone.postcodes == nil }
    ) {
      "\($0.country) \($0.taxClass.taxClassKey)"
    }
    return market.taxes.rules.compactMap { rule in
      let (name, country): (String, Country) = ("\(rule.name) \(rule.percent)%", rule.country)
      let others: [TaxRule] = wide["\(country) \(rule.taxClass.taxClassKey)"] ?? []
      if let region = rule.zone.region, !country.regions.isEmpty, country.region(named: region) == nil {
        return say(
          "The rate \(name) is for \(region.quoted), which is no state or province of \(Self.list([country])).")
      }
      if let pattern = rule.zone.postcodes?.first(where: { !Postcode.canMatch($0, in: country) }) {
        return say("The rate \(name) is for \(pattern.quoted), which is no postcode of \(Self.list([country])).")
      }
      if rule.percent.millionths == 0, rule.isExclusive != true, others.contains(where: { $0.percent.millionths > 0 }) {
        return say(
          "The rate \(name) in \(Self.list([country])) changes nothing, since it is added to the others. Make it exclusive."
        )
      }
      return others.count > 1 && others.last == rule
        && others.dropLast().contains { $0.name == rule.name || country.isInEU }
        ? say("The rate \(name) is added to another for its class in \(Self.list([country])).") : nil
    }.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }

  private var shippingGaps: [String] {
    let plan: ShippingPlan = market.shipping
    guard !plan.rules.isEmpty else {
      return [say("There is no way to ship, so only what needs no shipping can be sold.")]
    }
    var warnings: [String] = []
    if market.summary.countries == nil,
      plan.rules.contains(where: { $0 == ShippingRule(id: $0.id, name: $0.name, price: 0) })
    {
      warnings.append(say("Shipping is free to every country in the world."))
    }
    let unreached: [Country] = (market.summary.countries ?? []).filter {
      methods(to: $0).isEmpty && !hasNarrowWay(to: $0)
    }
    if !unreached.isEmpty {
      warnings.append(say("These are sold to and have no way to ship: \(Self.list(unreached))."))
    }
    let byGap: [String?: [Country]] = Dictionary(grouping: countries) { gap(in: methods(to: $0)) }
    for (gap, countries) in byGap.compactMap({ gap, countries in gap.map { ($0, countries) } }).sorted(by: {
      $0.0 < $1.0
    }) {
      let zones: [[String]] = countries.map { plan.zones(of: Place(country: $0)).map(\.name) }
      let places: String =
        zones.contains([]) ? Self.list(countries) : Set(zones.joined()).sorted().joined(separator: ", ")
      warnings.append(say("No band takes a parcel of \(gap) to \(places)."))
    }
    for zone in plan.zones where zone.regions != nil || zone.postcodes != nil {
      if let gap = gap(in: plan.rules.filter { $0.zoneID == zone.id }) {
        warnings.append(say("No band takes a parcel of \(gap) to \(zone.name)."))
      }
      if let pattern = zone.postcodes?.first(where: { pattern in
        !zone.countries.contains { Postcode.canMatch(pattern, in: $0) }
      }) {
        warnings.append(say("The zone \(zone.name) has \(pattern.quoted), which is no postcode there."))
      }
    }
    return warnings
  }

  /// Those that go to all of a country, whatever the weight.
  private func methods(to country: Country) -> [ShippingRule] {
    market.shipping.verdicts(at: Place(country: country), grams: 0)
      .filter { $0.verdict != .otherZone && $0.verdict != .elsewhere }.map(\.rule)
  }

  /// Whether some method goes to a part of a country.
  private func hasNarrowWay(to country: Country) -> Bool {
    market.shipping.rules.contains { rule in
      let zone: ShippingZone? = rule.zoneID.flatMap { id in market.shipping.zones.first { $0.id == id } }
      return (zone?.regions ?? zone?.postcodes ?? rule.zone.postcodes) != nil
        && (zone?.countries ?? rule.zone.countries)?.contains(country) ?? true
    }
  }

  /// The first weights that none of these takes.
  private func gap(in rules: [ShippingRule]) -> String? {
    let unit: WeightUnit = market.shipping.unit
    var taken: Int = -1
    for rule in rules.sorted(by: { $0.minGrams ?? 0 < $1.minGrams ?? 0 }) {
      if let least = rule.minGrams, least > taken + 1 {
        return taken < 0
          ? say("less than \(unit.format(grams: least))")
          : say("between \(unit.format(grams: taken)) and \(unit.format(grams: least))")
      }
      guard let most = rule.maxGrams else { return nil }
      taken = max(taken, most)
    }
    return rules.isEmpty ? nil : say("more than \(unit.format(grams: taken))")
  }

  static func list(_ countries: [Country]) -> String {
    let names: [String] = countries.prefix(6).map {
      $0 == .restOfTheWorld
        ? say("the rest of the world")
        : Locale(identifier: "en").localizedString(forRegionCode: $0.rawValue) ?? $0.rawValue
    }
    let text: String = names.joined(separator: ", ")
    return countries.count > names.count ? say("\(text) and \(countries.count - names.count) more") : text
  }
}
