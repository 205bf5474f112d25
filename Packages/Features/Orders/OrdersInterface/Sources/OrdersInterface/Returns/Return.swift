import CoreServicesInterface
import Models

/// Names a return. Whoever knows it can read the return, as for its order.
public struct ReturnID: RandomID, SQLConvertible {
  public static let prefix: String = "ret"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Goods that a buyer sends back.
public struct Return: PlainCodable, Equatable, Sendable {
  /// How far a return has come.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let requested: Self = "requested"
    public static let approved: Self = "approved"
    public static let received: Self = "received"
    /// Settled, be it with money, store credit or an exchange.
    public static let refunded: Self = "refunded"
    public static let declined: Self = "declined"
    public static let canceled: Self = "canceled"
    public static let known: [Self] = [requested, approved, received, refunded, declined, canceled]

    /// Whether the merchant has more to do about it.
    public var isOpen: Bool { self == .requested || self == .approved || self == .received }
  }

  /// Some units of one of the order's lines.
  public struct Line: PlainCodable, Equatable, Sendable {
    public var lineId: LineID
    /// With its options.
    public var title: String
    public var quantity: Int
    /// The buyer's.
    public var reason: String?

    public init(lineId: LineID, title: String, quantity: Int, reason: String? = nil) {
      self.lineId = lineId
      self.title = title
      self.quantity = quantity
      self.reason = reason
    }
  }

  /// What came of a return: `value` less `fee` is `offset` and `refunded` together.
  public struct Settlement: PlainCodable, Equatable, Sendable {
    /// What the goods were sold for, with their tax.
    public var value: Money
    public var fee: Money
    /// What is sent in their place.
    public var exchange: [Order.Edit.Line]
    /// What went towards the exchange, or any other debt of the buyer's.
    public var offset: Money
    public var refunded: Money
    /// Whether that was as store credit.
    public var storeCredit: Bool
    /// What the buyer then still owed.
    public var due: Money
    /// Whether `value` has the order's shipping in it.
    public var shipping: Bool
    /// How much of `refunded` went back on the gift cards that paid.
    public var toGiftCards: Money

    public init(
      value: Money, fee: Money, exchange: [Order.Edit.Line], offset: Money, refunded: Money, storeCredit: Bool,
      due: Money, shipping: Bool = false, toGiftCards: Money = 0
    ) {
      self.value = value
      self.fee = fee
      self.exchange = exchange
      self.offset = offset
      self.refunded = refunded
      self.storeCredit = storeCredit
      self.due = due
      self.shipping = shipping
      self.toGiftCards = toGiftCards
    }
  }

  public var id: ReturnID
  public var orderId: OrderID
  public var orderNumber: Int
  /// The order's version, which `return.refund` can be held to.
  public var orderVersion: Int
  public var status: Status
  public var currency: Currency
  public var lines: [Line]
  /// What the buyer wrote.
  public var note: String?
  /// What the merchant answered, such as where to send the goods.
  public var message: String?
  public var restocked: Bool
  public var settlement: Settlement?
  public var createdAt: Timestamp
  public var updatedAt: Timestamp

  public init(
    id: ReturnID, orderId: OrderID, orderNumber: Int, orderVersion: Int, status: Status, currency: Currency,
    lines: [Line], note: String? = nil, message: String? = nil, restocked: Bool = false, settlement: Settlement? = nil,
    createdAt: Timestamp, updatedAt: Timestamp
  ) {
    self.id = id
    self.orderId = orderId
    self.orderNumber = orderNumber
    self.orderVersion = orderVersion
    self.status = status
    self.currency = currency
    self.lines = lines
    self.note = note
    self.message = message
    self.restocked = restocked
    self.settlement = settlement
    self.createdAt = createdAt
    self.updatedAt = updatedAt
  }
}

/// The shop's terms for returns.
public struct ReturnPolicy: Codable, Equatable, Sendable {
  /// For how many days after a shipment its buyer can ask. With 0, only the merchant can start a return.
  public var windowDays: Int
  /// Those that the buyer is offered.
  public var reasons: [String]
  /// Kept from each return's refund, unless the merchant says otherwise.
  public var fees: [Currency: Money]
  /// Mailed with an approval that has no message of its own.
  public var instructions: String?

  public init(windowDays: Int, reasons: [String], fees: [Currency: Money], instructions: String? = nil) {
    self.windowDays = windowDays
    self.reasons = reasons
    self.fees = fees
    self.instructions = instructions
  }
}

/// What of an order can be sent back.
public struct ReturnOptions: Codable, Equatable, Sendable {
  public var lines: [Order.Units]
  /// When the first of them can no longer be asked for.
  public var until: Timestamp?
  public var reasons: [String]
  public var currency: Currency
  public var fee: Money

  public init(lines: [Order.Units], until: Timestamp? = nil, reasons: [String], currency: Currency, fee: Money) {
    self.lines = lines
    self.until = until
    self.reasons = reasons
    self.currency = currency
    self.fee = fee
  }
}
