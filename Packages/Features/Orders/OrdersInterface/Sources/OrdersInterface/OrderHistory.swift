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
    /// Whether it is the mailing of gift cards, and no parcel.
    public var giftCards: Bool?

    public init(
      id: FulfillmentID, lines: [Units], tracking: Tracking? = nil, createdAt: Timestamp, giftCards: Bool? = nil
    ) {
      self.id = id
      self.lines = lines
      self.tracking = tracking
      self.createdAt = createdAt
      self.giftCards = giftCards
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
    /// The tender that gets it. Store credit has none.
    public var tenderId: String?
    public var storeCredit: Bool?
    /// What it took off the buyer's debt, in place of paying it out. Its `amount` is then 0.
    public var offset: Money?
    public var writeOff: Bool?
    public var returnId: ReturnID?
    public var reason: String?
    /// Shared by the parts of a refund that went to several tenders. The first part has its `lines`.
    public var splitId: RefundID?

    public init(
      id: RefundID, status: RefundStatus, amount: Money, tax: Money, lines: [Units], shipping: Bool, restock: Bool,
      failureReason: String? = nil, createdAt: Timestamp, taxes: [Tax]? = nil, tenderId: String? = nil,
      storeCredit: Bool? = nil, offset: Money? = nil, writeOff: Bool? = nil, returnId: ReturnID? = nil,
      reason: String? = nil, splitId: RefundID? = nil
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
      self.tenderId = tenderId
      self.storeCredit = storeCredit
      self.offset = offset
      self.writeOff = writeOff
      self.returnId = returnId
      self.reason = reason
      self.splitId = splitId
    }
  }

  /// One thing that happened.
  public struct TimelineEntry: PlainCodable, Equatable, Sendable {
    /// The name of the event, such as `order.placed`.
    public var type: String
    public var detail: String
    public var createdAt: Timestamp
    /// The merchant's.
    public var reason: String?
    /// The member of staff, or the key, that did it. The buyer is not shown it.
    public var by: String?

    public init(type: String, detail: String, createdAt: Timestamp, reason: String? = nil, by: String? = nil) {
      self.type = type
      self.detail = detail
      self.createdAt = createdAt
      self.reason = reason
      self.by = by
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
