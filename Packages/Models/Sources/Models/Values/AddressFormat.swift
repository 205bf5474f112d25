/// What a form must ask for an address in one country.
public struct AddressFormat: Codable, Equatable, Sendable {
  /// One part that not every country has.
  public struct Part: Codable, Equatable, Sendable {
    /// The country's word for it, in English, such as `ZIP code`.
    public var label: String
    public var required: Bool
    public var example: String?

    public init(label: String, required: Bool, example: String? = nil) {
      self.label = label
      self.required = required
      self.example = example
    }
  }

  public var country: Country
  /// Which of `city`, `region` and `postcode` to ask for, in order.
  public var order: [String]
  public var region: Part?
  public var postcode: Part?
  /// The regions to choose from; where there are none, any text will do.
  public var regions: [Region]

  public init(country: Country, order: [String], region: Part? = nil, postcode: Part? = nil, regions: [Region] = []) {
    self.country = country
    self.order = order
    self.region = region
    self.postcode = postcode
    self.regions = regions
  }
}
