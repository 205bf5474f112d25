/// What a cart, checkout or order comes to.
public struct Totals: PlainCodable, Equatable, Sendable {
  /// Unit prices times quantities.
  public var subtotal: Money
  /// What promotions took off the lines.
  public var discount: Money
  public var shipping: Money
  /// On lines and on shipping. Where prices include tax, it is already inside them.
  public var tax: Money
  /// What the buyer pays.
  public var total: Money

  public init(subtotal: Money = 0, discount: Money = 0, shipping: Money = 0, tax: Money = 0, total: Money = 0) {
    self.subtotal = subtotal
    self.discount = discount
    self.shipping = shipping
    self.tax = tax
    self.total = total
  }
}
