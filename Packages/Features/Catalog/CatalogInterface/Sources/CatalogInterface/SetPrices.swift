import Models

/// Changes many prices, all or none.
public struct SetPrices: Command {
  /// One of a variant's prices.
  public struct Item: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("variant", "A variant's id or SKU."), Field("currency", "Which of its prices."),
      Field("amount", "The new price; it is removed if absent."),
      Field("compareAt", "Whether this is the price that is struck through."),
      Field("expected", "What you saw before. If that has changed, nothing is done."),
    ]

    public var variant: VariantReference
    public var currency: Currency
    public var amount: Money?
    public var compareAt: Bool?
    public var expected: Money?

    public init(
      variant: VariantReference, currency: Currency, amount: Money? = nil, compareAt: Bool? = nil,
      expected: Money? = nil
    ) {
      self.variant = variant
      self.currency = currency
      self.amount = amount
      self.compareAt = compareAt
      self.expected = expected
    }
  }

  public static let declaration: Declaration<Done> = .init(
    "catalog.setPrices", "Changes the prices of several variants.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/price-changes"))
  public static let fields: [Field] = [Field("items", "The prices.", .count(1...5000))]

  public var items: [Item]

  public init(items: [Item]) {
    self.items = items
  }
}
