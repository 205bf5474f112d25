import Models

/// How a file writes numbers and dates, as far as its unmistakable values show. Where they disagree, nothing is settled.
public struct Notation {
  private var marks: Set<Numeral.Mark> = []
  private var dateOrders: Set<SheetDate.Order> = []

  public init() {}

  public var mark: Numeral.Mark? { marks.count == 1 ? marks.first : nil }
  public var dateOrder: SheetDate.Order? { dateOrders.count == 1 ? dateOrders.first : nil }

  public mutating func observe(number text: String) {
    if let mark = Numeral.mark(of: text) { marks.insert(mark) }
  }

  public mutating func observe(amount text: String, in currency: Currency) {
    let number = SignedAmount(text).number
    observe(number: number)
    // Yen have no decimals, so 1,980 can only be grouped.
    guard currency.decimals == 0 else { return }
    let whole = Numeral.Mark.allCases.filter { Numeral(number, mark: $0)?.exact(decimals: 0) != nil }
    if whole.count == 1 { marks.insert(whole[0]) }
  }

  public mutating func observe(date text: String) {
    let orders = SheetDate.Order.allCases.filter { SheetDate(text, order: $0) != nil }
    if orders.count == 1 { dateOrders.insert(orders[0]) }
  }
}
