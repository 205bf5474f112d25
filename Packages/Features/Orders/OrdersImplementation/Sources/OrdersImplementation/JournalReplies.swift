import Models
import OrdersInterface

extension PlacedOrder {
  func reply(for entry: JournalEntry) -> GetOrderJournal.Entry {
    let refund: RefundRecord? = history.refunds.first { $0.id.rawValue == entry.reference }
    let id: String = entry.kind == .sale || entry.kind == .cancellation ? entry.kind.rawValue : entry.reference
    // What was waived in an exchange is known by its time.
    let exchange: ReturnID? =
      refund?.returnID ?? edits.first { $0.id.rawValue == id || (refund?.amount == 0 && refund?.at == $0.at) }?.returnID
    let items: [GetOrderJournal.Entry.Item] = entry.items.map { item in
      GetOrderJournal.Entry.Item(
        lineId: item.line.id, title: item.line.options.label(after: item.line.title), sku: item.line.sku,
        isShipped: item.line.requiresShipping || sale.basket.isPickedUp == true, quantity: item.quantity,
        total: item.total, tax: item.tax, discount: item.quantity > 0 ? item.line.discount : 0,
        rates: item.line.taxes?.map(\.percent))
    }
    return GetOrderJournal.Entry(
      id: id, group: exchange?.rawValue ?? refund?.group?.rawValue ?? id, items: items,
      hasShipping: refund?.includesShipping ?? (entry.kind != .edit), total: entry.total, taxes: entry.taxes,
      giftCardsSold: entry.giftCardsSold)
  }
}
