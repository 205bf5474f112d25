import Models

/// What a column holds. Integers are `BIGINT`; so are flags, amounts and times.
public enum SQLValue: Equatable, Sendable {
  case null
  case integer(Int)
  case text(String)
}

/// A type that fits one column.
public protocol SQLConvertible {
  var sqlValue: SQLValue { get }
  init?(sqlValue: SQLValue)
}

extension SQLValue: SQLConvertible {
  public var sqlValue: SQLValue { self }
  public init(sqlValue: SQLValue) { self = sqlValue }
}

extension Int: SQLConvertible {
  public var sqlValue: SQLValue { .integer(self) }
  public init?(sqlValue: SQLValue) {
    guard case .integer(let value) = sqlValue else { return nil }
    self = value
  }
}

extension String: SQLConvertible {
  public var sqlValue: SQLValue { .text(self) }
  public init?(sqlValue: SQLValue) {
    guard case .text(let value) = sqlValue else { return nil }
    self = value
  }
}

extension Optional: SQLConvertible where Wrapped: SQLConvertible {
  public var sqlValue: SQLValue { self?.sqlValue ?? .null }
  public init?(sqlValue: SQLValue) {
    let value = Wrapped(sqlValue: sqlValue)
    guard value != nil || sqlValue == .null else { return nil }
    self = value
  }
}

/// A type that is stored as an integer.
public protocol SQLInteger: SQLConvertible {
  var storedInteger: Int { get }
  init(storedInteger: Int)
}

extension SQLInteger {
  public var sqlValue: SQLValue { .integer(storedInteger) }
  public init?(sqlValue: SQLValue) {
    guard let value = Int(sqlValue: sqlValue) else { return nil }
    self.init(storedInteger: value)
  }
}

extension Bool: SQLInteger {
  public var storedInteger: Int { self ? 1 : 0 }
  public init(storedInteger: Int) { self = storedInteger != 0 }
}

extension Money: SQLInteger {
  public var storedInteger: Int { minorUnits }
  public init(storedInteger: Int) { self.init(storedInteger) }
}

extension Timestamp: SQLInteger {
  public var storedInteger: Int { milliseconds }
  public init(storedInteger: Int) { self.init(milliseconds: storedInteger) }
}

extension SQLConvertible where Self: RawRepresentable<String> {
  public var sqlValue: SQLValue { .text(rawValue) }
  public init?(sqlValue: SQLValue) {
    guard let value = String(sqlValue: sqlValue) else { return nil }
    self.init(rawValue: value)
  }
}

extension ProductID: SQLConvertible {}
extension VariantID: SQLConvertible {}
extension CartID: SQLConvertible {}
extension CheckoutID: SQLConvertible {}
extension PaymentID: SQLConvertible {}
extension RefundID: SQLConvertible {}
extension OrderID: SQLConvertible {}
extension CustomerID: SQLConvertible {}
extension MarketID: SQLConvertible {}
extension PromotionID: SQLConvertible {}
extension Currency: SQLConvertible {}
extension ProviderID: SQLConvertible {}
extension GiftCardID: SQLConvertible {}
extension LocationID: SQLConvertible {}
