import Models
import PricingInterface

/// A tax rate as it is stored.
struct TaxRule: Codable, Equatable {
  let name: String
  /// It has one country.
  var zone: Zone
  let taxClass: String
  var percent: Percent
  var onShipping: Bool
  var isExclusive: Bool?
  var exemptBelow: Money?
  var asOf: String?

  var country: Country { zone.countries?.first ?? .restOfTheWorld }

  /// What it is filed under: an address has one of these among its ``Place/rateKeys(withPostcodes:)``, if it matches.
  var keys: [String] {
    let places: [String] =
      if let patterns = zone.postcodes {
        patterns.flatMap { Postcode.keys(ofPattern: $0, isBritish: country.hasBritishPostcodes) }
      } else { [zone.region.map { "=" + country.key(ofRegion: $0) } ?? ""] }
    return Set(places).sorted().map { country.rawValue + $0 }
  }

  /// The rest of the match, for a rule that was found by its key.
  func hasRegion(of place: Place) -> Bool {
    zone.region.map { place.regionKeys.contains(country.key(ofRegion: $0)) } ?? true
  }

  var reply: TaxRate {
    TaxRate(
      name: name, country: country, region: zone.region, postcodes: zone.postcodes, taxClass: taxClass,
      percent: percent,
      onShipping: onShipping, exclusive: isExclusive, exemptBelow: exemptBelow, asOf: asOf)
  }
}

extension TaxRule {
  init(_ rate: TaxRate) {
    self.init(
      name: rate.name, zone: Zone(countries: [rate.country], region: rate.region, postcodes: rate.postcodes),
      taxClass: rate.taxClass ?? "standard", percent: rate.percent, onShipping: rate.onShipping ?? false,
      isExclusive: rate.exclusive == true ? true : nil, exemptBelow: rate.exemptBelow, asOf: rate.asOf)
  }
}

/// A rate from a file. Of those of one class and priority that match, only the narrowest applies.
struct ImportedRate: Codable, Equatable {
  var rule: TaxRule
  /// As keys. Beside postcodes they only decide between rates that are otherwise alike, since buyers spell them freely.
  var cities: [String]?
  var priority: Int = 1
  /// Whether it is also on the taxes of lower priority.
  var isCompound: Bool = false

  /// A whole postcode says where a buyer is more surely than the state that they typed.
  var isOfAnyRegion: Bool {
    rule.zone.postcodes?.first.map { Postcode($0, in: rule.country)?.fitsItsCountry == true && !$0.hasSuffix("*") }
      ?? false
  }

  var keys: [String] {
    guard let cities, rule.zone.postcodes == nil else { return rule.keys }
    return Set(cities).sorted().map { "\(rule.country)@\($0)" }
  }
}

extension Place {
  /// The narrowest first.
  func rateKeys(withPostcodes: Bool) -> [String] {
    let narrow: [String] = withPostcodes ? (postcode?.patternKeys ?? []) + (city.map { ["@" + $0.placeKey] } ?? []) : []
    let places: [String] = narrow + regionKeys.map { "=" + $0 } + [""]
    return countryNames.flatMap { country in places.map { country.rawValue + $0 } }
  }
}
