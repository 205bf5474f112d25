import Models

/// What an agent's request says beside its items. Only known fields are kept, and they are given back as they came.
struct Wishes: Codable, Equatable, Sendable {
  static let mostDestinations: Int = 10
  private static let addressFields: [String] = [
    "id", "first_name", "last_name", "street_address", "extended_address", "address_locality", "address_region",
    "address_country", "postal_code", "phone_number",
  ]

  var buyer: [String: String] = [:]
  var context: [String: String] = [:]
  var destinations: [[String: String]] = []
  var selectedDestination: String?
  /// The agent's own names for the way of delivery and its one group, and for its lines by their variants.
  var methodID: String?
  var groupID: String?
  var lineIDs: [String: String] = [:]
  var option: String?
  var codes: [String] = []

  init() {}

  init(_ request: JSON) throws(UCPFailure) {
    buyer = try request.texts(["first_name", "last_name", "email", "phone_number"], of: "buyer")
    context = try request.texts(["address_country", "address_region", "postal_code", "currency"], of: "context")
    codes =
      try request["discounts"]?.list("codes", upTo: Limits.cartCodes).map { code throws(UCPFailure) in
        try code.asText("codes")
      } ?? []
    let methods: [JSON] = try request["fulfillment"]?.list("methods", upTo: Self.mostDestinations) ?? []
    guard let method = methods.first(where: { $0["type"]?.string ?? "shipping" == "shipping" }) else { return }
    for (index, destination) in try method.list("destinations", upTo: Self.mostDestinations).enumerated() {
      destinations.append(
        try (["it": destination] as JSON).texts(Self.addressFields, of: "it").merging(["id": "dest_\(index + 1)"]) {
          own, _ in own
        })
    }
    let group: JSON? = try method.list("groups", upTo: 100).first
    (methodID, groupID) = (try method.text("id"), try group?.text("id"))
    (selectedDestination, option) = (try method.text("selected_destination_id"), try group?.text("selected_option_id"))
  }

  /// The one that is selected, or else the only one.
  var destination: [String: String]? {
    selectedDestination.map { id in destinations.first { $0["id"] == id } }
      ?? (destinations.count == 1 ? destinations.first : nil)
  }

  var email: String? { buyer["email"].flatMap { $0.utf8.count <= 254 && TextFormat.email.accepts($0) ? $0 : nil } }

  /// Where the buyer is, as far as it is known.
  var place: Locality? {
    let source: [String: String] = destination ?? context
    return source["address_country"].flatMap(Self.country).map {
      Locality(
        country: $0, region: source["address_region"], postcode: source["postal_code"].map { String($0.prefix(32)) })
    }
  }

  /// The destination's fields that are needed and absent.
  var lacking: [String] {
    (["street_address", "address_locality"].filter { destination?[$0] == nil })
      + (place == nil ? ["address_country in two letters"] : [])
      + (name == nil ? ["last_name"] : [])
  }

  var address: Address? {
    guard let destination, let place, let name, let street = destination["street_address"],
      let city = destination["address_locality"]
    else { return nil }
    return Address(
      name: name, line1: street, line2: destination["extended_address"], city: city, region: place.region,
      postcode: place.postcode,
      country: place.country,
      phone: (destination["phone_number"] ?? buyer["phone_number"]).map { String($0.prefix(64)) })
  }

  private var name: String? {
    [destination ?? [:], buyer].lazy.compactMap {
      [$0["first_name"], $0["last_name"]].compactMap(\.self).joined(separator: " ").unlessBlank
    }
    .first.map { String($0.unicodeScalars.prefix(255)) }
  }

  /// The protocol allows a name in place of the code.
  static func country(_ text: String) -> Country? {
    let key: String = text.uppercased()
    return Country.known.first { $0.rawValue == key }
      ?? (key == "USA" ? "US" : Country.known.first { $0.shownName.uppercased() == key })
  }
}
