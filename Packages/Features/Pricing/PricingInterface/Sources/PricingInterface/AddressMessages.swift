import Models

/// Says what a form must ask for.
public struct GetAddressFormat: Query {
  public static let declaration: Declaration<AddressFormat> = .init(
    "address.getFormat", "Shows which parts a country's addresses have, in its order and words.", access: .anyone,
    route: Route(.get, "/v1/address-formats/{country}"))
  public static let fields: [Field] = [Field("country", "Two capital letters, such as DE.")]

  public var country: Country

  public init(country: Country) {
    self.country = country
  }
}

/// Checks what a shopper has typed, before it goes into a checkout.
public struct CheckAddress: Query {
  public static let declaration: Declaration<Locality> = .init(
    "address.check", "Refuses a region or postcode that its country would not take, and writes both as it does.",
    access: .anyone, route: Route(.post, "/v1/address-checks"))
  public static let fields: [Field] = Locality.fields

  public var country: Country
  public var region: String?
  public var postcode: String?

  public init(country: Country, region: String? = nil, postcode: String? = nil) {
    self.country = country
    self.region = region
    self.postcode = postcode
  }

  /// Checks a locality.
  public init(_ place: Locality) { self.init(country: place.country, region: place.region, postcode: place.postcode) }
}
