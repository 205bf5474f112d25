/// A whole number of a currency's minor units. The object that holds it says which currency.
///
/// Amounts from outside are at most ``Limits/amount``, so a thousand of them add up without overflow.
/// There is no multiplication: it belongs in 128 bits, with a check of the result.
public struct Money: Scalar, Hashable, Comparable, AdditiveArithmetic, ExpressibleByIntegerLiteral,
  CustomStringConvertible
{
  public static let schema: Schema = .money(0...Limits.amount)

  public let minorUnits: Int

  public init(_ minorUnits: Int) { self.minorUnits = minorUnits }
  public init(integerLiteral value: Int) { minorUnits = value }
  public init(from decoder: any Decoder) throws { minorUnits = try Int(from: decoder) }
  public func encode(to encoder: any Encoder) throws { try minorUnits.encode(to: encoder) }

  public var description: String { String(minorUnits) }

  public static func < (left: Money, right: Money) -> Bool { left.minorUnits < right.minorUnits }
  public static func + (left: Money, right: Money) -> Money { Money(left.minorUnits + right.minorUnits) }
  public static func - (left: Money, right: Money) -> Money { Money(left.minorUnits - right.minorUnits) }
}

extension Sequence {
  /// The sum of an amount that each element has.
  public func total(of amount: (Element) throws -> Money) rethrows -> Money { try reduce(0) { try $0 + amount($1) } }
}

extension Currency {
  private static let symbols: [Currency: String] = ["USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"]

  /// An amount for people to read, in the language of whatever is being drawn. In English it is `$1,234.50`, or
  /// `18.600 KWD` where no symbol is unmistakable.
  public func format(_ amount: Money) -> String { localText(amount) ?? englishText(amount) }

  /// The same amount in the language of whatever is being drawn, if the text is just what English makes of one.
  static func reformatting(_ english: String) -> String? {
    let currency: Currency =
      symbols.first { english.hasPrefix($0.value) }?.key ?? Currency(rawValue: String(english.suffix(3)))
    guard let amount = currency.amount(fromPlainText: english.filter { $0.isNumber || $0 == "." }),
      currency.englishText(amount) == english
    else { return nil }
    return currency.localText(amount)
  }

  private func englishText(_ amount: Money) -> String {
    let (sign, digits) = (amount < 0 ? "-" : "", digits(of: amount, inThousands: true))
    return Self.symbols[self].map { sign + $0 + digits } ?? sign + digits + " " + rawValue
  }

  private func digits(of amount: Money, inThousands: Bool) -> String {
    let decimals = decimals
    var (rest, place) = (amount.minorUnits.magnitude, 0)
    var backwards: [UInt8] = []
    backwards.reserveCapacity(16)
    while rest > 0 || place <= decimals {
      if place == decimals, place > 0 { backwards.append(UInt8(ascii: ".")) }
      if inThousands, place > decimals, (place - decimals) % 3 == 0 { backwards.append(UInt8(ascii: ",")) }
      backwards.append(UInt8(ascii: "0") + UInt8(rest % 10))
      (rest, place) = (rest / 10, place + 1)
    }
    backwards.reverse()
    return String(decoding: backwards, as: UTF8.self)
  }
}

extension Currency {
  /// An amount as it is typed: `1234.50`.
  public func plainText(_ amount: Money) -> String { (amount < 0 ? "-" : "") + digits(of: amount, inThousands: false) }

  /// The same as the language of whatever is being drawn has it typed: `1234,50` in all but English.
  public func typedText(_ amount: Money) -> String {
    RenderContext.current.language.code.hasPrefix("en")
      ? plainText(amount) : plainText(amount).replacing(".", with: ",")
  }

  /// Reads a typed amount, with a point for its decimals and nothing between its thousands.
  public func amount(fromPlainText text: String) -> Money? {
    let parts = text.trimmed.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let fraction = Array(parts.dropFirst().joined())
    guard parts.count <= 2, !parts[0].isEmpty || !fraction.isEmpty, fraction.count <= decimals,
      parts.joined().allSatisfy(\.isASCIIDigit)
    else { return nil }
    let digits = Array(parts[0]) + fraction + repeatElement(UInt8(ascii: "0"), count: decimals - fraction.count)
    return Int(String(decoding: digits, as: UTF8.self)).map { Money($0) }
  }
}
