import Models

extension Address {
  /// The address with its state or province as a code. `address.check` does this and more.
  ///
  /// - Throws: A problem with `field`'s region, if it is none of those of the US or Canada.
  public func withRegionCode(at field: String) throws(Problem) -> Address {
    guard country == "US" || country == "CA" else { return self }
    guard let match = region.flatMap(country.region(named:)) else {
      throw Problem(
        .invalid, field: "\(field).region", say("must be a state or province, such as \(country == "US" ? "NY" : "ON")")
      )
    }
    var address = self
    address.region = match.code
    return address
  }
}
