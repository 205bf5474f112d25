import Models

extension Address {
  /// The address with its state or province as the code that tax rates name. A typed name would match no rate.
  ///
  /// - Throws: A problem with `field`'s region, if the country taxes by region and this is none of them.
  public func withRegionCode(at field: String) throws(Problem) -> Address {
    guard let regions = Self.regions[country] else { return self }
    let typed = (region ?? "").lowercased().replacing("é", with: "e").filter(\.isLetter)
    let match = regions.split(separator: ",").map { String($0).trimmed }.first { entry in
      typed == entry.prefix(2).lowercased() || typed == entry.dropFirst(2).lowercased().filter(\.isLetter)
    }
    guard let match else {
      throw Problem(
        .invalid, field: "\(field).region", say("must be a state or province, such as \(regions.prefix(2))"))
    }
    var address = self
    address.region = String(match.prefix(2))
    return address
  }

  private static let regions: [Country: String] = [
    "US": """
    NY New York, AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut,
    DE Delaware, DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana,
    IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan,
    MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey,
    NM New Mexico, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania,
    RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia,
    WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa, GU Guam,
    MP Northern Mariana Islands, PR Puerto Rico, VI Virgin Islands, AA Armed Forces Americas,
    AE Armed Forces Europe, AP Armed Forces Pacific
    """,
    "CA": """
    ON Ontario, AB Alberta, BC British Columbia, MB Manitoba, NB New Brunswick, NL Newfoundland and Labrador,
    NS Nova Scotia, NT Northwest Territories, NU Nunavut, PE Prince Edward Island, QC Quebec, SK Saskatchewan,
    YT Yukon
    """,
  ]
}
