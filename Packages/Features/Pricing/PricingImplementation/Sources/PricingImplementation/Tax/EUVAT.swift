import Models
import PricingInterface

/// The VAT rates of the European Union, for the classes `standard` and `reduced`.
enum EUVAT {
  private static let asOf: String = "2026-01-01"
  /// Most members have several reduced rates. This is the one that most of their reduced goods bear.
  private static let members: [Country: (standard: String, reduced: String)] = [
    "AT": ("20", "10"), "BE": ("21", "6"), "BG": ("20", "9"), "CY": ("19", "5"), "CZ": ("21", "12"), "DE": ("19", "7"),
    "DK": ("25", "25"), "EE": ("24", "9"), "ES": ("21", "10"), "FI": ("25.5", "13.5"), "FR": ("20", "5.5"),
    "GR": ("24", "13"), "HR": ("25", "13"), "HU": ("27", "18"), "IE": ("23", "13.5"), "IT": ("22", "10"),
    "LT": ("21", "12"), "LU": ("17", "8"), "LV": ("21", "12"), "MT": ("18", "5"), "NL": ("21", "9"), "PL": ("23", "8"),
    "PT": ("23", "6"), "RO": ("21", "11"), "SE": ("25", "12"), "SI": ("22", "9.5"), "SK": ("23", "19"),
  ]
  /// Heligoland and Büsingen; the Canaries, Ceuta and Melilla; Åland; overseas France; Athos; Campione and Livigno.
  private static let outside: KeyValuePairs<Country, [String]> = [
    "DE": ["27498", "78266"], "ES": ["35*", "38*", "51*", "52*"], "FI": ["22*"], "FR": ["97*", "984...989"],
    "GR": ["63086"], "IT": ["22061", "23041"],
  ]

  /// In place of those that an earlier click added. Where the merchant has set a rate, that one stays.
  static func adding(to rates: [TaxRate], asIn home: Country?) throws(PricingError) -> [TaxRate] {
    if let home, members[home] == nil { throw .badSetting(field: "homeCountry", reason: say("is not in the EU")) }
    var added: [TaxRate] = []
    func add(_ percents: (String, String)?, in country: Country, postcodes: [String]? = nil) {
      for (taxClass, text) in [("standard", percents?.0), ("reduced", percents?.1)] {
        guard let percent = text.flatMap(Percent.init) else { continue }
        added.append(
          TaxRate(
            name: "VAT", country: country, postcodes: postcodes, taxClass: taxClass, percent: percent, onShipping: true,
            exclusive: postcodes == nil ? nil : true, asOf: asOf))
      }
    }
    for country in Country.europeanUnion { add(members[home ?? country], in: country) }
    // For VAT, Monaco is in France. Madeira and the Azores have rates of their own.
    add(members[home ?? "FR"], in: "MC")
    if home == nil || home == "PT" {
      add(("22", "4"), in: "PT", postcodes: ["9000...9499"])
      add(("16", "4"), in: "PT", postcodes: ["9500...9999"])
    }
    for (country, postcodes) in outside { add(("0", "0"), in: country, postcodes: postcodes) }
    let own: [TaxRate] = rates.filter { $0.asOf == nil }
    return own
      + added.filter { rate in
        !own.contains {
          ($0.country, $0.region, $0.postcodes, $0.taxClass?.taxClassKey) == (
            rate.country, nil, rate.postcodes, rate.taxClass
          )
        }
      }
  }
}
