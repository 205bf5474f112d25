import Models
import OrdersInterface

/// A sale of goods, or something that changes one. What goes back is negative.
struct JournalEntry {
  enum Kind: String { case sale, edit, refund, cancellation }

  /// Some units of a line of goods.
  struct Item {
    let line: PricedBasket.Line
    let quantity: Int
    let total: Money
    let tax: Money
  }

  let kind: Kind
  let at: Timestamp
  let reference: String
  /// Without gift cards, which are no sale until they are spent.
  let total: Money
  var tax: Money
  var taxes: [Tax] = []
  /// Whether the tax was shared among the rates in proportion: that of a plain amount, or of an order from 0.1.0.
  var isApportioned: Bool = false
  /// A refund has none.
  var parts: (subtotal: Money, discount: Money, shipping: Money)?
  var giftCardsSold: Money = 0
  /// How much of it was paid with gift cards, or went back on them.
  var giftCardsSpent: Money = 0
  /// What a refund gave back for goods. One that only lowers a debt gives nothing.
  var paidOut: Money = 0
  /// The time under which the sales report has it.
  let reportedAt: Timestamp
  var items: [Item] = []
}

extension PlacedOrder {
  /// The sale, and then each edit and each refund that went through, or the cancellation of an order that was never paid.
  var journal: [JournalEntry] {
    var left: [Tax] = sale.basket.taxes
    var entries: [JournalEntry] = [entry(.sale, for: sale.basket, at: placedAt)]
    let hasSeveralRates: Bool = left.count { $0.amount > 0 } > 1
    lazy var goods: [LineID: PricedBasket.Line] = soldLines.reduce(into: [:]) {
      $0[$1.id] = $1.isGiftCard == true ? nil : $1
    }
    func book(_ credit: Credit, in entry: inout JournalEntry) {
      entry.items += credit.lines.compactMap { part in
        goods[part.id].map {
          JournalEntry.Item(line: $0, quantity: -part.quantity, total: 0 - part.amount, tax: 0 - part.tax)
        }
      }
      let taxes: [Tax] = credit.taxes ?? left.shares(of: credit.tax)
      left =
        credit.taxes == nil
        ? zip(left, taxes).map { Tax(name: $0.name, percent: $0.percent, amount: $0.amount - $1.amount) }
        : left.less(taxes)
      entry.taxes = entry.taxes.isEmpty ? taxes.negated : entry.taxes.adding(taxes.negated)
      entry.isApportioned =
        credit.taxes != nil
        ? credit.isApportioned == true : hasSeveralRates && credit.tax > 0 && credit.tax < sale.basket.totals.tax
    }

    // In the order of time, so that nothing later changes how an earlier entry was shared among the rates.
    var refunds: ArraySlice<RefundRecord> = history.isPaid ? history.refunds.filter(\.status.isAccepted)[...] : []
    for edit in edits + [nil] {
      while let refund = refunds.first, edit.map({ refund.at < $0.at }) ?? true {
        refunds.removeFirst()
        var entry: JournalEntry = entry(for: refund)
        book(refund.credit, in: &entry)
        // One that only pays back what an edit took off has no place here.
        if refund.value != 0 || entry.giftCardsSpent != 0 { entries.append(entry) }
      }
      guard let edit else { break }
      let cards: Money = edit.added.giftValue - edit.removed.giftValue
      var entry = JournalEntry(
        kind: .edit, at: edit.at, reference: edit.id.rawValue, total: edit.change - cards,
        tax: edit.added.total(of: \.tax) - edit.removed.tax, taxes: edit.addedTaxes.adding([]),
        parts: (edit.subtotal - cards, edit.discount, 0), giftCardsSold: cards,
        reportedAt: edit.at, items: edit.added.items(times: 1))
      book(edit.removed, in: &entry)
      if !edit.addedTaxes.isEmpty { left = left.adding(edit.addedTaxes) }
      entries.append(entry)
    }
    guard history.isCanceled else { return entries }
    let end: Timestamp = history.timeline.last { $0.type == OrderCanceled.name }?.at ?? placedAt
    guard history.isPaid else { return entries + [entry(.cancellation, for: basket, at: end)] }
    // A cancellation's refund names no lines, but takes back all that were left.
    if let index = entries.lastIndex(where: { $0.kind == .refund && $0.at >= end }) {
      let items: [LineID: [JournalEntry.Item]] = Dictionary(grouping: entries.flatMap(\.items), by: \.line.id)
      entries[index].items += soldLines.compactMap { line in
        guard let same = items[line.id], case let left = same.map(\.quantity).reduce(0, +), left > 0 else { return nil }
        return JournalEntry.Item(
          line: line, quantity: -left, total: 0 - same.total(of: \.total), tax: 0 - same.total(of: \.tax))
      }
    }
    return entries
  }

  private func entry(_ kind: JournalEntry.Kind, for basket: PricedBasket, at time: Timestamp) -> JournalEntry {
    func signed(_ amount: Money) -> Money { kind == .sale ? amount : 0 - amount }
    let (totals, cards): (Totals, Money) = (basket.totals, basket.lines.giftValue)
    return JournalEntry(
      kind: kind, at: time, reference: id.rawValue, total: signed(totals.total - cards), tax: signed(totals.tax),
      taxes: kind == .sale ? basket.taxes : basket.taxes.negated,
      parts: (signed(totals.subtotal - cards), signed(totals.discount), signed(totals.shipping)),
      giftCardsSold: signed(cards),
      giftCardsSpent: signed(history.tenders?.total { $0.kind == .giftCard ? $0.amount : 0 } ?? 0), reportedAt: time,
      items: basket.lines.items(times: kind == .sale ? 1 : -1))
  }

  private func entry(for refund: RefundRecord) -> JournalEntry {
    JournalEntry(
      kind: .refund, at: refund.at, reference: refund.id.rawValue, total: 0 - refund.credit.goodsValue,
      tax: 0 - refund.tax, giftCardsSold: 0 - refund.credit.giftValue,
      giftCardsSpent: goesOnCard(refund) ? 0 - refund.amount : 0,
      paidOut: min(refund.amount, refund.credit.goodsValue), reportedAt: refund.returnID == nil ? placedAt : refund.at)
  }

  func goesOnCard(_ refund: RefundRecord) -> Bool {
    refund.isStoreCredit == true || history.tenders?.contains { $0.id == refund.tender && $0.kind == .giftCard } == true
  }
}

extension [PricedBasket.Line] {
  fileprivate func items(times sign: Int) -> [JournalEntry.Item] {
    filter { $0.isGiftCard != true }.map {
      JournalEntry.Item(
        line: $0, quantity: sign * $0.quantity, total: Money(sign * $0.total.minorUnits),
        tax: Money(sign * $0.tax.minorUnits))
    }
  }
}
