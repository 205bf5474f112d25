import Models

/// A variant's stock.
public struct StockLevel: Codable, Equatable, Sendable {
  /// The bounds of `onHand`. It is negative when more was sent than was counted.
  public static let onHandRange: ClosedRange<Int> = -1_000_000_000...1_000_000_000

  public var variantId: VariantID
  /// A variant whose stock was never set is not tracked, and never runs out.
  public var tracked: Bool
  public var onHand: Int
  /// What checkouts hold, and what is ordered and not yet fulfilled.
  public var reserved: Int
  /// `onHand` less `reserved`.
  public var available: Int
  public var allowBackorder: Bool
  /// Its parts, the first in priority first.
  public var locations: [LocationStock]?

  public init(
    variantId: VariantID, tracked: Bool, onHand: Int, reserved: Int, available: Int, allowBackorder: Bool,
    locations: [LocationStock]? = nil
  ) {
    self.variantId = variantId
    self.tracked = tracked
    self.onHand = onHand
    self.reserved = reserved
    self.available = available
    self.allowBackorder = allowBackorder
    self.locations = locations
  }
}

/// A variant's stock at one location.
public struct LocationStock: FieldsDescribed, Equatable {
  public static let fields: [Field] = [
    Field("location", "Where it is."), Field("onHand", "Units on the shelf.", .range(StockLevel.onHandRange)),
    Field("reserved", "Units that are held or ordered. A request cannot change it."),
  ]
  public var location: LocationID
  public var onHand: Int
  public var reserved: Int

  public init(location: LocationID, onHand: Int, reserved: Int) {
    self.location = location
    self.onHand = onHand
    self.reserved = reserved
  }
}

/// One entry in the ledger. A variant's entries add up to its stock on hand.
public struct StockMovement: Codable, Equatable, Sendable {
  /// What moved the stock.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let count: Self = "count"
    public static let adjustment: Self = "adjustment"
    public static let `import`: Self = "import"
    public static let fulfillment: Self = "fulfillment"
    public static let restock: Self = "restock"
    public static let transfer: Self = "transfer"
    public static let known: [Self] = [count, adjustment, `import`, fulfillment, restock, transfer]
  }

  public var kind: Kind
  public var by: Int
  /// The stock on hand afterwards.
  public var onHand: Int
  public var reason: String?
  public var orderId: OrderID?
  public var createdAt: Timestamp
  public var location: LocationID?

  public init(
    kind: Kind, by: Int, onHand: Int, reason: String? = nil, orderId: OrderID? = nil, createdAt: Timestamp,
    location: LocationID? = nil
  ) {
    self.kind = kind
    self.by = by
    self.onHand = onHand
    self.reason = reason
    self.orderId = orderId
    self.createdAt = createdAt
    self.location = location
  }
}
