import Models
import PricingInterface

/// The places that a tax rate or a shipping method is for, as they are stored. An absent condition holds everywhere.
struct Zone: Codable, Equatable {
  var countries: [Country]?
  var region: String?
  var postcodes: [String]?
}

/// Some places, ready to be compared with an address.
struct Area {
  /// Why a place is outside.
  enum Miss { case country, region, postcode }

  private let countries: Set<Country>?
  let regions: Set<String>?
  private let postcodes: (plain: Set<String>, british: Set<String>)?

  init(countries: [Country]?, regions: [String]? = nil, postcodes: [String]?) {
    func keys(_ patterns: [String], isBritish: Bool) -> Set<String> {
      let isNeeded = countries?.contains { $0 == .restOfTheWorld || $0.hasBritishPostcodes == isBritish } ?? true
      return isNeeded ? Set(patterns.flatMap { Postcode.keys(ofPattern: $0, isBritish: isBritish) }) : []
    }
    self.countries = countries.map(Set.init)
    self.regions = regions.map { regions in
      Set((countries ?? []).flatMap { country in regions.map(country.key(ofRegion:)) })
    }
    self.postcodes = postcodes.map { (keys($0, isBritish: false), keys($0, isBritish: true)) }
  }

  init(_ zone: Zone) {
    self.init(countries: zone.countries, regions: zone.region.map { [$0] }, postcodes: zone.postcodes)
  }

  func miss(of place: Place) -> Miss? {
    if let countries, countries.isDisjoint(with: place.countryNames) { return .country }
    if let regions, regions.isDisjoint(with: place.regionKeys) { return .region }
    guard let postcodes else { return nil }
    let keys: Set<String> = place.country?.hasBritishPostcodes == true ? postcodes.british : postcodes.plain
    return keys.isDisjoint(with: place.postcode?.patternKeys ?? []) ? .postcode : nil
  }

  /// Of two areas that hold a place, the one with the lower figure says more closely where it is.
  func breadth(at place: Place) -> Int {
    if postcodes != nil { return 0 }
    return regions != nil ? 1 : 2 + (place.countryNames.firstIndex { countries?.contains($0) == true } ?? 3)
  }
}
