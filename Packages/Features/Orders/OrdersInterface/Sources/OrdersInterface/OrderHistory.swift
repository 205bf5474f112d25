import Models

extension Order {
  /// Some units of one line.
  public struct Units: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("lineId", "The order's line."), Field("quantity", "How many.", .range(1...Limits.lineQuantity)),
    ]

    public var lineId: LineID
    public var quantity: Int

    public init(lineId: LineID, quantity: Int) {
      self.lineId = lineId
      self.quantity = quantity
    }
  }

  /// How a parcel can be followed.
  public struct Tracking: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("carrier", "Who has the parcel."), Field("number", "Their number for it."),
      Field("url", "Where to follow it.", .length(1...2048), .format(.webAddress)),
    ]

    public var carrier: String?
    public var number: String?
    public var url: String?

    public init(carrier: String? = nil, number: String? = nil, url: String? = nil) {
      self.carrier = carrier
      self.number = number
      self.url = url
    }
  }

  /// One shipment.
  public struct Fulfillment: PlainCodable, Equatable, Sendable {
    public var id: FulfillmentID
    public var lines: [Units]
    public var tracking: Tracking?
    public var createdAt: Timestamp

    public init(id: FulfillmentID, lines: [Units], tracking: Tracking? = nil, createdAt: Timestamp) {
      self.id = id
      self.lines = lines
      self.tracking = tracking
      self.createdAt = createdAt
    }
  }

  /// Money that goes back.
  public struct Refund: PlainCodable, Equatable, Sendable {
    public var id: RefundID
    public var status: RefundStatus
    /// All that goes back, tax included.
    public var amount: Money
    public var tax: Money
    public var lines: [Units]
    /// Whether it gives back the shipping.
    public var shipping: Bool
    public var restock: Bool
    public var failureReason: String?
    public var createdAt: Timestamp
    /// Its tax by rate. That of an order that was placed with 0.1.0 has none.
    public var taxes: [Tax]?

    public init(
      id: RefundID, status: RefundStatus, amount: Money, tax: Money, lines: [Units], shipping: Bool, restock: Bool,
      failureReason: String? = nil, createdAt: Timestamp, taxes: [Tax]? = nil
    ) {
      self.id = id
      self.status = status
      self.amount = amount
      self.tax = tax
      self.lines = lines
      self.shipping = shipping
      self.restock = restock
      self.failureReason = failureReason
      self.createdAt = createdAt
      self.taxes = taxes
    }
  }

  /// One thing that happened.
  public struct TimelineEntry: PlainCodable, Equatable, Sendable {
    /// The name of the event, such as `order.placed`.
    public var type: String
    public var detail: String
    public var createdAt: Timestamp

    public init(type: String, detail: String, createdAt: Timestamp) {
      self.type = type
      self.detail = detail
      self.createdAt = createdAt
    }
  }
}

/// Names a fulfilment.
public struct FulfillmentID: RandomID {
  public static let prefix: String = "ful"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}
