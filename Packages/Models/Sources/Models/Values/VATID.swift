/// The shape of a VAT identification number. Only a register can say whether one is real.
public enum VATID {
  /// What a refusal says of one that has no country.
  public static var expectation: String { say("must start with its country's two letters, as DE123456789 does") }

  /// In capitals, without the spaces, dots and hyphens that people type.
  public static func normalized(_ text: String) -> String {
    text.uppercased().filter { !$0.isWhitespace && !".-".contains($0) }
  }

  /// The country that has issued a normalised one; `nil` if it has no such shape.
  public static func country(of id: String) -> Country? {
    guard (6...16).contains(id.utf8.count), id.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit }),
      id.utf8.contains(where: \.isASCIIDigit)
    else { return nil }
    // Greece and Northern Ireland have letters of their own.
    let country: Country = ["EL": "GR", "XI": "GB"][id.prefix(2)] ?? Country(rawValue: String(id.prefix(2)))
    return Country.known.contains(country) && country != "XK" ? country : nil
  }
}
