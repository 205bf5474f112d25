import Models

/// Asked by Invoices.
public struct GetOrderJournal: Query {
  /// The sale, or one thing that has changed it. What goes back is negative.
  public struct Entry: Codable, Equatable, Sendable {
    /// Some units of one line.
    public struct Item: Codable, Equatable, Sendable {
      public var lineId: LineID
      /// With its options.
      public var title: String
      public var sku: String?
      public var isShipped: Bool
      public var quantity: Int
      public var total: Money
      public var tax: Money
      /// What promotions took off them, with tax if prices include it. Only units that join have it.
      public var discount: Money
      /// The line's. One that 0.1.0 sold does not know them.
      public var rates: [Percent]?

      public init(
        lineId: LineID, title: String, sku: String? = nil, isShipped: Bool, quantity: Int, total: Money, tax: Money,
        discount: Money, rates: [Percent]? = nil
      ) {
        self.lineId = lineId
        self.title = title
        self.sku = sku
        self.isShipped = isShipped
        self.quantity = quantity
        self.total = total
        self.tax = tax
        self.discount = discount
        self.rates = rates
      }
    }

    /// `sale`, `cancellation`, or the id of an edit or a refund.
    public var id: String
    /// The parts of a refund that went to several tenders have the same.
    public var group: String
    public var items: [Item]
    /// Whether what is beyond the items is for shipping.
    public var hasShipping: Bool
    /// With tax, and without gift cards.
    public var total: Money
    public var taxes: [Tax]
    public var giftCardsSold: Money

    public init(
      id: String, group: String, items: [Item], hasShipping: Bool, total: Money, taxes: [Tax], giftCardsSold: Money
    ) {
      self.id = id
      self.group = group
      self.items = items
      self.hasShipping = hasShipping
      self.total = total
      self.taxes = taxes
      self.giftCardsSold = giftCardsSold
    }
  }

  public static let declaration: Declaration<[Entry]> = .init(
    internal: "order.getJournal", "An order's sale, and each edit and refund, as the accountant's export has them.")

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}
