/// Where a parcel or a bill goes.
public struct Address: FieldsDescribed, PlainCodable, Equatable {
  public static let fields: [Field] = [
    Field("name", "Who receives it.", .length(1...255)),
    Field("line1", "Street and number.", .length(1...255)),
    Field("line2", "Flat, floor or company."),
    Field("city", "Town or city.", .length(1...255)),
    Field("region", "State or province, such as CA."),
    Field("postcode", "Postal code.", .length(0...32)),
    Field("country", "Two capital letters, such as DE."),
    Field("phone", "For the carrier.", .length(0...64)),
  ]

  public var name: String
  public var line1: String
  public var line2: String?
  public var city: String
  public var region: String?
  public var postcode: String?
  public var country: Country
  public var phone: String?

  public init(
    name: String, line1: String, line2: String? = nil, city: String, region: String? = nil, postcode: String? = nil,
    country: Country, phone: String? = nil
  ) {
    self.name = name
    self.line1 = line1
    self.line2 = line2
    self.city = city
    self.region = region
    self.postcode = postcode
    self.country = country
    self.phone = phone
  }
}
