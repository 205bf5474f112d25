import CartInterface
import Models
import OrdersInterface

/// What a cart's line and an order's have in common.
struct PricedLine {
  /// The agent's own name for it, if it gave one.
  let id: String
  let variant: VariantID
  let title: String
  let quantity: Int
  let unitPrice: Money
  let subtotal: Money
  let discounts: [Discount]
  var imageURL: String?

  var discount: Money { discounts.map(\.amount).reduce(0, +) }

  init(_ line: Cart.Line, _ wishes: Wishes) {
    (id, variant, title) = (
      wishes.lineIDs[line.variantId.rawValue] ?? "li_\(line.variantId)", line.variantId,
      line.options.label(after: line.title)
    )
    (quantity, unitPrice, subtotal, discounts, imageURL) = (
      line.quantity, line.unitPrice, line.subtotal, line.discounts, line.imageUrl
    )
  }

  init(_ line: Order.Line, id: String) {
    (self.id, variant, title) = (id, line.variantId, line.options.label(after: line.title))
    (quantity, unitPrice, subtotal, discounts) = (line.quantity, line.unitPrice, line.subtotal, line.discounts)
  }

  /// An edit may have added a second line of a variant.
  static func lines(_ lines: [Order.Line], _ wishes: Wishes) -> [PricedLine] {
    var seen: Set<VariantID> = []
    return lines.map {
      PricedLine(
        $0,
        id: seen.insert($0.variantId).inserted
          ? wishes.lineIDs[$0.variantId.rawValue] ?? "li_\($0.variantId)" : $0.id.rawValue)
    }
  }

  func json(_ business: BusinessProfile) -> JSON {
    let item: JSON = .fields([
      "id": variant.rawValue.json, "title": title.json, "price": unitPrice.json,
      "image_url": imageURL.map(business.absolute),
    ])
    return [
      "id": id.json, "item": item, "quantity": .integer(quantity),
      "totals": Self.totals([("subtotal", subtotal), ("items_discount", 0 - discount), ("total", subtotal - discount)]),
    ]
  }

  /// Tax that is in the prices already has no entry, since the entries must add up to the total.
  static func totals(_ totals: Totals, of lines: [PricedLine], promotions: [Discount], isShipped: Bool) -> JSON {
    // The shop's `shipping` is what is left after a promotion, and UCP's what there was before.
    let offShipping: Money = max(0, promotions.map(\.amount).reduce(0, +) - totals.discount)
    let ofItems: Money = min(totals.discount, lines.map(\.discount).reduce(0, +))
    return Self.totals(
      [
        ("subtotal", totals.subtotal), ("items_discount", 0 - ofItems),
        ("discount", ofItems - totals.discount - offShipping),
        ("fulfillment", totals.shipping + offShipping),
        ("tax", totals.total - (totals.subtotal - totals.discount + totals.shipping)),
        ("total", totals.total),
      ], keeping: isShipped ? ["fulfillment"] : [])
  }

  static func totals(_ entries: [(type: String, amount: Money)], keeping kept: [String] = []) -> JSON {
    entries.filter { $0.amount != 0 || (["subtotal", "total"] + kept).contains($0.type) }.map {
      ["type": $0.type.json, "amount": $0.amount.json]
    }.json
  }
}
