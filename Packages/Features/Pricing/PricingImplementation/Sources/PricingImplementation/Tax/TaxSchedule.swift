import Models
import PricingInterface

/// A market's tax rates, filed by place, so that those for other places cost a basket nothing.
struct TaxSchedule {
  /// A rate that matches an address, and what became of it.
  struct Verdict {
    enum Outcome { case applies, yieldsToExclusive, yieldsToImported, yieldsToCountry }

    var rule: TaxRule
    let taxClass: String
    var isImported: Bool = false
    var outcome: Outcome = .applies
  }

  let rules: [TaxRule]
  let tables: [TaxTable]
  private var byKey: [String: [Int]] = [:]
  /// The classes for which each country has a rate that is not an exception.
  private(set) var classes: [Country: Set<String>] = [:]
  private(set) var regions: [Country: Set<String>] = [:]
  private(set) var postalCountries: Set<Country> = []
  /// Classes that are exempt below a price somewhere. They are ordinary goods wherever they have no rate.
  private(set) var ordinaryClasses: Set<String> = []

  init(_ rules: [TaxRule], tables: [TaxTable]) {
    (self.rules, self.tables) = (rules, tables)
    for (index, rule) in rules.enumerated() {
      for key in rule.keys { byKey[key, default: []].append(index) }
      let isException: Bool = rule.isExclusive == true && (rule.zone.region != nil || rule.zone.postcodes != nil)
      if !isException { classes[rule.country, default: []].insert(rule.taxClass.taxClassKey) }
      if let region = rule.zone.region { regions[rule.country, default: []].insert(rule.country.key(ofRegion: region)) }
      if rule.zone.postcodes != nil { postalCountries.insert(rule.country) }
      if rule.exemptBelow != nil { ordinaryClasses.insert(rule.taxClass.taxClassKey) }
    }
    for table in tables {
      classes[table.country, default: []].insert(table.taxClass)
      if let region = table.region { regions[table.country, default: []].insert(region) }
      if table.exemptBelow != nil { ordinaryClasses.insert(table.taxClass) }
    }
  }

  var isEmpty: Bool { rules.isEmpty && tables.isEmpty }

  /// The market's own rates in its order, and then those that ``chosen(among:at:)`` gave.
  func verdicts(at place: Place, imported: [TaxRule]) -> [Verdict] {
    guard !isEmpty else { return [] }
    let names: [Country] = place.countryNames
    let keys: [String] = place.rateKeys(withPostcodes: !postalCountries.isDisjoint(with: names))
    let own: [TaxRule] = Set(keys.flatMap { byKey[$0] ?? [] }).sorted().map { rules[$0] }.filter {
      $0.hasRegion(of: place)
    }
    var verdicts: [Verdict] = (own + imported).enumerated().map { index, rule in
      let taxClass: String = rule.taxClass.taxClassKey
      // A rate for one state takes the whole country out of the rest of the world, but not out of the EU.
      let isOutdone: Bool = names.prefix { $0 != rule.country }.contains { name in
        own.contains { $0.country == name && $0.isExclusive != true && $0.taxClass.taxClassKey == taxClass }
          || (rule.country == .restOfTheWorld && index < own.count && classes[name]?.contains(taxClass) == true)
      }
      return Verdict(
        rule: rule, taxClass: taxClass, isImported: index >= own.count,
        outcome: isOutdone ? .yieldsToCountry : .applies)
    }
    let standing: [Verdict] = verdicts.filter { $0.outcome == .applies }
    let exclusive: Set<String> = Set(standing.filter { $0.rule.isExclusive == true }.map(\.taxClass))
    let fromFiles: Set<String> = Set(standing.filter(\.isImported).map(\.taxClass))
    for (index, verdict) in verdicts.enumerated() where verdict.outcome == .applies && verdict.rule.isExclusive != true
    {
      if exclusive.contains(verdict.taxClass) {
        verdicts[index].outcome = .yieldsToExclusive
      } else if !verdict.isImported, fromFiles.contains(verdict.taxClass) {
        verdicts[index].outcome = .yieldsToImported
      }
    }
    return ordinaryClasses.isEmpty ? verdicts : shippingAsStandard(verdicts)
  }

  /// Whether shipping is taxed is a matter of the place, so ordinary goods follow its standard rates in that.
  private func shippingAsStandard(_ verdicts: [Verdict]) -> [Verdict] {
    let standard: [Verdict] = verdicts.filter { $0.taxClass == "standard" && $0.outcome == .applies }
    guard !standard.isEmpty else { return verdicts }
    let isOnShipping: Bool = standard.contains(where: \.rule.onShipping)
    return verdicts.map { verdict in
      var verdict: Verdict = verdict
      if verdict.taxClass != "standard", ordinaryClasses.contains(verdict.taxClass) {
        verdict.rule.onShipping = isOnShipping
      }
      return verdict
    }
  }

  /// The classes that bear the standard rates at an address with these verdicts.
  func standardClasses(beside verdicts: [Verdict]) -> Set<String> {
    ordinaryClasses.isEmpty
      ? [] : ordinaryClasses.subtracting(verdicts.filter { $0.outcome == .applies }.map(\.taxClass))
  }

  /// What an address must add before its tax is known.
  func missingPart(of place: Place) -> String? {
    guard let country = place.country else { return nil }
    if let known = regions[country], place.lacksRegion(among: known) { return "region" }
    guard place.postcode?.fitsItsCountry != true, PostcodeShape.of(country) != nil else { return nil }
    let hasTable: Bool = tables.contains {
      $0.country == country && $0.rates > 1 && $0.region.map(place.regionKeys.contains) ?? true
    }
    let hasRule: Bool =
      postalCountries.contains(country)
      && rules.contains {
        $0.country == country && $0.zone.postcodes != nil && $0.isExclusive != true && $0.hasRegion(of: place)
      }
    return hasTable || hasRule ? "postcode" : nil
  }

  /// One rate of each class and priority, from those under an address's keys, the narrowest first.
  static func chosen(among candidates: [ImportedRate], at place: Place) -> [TaxRule] {
    let matching: [ImportedRate] = candidates.filter { $0.isOfAnyRegion || $0.rule.hasRegion(of: place) }
    let city: String? = place.city?.placeKey
    var (chosen, earlier): ([TaxRule], [String: Int]) = ([], [:])
    let groups = Dictionary(grouping: matching) { "\($0.priority) \($0.rule.taxClass)" }.values.map { group in
      group.first { $0.cities?.contains(city ?? "") == true && $0.rule.zone.postcodes == group[0].rule.zone.postcodes }
        ?? group[0]
    }
    for rate in groups.sorted(by: {
      ($0.isCompound ? 1 : 0, $0.priority, $0.rule.taxClass) < ($1.isCompound ? 1 : 0, $1.priority, $1.rule.taxClass)
    }) {
      var rule: TaxRule = rate.rule
      if rate.isCompound {
        let factor: Int = Percent.whole + earlier[rule.taxClass, default: 0]
        let millionths: Int = Exact.rounded(
          Int128(rule.percent.millionths) * Int128(factor), over: Int128(Percent.whole))
        rule.percent = Percent(millionths: min(millionths, Percent.whole)) ?? rule.percent
      }
      earlier[rule.taxClass, default: 0] += rule.percent.millionths
      chosen.append(rule)
    }
    return chosen
  }
}
