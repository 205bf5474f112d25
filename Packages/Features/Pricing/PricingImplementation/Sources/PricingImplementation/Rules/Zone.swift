import Models
import PricingInterface

/// Where a basket is going, as far as that is known.
struct Place: Equatable {
  var country: Country?
  var region: String?
  var postcode: String?

  var destination: BasketDestination? {
    country.map { BasketDestination(country: $0, region: region, postcode: postcode) }
  }
}

/// The places that a tax rate or a shipping method is for. An absent condition holds everywhere.
struct Zone: Codable, Equatable {
  var countries: [Country]?
  var region: String?
  var postcodes: [String]?

  func contains(_ place: Place) -> Bool {
    if let countries, place.country.map(countries.contains) != true { return false }
    if let region, place.region.map(Self.folded) != Self.folded(region) { return false }
    guard let postcodes else { return true }
    guard let postcode = place.postcode.map(Self.folded) else { return false }
    return postcodes.lazy.map(Self.folded).contains {
      $0.hasSuffix("*") ? postcode.hasPrefix($0.dropLast()) : postcode == $0
    }
  }

  private static func folded(_ text: String) -> String { text.uppercased().filter { !$0.isWhitespace } }
}

/// When a price list or a promotion is in force: from its start, until just before its end.
struct Period: Codable, Equatable {
  let startsAt: Timestamp?
  let endsAt: Timestamp?

  init(startsAt: Timestamp?, endsAt: Timestamp?) throws(PricingError) {
    if let startsAt, let endsAt, endsAt <= startsAt {
      throw .badSetting(field: "endsAt", reason: "must be after startsAt")
    }
    self.startsAt = startsAt
    self.endsAt = endsAt
  }
}
