import CoreServicesInterface
import Models
import PricingInterface

/// Tells forms what a country's addresses need, and checks what was typed into them.
struct AddressService {
  private static let withoutPostcodes: Set<Substring> = Set(
    "AE AG AO AW BF BI BJ BO BS BW BZ CD CF CG CI CM DJ DM ER FJ GA GD GM GQ GY HK JM ML MO QA RW SB SC SL SR TD TG TO UG VU YE ZW"
      .split(separator: " "))
  private static let needingFreeRegion: Set<Country> = ["AE", "CN", "JP", "MX"]
  /// Whose post wants no region.
  private static let regionless: Set<Country> = Set(Country.europeanUnion + ["CH", "GB", "IS", "LI", "NO", "NZ", "SG"])
    .subtracting(["ES", "IE", "IT", "RO"])

  func format(_ request: GetAddressFormat, in transaction: any Transaction) throws -> AddressFormat {
    let (country, shape): (Country, PostcodeShape?) = (request.country, .of(request.country))
    let isRequired: Bool =
      Self.needingFreeRegion.contains(country) || (!country.regions.isEmpty && !Postcode.tellsRegion(in: country))
    let isAsked: Bool =
      try !Self.regionless.contains(country) || MarketTable(transaction).all().contains { $0.hasRegions(in: country) }
    let region = AddressFormat.Part(
      label: Self.regionLabel(in: country), required: isRequired, example: country.regions.first?.name)
    let postcode = AddressFormat.Part(
      label: Self.postcodeLabel(in: country), required: shape != nil && country != "IE", example: shape?.example)
    var format = AddressFormat(
      country: country, order: [], region: isAsked ? region : nil,
      postcode: Self.withoutPostcodes.contains(country.rawValue[...]) ? nil : postcode, regions: country.regions)
    let town: [String] = isAsked ? ["city", "region"] : ["city"]
    let code: [String] = format.postcode == nil ? [] : ["postcode"]
    format.order = country.postcodePosition == .beforeCity ? code + town : town + code
    return format
  }

  func check(_ request: CheckAddress, in transaction: any Transaction) throws -> Locality {
    let format: AddressFormat = try format(GetAddressFormat(country: request.country), in: transaction)
    let place: Place = Place(country: request.country, region: request.region, postcode: request.postcode)
    var errors: [Problem.FieldError] = []
    if let part = format.postcode, place.postcode?.fitsItsCountry ?? !part.required == false {
      let detail = place.postcode == nil ? say("is required") : say("must look like \(part.example ?? "")")
      errors.append(Problem.FieldError(field: "postcode", detail: detail))
    }
    // A missing state may come from the postcode, but a mistyped one is pointed out.
    let isTyped: Bool = request.region?.placeKey.isEmpty == false
    if let example = format.region?.example, isTyped, request.region.flatMap(request.country.region(named:)) == nil {
      errors.append(Problem.FieldError(field: "region", detail: say("must be a state or province, such as \(example)")))
    } else if place.region == nil, format.region?.required == true || (!format.regions.isEmpty && errors.isEmpty) {
      errors.append(Problem.FieldError(field: "region", detail: say("is required")))
    }
    guard errors.isEmpty else { throw Problem(.invalid, errors: errors) }
    return Locality(
      country: request.country, region: format.region == nil ? nil : place.region,
      postcode: format.postcode == nil ? nil : place.postcode?.text)
  }

  private static func regionLabel(in country: Country) -> String {
    switch country {
    case "US", "AU", "BR", "IN", "MX": say("State")
    case "CA", "CN", "ES", "IT", "ZA": say("Province")
    case "GB", "IE", "RO": say("County")
    case "JP": say("Prefecture")
    case "AE": say("Emirate")
    default: say("State or region")
    }
  }

  private static func postcodeLabel(in country: Country) -> String {
    switch country {
    case "US", "PR": say("ZIP code")
    case "CA": say("Postal code")
    case "IE": say("Eircode")
    case "IN": say("PIN code")
    default: say("Postcode")
    }
  }
}
