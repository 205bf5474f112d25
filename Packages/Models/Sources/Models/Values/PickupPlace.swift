/// Names a place where stock is kept.
public struct LocationID: ChosenID {
  /// The one that every shop has.
  public static let `default`: LocationID = "default"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Where a buyer can collect an order.
public struct PickupPlace: PlainCodable, Equatable, Sendable {
  public var id: LocationID
  public var name: String
  public var address: Address
  /// Who will collect it. Only a checkout's or an order's has one.
  public var collector: String?

  public init(id: LocationID, name: String, address: Address) {
    self.id = id
    self.name = name
    self.address = address
  }
}
