import Models

/// An amount, split from the currency sign or code before or after it.
struct SignedAmount {
  /// Each sign in upper case, and the currencies that it stands for.
  private static let signs: [String: [Currency]] = [
    "$": ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP", "UYU"], "€": ["EUR"],
    "£": ["GBP", "EGP"], "¥": ["JPY", "CNY"], "￥": ["JPY", "CNY"], "円": ["JPY"], "元": ["CNY", "TWD"], "₹": ["INR"],
    "RS": ["INR", "PKR", "LKR", "NPR"], "₩": ["KRW"], "₪": ["ILS"], "₺": ["TRY"], "₽": ["RUB"], "₴": ["UAH"],
    "₫": ["VND"], "₱": ["PHP"], "฿": ["THB"], "₦": ["NGN"], "US$": ["USD"], "C$": ["CAD"], "CA$": ["CAD"],
    "A$": ["AUD"], "AU$": ["AUD"], "NZ$": ["NZD"], "S$": ["SGD"], "HK$": ["HKD"], "NT$": ["TWD"], "MX$": ["MXN"],
    "R$": ["BRL"], "R": ["ZAR"], "KR": ["SEK", "NOK", "DKK", "ISK"], "ZŁ": ["PLN"], "KČ": ["CZK"], "FT": ["HUF"],
    "LEI": ["RON"], "FR": ["CHF"], "RM": ["MYR"], "RP": ["IDR"],
  ]

  let number: String
  /// What its sign may stand for; `nil` if it has none.
  let currencies: [Currency]?

  init(_ text: String) {
    func isSign(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII ? scalar == "$" || UInt8(scalar.value).isASCIILetter : !scalar.properties.isWhitespace
    }
    let scalars = text.unicodeScalars
    var sign = scalars.prefix(while: isSign)
    var rest = scalars[sign.endIndex...]
    // The point of "Rs. 5" or "5 kr." is not that of "$.5".
    if sign.count > 1, rest.starts(with: ". ".unicodeScalars) { rest = rest.dropFirst() }
    if sign.isEmpty, let last = scalars.lastIndex(where: { $0.isASCII && UInt8($0.value).isASCIIDigit }) {
      (rest, sign) = (scalars[...last], scalars[last...].dropFirst())
      if sign.last == "." { sign = sign.dropLast() }
    }
    let name = String(sign).trimmed.uppercased()
    let code = Currency(rawValue: name)
    currencies = name.isEmpty ? nil : Self.signs[name] ?? (code.isKnown ? [code] : nil)
    number = currencies == nil ? text : String(rest).trimmed
  }
}
