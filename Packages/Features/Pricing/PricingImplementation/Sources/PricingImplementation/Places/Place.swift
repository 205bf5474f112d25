import Models
import PricingInterface

/// Where a basket is going, as far as that is known. Every rule sees an address through this.
struct Place: Equatable {
  let country: Country?
  let postcode: Postcode?
  let city: String?
  private let typedRegion: String?
  /// From the region's code or name, or else from the postcode.
  let regionCode: String?

  init(country: Country?, region: String? = nil, postcode: String? = nil, city: String? = nil) {
    let postcode: Postcode? = country.flatMap { country in postcode.flatMap { Postcode($0, in: country) } }
    (self.country, self.postcode, self.city) = (country, postcode, city)
    typedRegion = region.flatMap { $0.placeKey.isEmpty ? nil : $0.trimmed }
    regionCode = country.flatMap { region.flatMap($0.region(named:))?.code ?? postcode?.region(in: $0) }
  }

  init(_ locality: Locality, city: String? = nil) {
    self.init(country: locality.country, region: locality.region, postcode: locality.postcode, city: city)
  }

  /// A rule may name a region that no table knows, so what was typed counts too.
  var regionKeys: [String] { [regionCode, typedRegion?.placeKey].compactMap(\.self) }

  var region: String? { regionCode ?? typedRegion }

  var destination: BasketDestination? {
    country.map { BasketDestination(country: $0, region: region, postcode: postcode?.text) }
  }

  /// What rules call its country, the narrowest first.
  var countryNames: [Country] {
    country.map { [$0] + ($0.isInEU ? [.eu] : []) + [.restOfTheWorld] } ?? []
  }

  /// Whether it names none of its country's regions, nor any of these.
  func lacksRegion(among known: Set<String>) -> Bool {
    regionCode == nil && country?.regions.isEmpty == false && known.isDisjoint(with: regionKeys)
  }
}

extension Country {
  private static let members: Set<Country> = Set(europeanUnion)

  var isInEU: Bool { Self.members.contains(self) }
  var hasBritishPostcodes: Bool { PostcodeShape.of(self)?.isBritish == true }

  /// What a rule's region is compared by.
  func key(ofRegion text: String) -> String { region(named: text)?.code ?? text.placeKey }
}
