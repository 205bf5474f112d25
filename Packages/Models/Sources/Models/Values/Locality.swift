/// The part of an address that tax and shipping depend on.
public struct Locality: FieldsDescribed, PlainCodable, Equatable {
  public static let fields: [Field] = [
    Field("country", "Two capital letters, such as DE."), Field("region", "State or province, by code or name."),
    Field("postcode", "Postal code.", .length(0...32)),
  ]

  public var country: Country
  public var region: String?
  public var postcode: String?

  public init(country: Country, region: String? = nil, postcode: String? = nil) {
    self.country = country
    self.region = region
    self.postcode = postcode
  }
}

extension Address {
  public var locality: Locality { Locality(country: country, region: region, postcode: postcode) }

  /// The lines between the name and the country, in the order of the country's post.
  public var postalLines: [String] {
    let town: [[String?]] =
      switch country.postcodePosition {
      case .beforeCity: [[postcode, city, region]]
      case .afterRegion: [[city, region, postcode]]
      case .onItsOwnLine: [[city], [region], [postcode]]
      }
    return ([[line1], [line2]] + town).map { $0.compactMap(\.self).joined(separator: " ").trimmed }
      .filter { !$0.isEmpty }
  }
}

extension Country {
  /// Where a country's post wants the postcode.
  public enum PostcodePosition: Sendable { case beforeCity, afterRegion, onItsOwnLine }

  private static let postcodeFirst: Set<Country> = Set(
    list("AD AL AR AX BA CH FO GL IL IS LI MA MC MD ME MK MX MY NO RS SM TN TR VA") + europeanUnion)
  private static let postcodeAlone: Set<Country> = Set(list("GB GG GI IE IM JE ZA"))

  /// The members of the European Union.
  public static let europeanUnion: [Country] = list(
    "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK")

  public var postcodePosition: PostcodePosition {
    Self.postcodeAlone.contains(self) ? .onItsOwnLine : Self.postcodeFirst.contains(self) ? .beforeCity : .afterRegion
  }

  private static func list(_ codes: String) -> [Country] {
    codes.split(separator: " ").map { Country(rawValue: String($0)) }
  }
}
