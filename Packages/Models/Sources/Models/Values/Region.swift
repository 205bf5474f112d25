import Foundation

/// A state or province.
public struct Region: Codable, Equatable, Sendable {
  /// Such as `NY`.
  public var code: String
  public var name: String

  public init(code: String, name: String) {
    self.code = code
    self.name = name
  }
}

extension Country {
  /// Its states or provinces, by name, if its addresses need one.
  public var regions: [Region] { Self.regions[self]?.all ?? [] }

  /// The region with this code or name, whatever its case, accents and punctuation.
  public func region(named text: String) -> Region? { Self.regions[self]?.byKey[text.placeKey] }

  private static let regions: [Country: (all: [Region], byKey: [String: Region])] = regionTable.reduce(into: [:]) {
    tables, table in
    var (all, byKey): ([Region], [String: Region]) = ([], [:])
    for entry in table.value.split(separator: ",").map({ String($0).trimmed }) {
      let code: String = String(entry.prefix { $0 != " " })
      let names: [String] = entry.dropFirst(code.count + 1).split(separator: "/").map(String.init)
      let region: Region = Region(code: code, name: names.first ?? code)
      all.append(region)
      for name in names + [code, table.key.rawValue + code] { byKey[name.placeKey] = region }
    }
    tables[table.key] = (all.sorted { $0.name.placeKey < $1.name.placeKey }, byKey)
  }

  /// Other names and codes follow a slash.
  private static let regionTable: [Country: String] = [
    "US": """
    AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,
    DC District of Columbia/Washington DC, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana,
    IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan,
    MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey,
    NM New Mexico, NY New York/New York State, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon,
    PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont,
    VA Virginia, WA Washington/Washington State, WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa, GU Guam,
    MP Northern Mariana Islands, PR Puerto Rico, VI Virgin Islands, AA Armed Forces Americas, AE Armed Forces Europe,
    AP Armed Forces Pacific, FM Micronesia, MH Marshall Islands, PW Palau
    """,
    "CA": """
    AB Alberta, BC British Columbia/Colombie-Britannique, MB Manitoba, NB New Brunswick/Nouveau-Brunswick,
    NL Newfoundland and Labrador/Newfoundland/Terre-Neuve-et-Labrador, NS Nova Scotia/Nouvelle-Écosse,
    NT Northwest Territories/Territoires du Nord-Ouest, NU Nunavut, ON Ontario,
    PE Prince Edward Island/PEI/Île-du-Prince-Édouard, QC Quebec/PQ, SK Saskatchewan, YT Yukon
    """,
    "AU": """
    ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland, SA South Australia,
    TAS Tasmania, VIC Victoria, WA Western Australia
    """,
    "BR": """
    AC Acre, AL Alagoas, AP Amapá, AM Amazonas, BA Bahia, CE Ceará, DF Distrito Federal, ES Espírito Santo, GO Goiás,
    MA Maranhão, MT Mato Grosso, MS Mato Grosso do Sul, MG Minas Gerais, PA Pará, PB Paraíba, PR Paraná, PE Pernambuco,
    PI Piauí, RJ Rio de Janeiro, RN Rio Grande do Norte, RS Rio Grande do Sul, RO Rondônia, RR Roraima,
    SC Santa Catarina, SP São Paulo, SE Sergipe, TO Tocantins
    """,
    "IN": """
    AN Andaman and Nicobar Islands, AP Andhra Pradesh, AR Arunachal Pradesh, AS Assam, BR Bihar, CH Chandigarh,
    CG Chhattisgarh/CT, DH Dadra and Nagar Haveli and Daman and Diu/DN/DD, DL Delhi/New Delhi, GA Goa, GJ Gujarat,
    HR Haryana, HP Himachal Pradesh, JK Jammu and Kashmir, JH Jharkhand, KA Karnataka, KL Kerala, LA Ladakh,
    LD Lakshadweep, MP Madhya Pradesh, MH Maharashtra, MN Manipur, ML Meghalaya, MZ Mizoram, NL Nagaland,
    OD Odisha/OR/Orissa, PY Puducherry/Pondicherry, PB Punjab, RJ Rajasthan, SK Sikkim, TN Tamil Nadu, TS Telangana/TG,
    TR Tripura, UP Uttar Pradesh, UK Uttarakhand/UT, WB West Bengal
    """,
  ]
}

extension String {
  /// A place's name or code as it is compared: its letters and digits, in capitals and without accents.
  public var placeKey: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else {
      return String(decoding: utf8.filter { $0.isASCIILetter || $0.isASCIIDigit }, as: UTF8.self).uppercased()
    }
    let scalars = decomposedStringWithCompatibilityMapping.uppercased().unicodeScalars
    return String(scalars.filter { $0.properties.isAlphabetic || $0.properties.numericType != nil })
  }
}
