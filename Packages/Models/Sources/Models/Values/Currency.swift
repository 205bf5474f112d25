/// An ISO 4217 currency code, such as `USD`.
public struct Currency: TextValue {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let schema: Schema = .text(
    TextRule(
      format: TextFormat(
        "currency", expectation: "an ISO 4217 currency code, such as USD", example: "USD", pattern: "^[A-Z]{3}$"
      ) { Currency(rawValue: $0).isKnown }))

  /// Whether ISO 4217 lists the code with a minor unit. Metals and testing codes have none.
  public var isKnown: Bool { rawValue.utf8.allSatisfy(\.isASCIILetter) && Self.decimalsByCode[rawValue] != nil }

  /// The currency that took its place, if ISO 4217 has withdrawn it.
  public var successor: Currency? {
    ["ANG": "XCG", "BGN": "EUR", "CUC": "CUP", "HRK": "EUR", "SLL": "SLE", "ZWL": "ZWG"][rawValue]
  }

  /// How many digits follow the decimal point: 2 for USD, 0 for JPY, 3 for KWD.
  public var decimals: Int { Self.decimalsByCode[rawValue] ?? 2 }

  private static let decimalsByCode: [String: Int] = codesByDecimals.reduce(into: [:]) { table, entry in
    for code in entry.value.split(whereSeparator: \.isWhitespace) { table[String(code)] = entry.key }
  }

  private static let codesByDecimals: [Int: String] = [
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    2: """
    AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF
    CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ
    GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD
    MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD
    RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH
    USD USN UYU UZS VED VES WST XAD XCD XCG YER ZAR ZMW ZWG ZWL
    """,
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
  ]
}
