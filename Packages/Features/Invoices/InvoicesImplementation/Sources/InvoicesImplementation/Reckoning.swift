import Models
import OrdersInterface

/// Turns what an order's books say into rows with a net amount and a rate. It works out no tax of its own, so the rows
/// add up to what was charged.
struct Reckoning {
  private let pricesIncludeTax: Bool
  /// Every rate that the order has borne.
  private let rates: [Int]
  /// Whether lines bear several rates together, as a state's and a county's.
  private let isStacked: Bool

  init(journal: [GetOrderJournal.Entry], pricesIncludeTax: Bool) {
    self.pricesIncludeTax = pricesIncludeTax
    rates = Set(journal.flatMap(\.taxes).map(\.percent.millionths)).filter { $0 > 0 }.sorted()
    isStacked = journal.flatMap(\.items).contains { $0.rates?.count { $0.millionths > 0 } ?? 0 > 1 }
  }

  func rows(of entry: GetOrderJournal.Entry) -> [InvoiceRow] {
    let goods: [InvoiceRow] = entry.items.map(row)
    var taxes: [Int: Money] = entry.taxes.reduce(into: [:]) { $0[$1.percent.millionths, default: 0] += $1.amount }
    let tax: Money = entry.taxes.total(of: \.amount) - goods.tax
    if isStacked || goods.contains(where: { $0.rate > 0 && !rates.contains($0.rate) }) {
      taxes = [taxes.keys.reduce(0, +): tax]
    } else {
      for row in goods { taxes[row.rate, default: 0] -= row.tax }
    }
    let rest: [InvoiceRow] = rest(
      entry.total - goods.gross - tax, bearing: taxes.filter { $0.value != 0 },
      as: entry.hasShipping ? .shipping : .other)
    let cards: InvoiceRow = InvoiceRow(subject: .giftCards, quantity: 1, net: entry.giftCardsSold)
    return goods + rest + (cards.net == 0 ? [] : [cards])
  }

  private func row(for item: GetOrderJournal.Entry.Item) -> InvoiceRow {
    let net: Money = item.total - item.tax
    let rate: Int = item.rates?.map(\.millionths).reduce(0, +) ?? likeliestRate(of: item.tax, on: net)
    return InvoiceRow(
      subject: item.isShipped ? .goods : .service, lineID: item.lineId, title: item.title, sku: item.sku,
      quantity: item.quantity, net: net, tax: item.tax,
      discount: pricesIncludeTax ? item.discount.scaled(by: Percent.whole, over: Percent.whole + rate) : item.discount,
      rate: rate)
  }

  /// For a line that 0.1.0 sold, which knows only the sum of its tax.
  private func likeliestRate(of tax: Money, on net: Money) -> Int {
    func miss(_ rate: Int) -> Int { abs((net.scaled(by: rate, over: Percent.whole) - tax).minorUnits) }
    return tax == 0 ? 0 : (rates + [rates.reduce(0, +)]).min { miss($0) < miss($1) } ?? 0
  }

  /// What belongs to no line is known only by its tax, from which each rate's share follows. Whatever that leaves is
  /// rounding, which the largest share takes, or else it bore no tax.
  private func rest(_ net: Money, bearing taxes: [Int: Money], as subject: InvoiceRow.Subject) -> [InvoiceRow] {
    var rows: [InvoiceRow] = taxes.sorted { $0.key > $1.key }.map { rate, tax in
      InvoiceRow(subject: subject, quantity: 1, net: tax.scaled(by: Percent.whole, over: rate), tax: tax, rate: rate)
    }
    let left: Money = net - rows.net
    let slack: Int = (isStacked ? rates : rows.isEmpty ? Array(rates.suffix(1)) : rows.map(\.rate))
      .reduce(0) { $0 + Percent.whole / max($1, 1) + 1 }
    guard left != 0 else { return rows }
    guard abs(left.minorUnits) <= slack else { return rows + [InvoiceRow(subject: subject, quantity: 1, net: left)] }
    // The lowest rate's share is the least certain.
    guard let last = rows.indices.last else {
      return [
        InvoiceRow(subject: subject, quantity: 1, net: left, rate: isStacked ? rates.reduce(0, +) : rates.last ?? 0)
      ]
    }
    rows[last].net += left
    return rows
  }
}
