import CartInterface
import Models

/// The lines and totals that carts, checkouts and orders have in common.
struct BasketView {
  private struct Contents: Decodable {
    var currency: Currency
    var pricesIncludeTax: Bool
    var lines: [Item]
    var codes: [CodeStatus]?
    var promotions: [Discount]?
    var taxes: [Tax]
    var totals: Totals
  }

  private struct Item: Decodable {
    var variantId: VariantID
    var sku: String?
    var title: String
    var options: [VariantOption]
    var quantity: Int
    var unitPrice: Money
    var subtotal: Money
    var discount: Money
    var stockState: StockState?
    var available: Int?
  }

  let json: JSON
  private let contents: Contents

  init(_ json: JSON) throws {
    self.json = json
    contents = try json.decoded()
  }

  /// The table, then a note for each code that does nothing.
  func body(showsShipping: Bool, taxIsEstimated: Bool = false) -> [Line] {
    let idleCodes = (contents.codes ?? []).filter { !$0.applied }.map {
      Line("Code \($0.code) does not apply: \($0.detail ?? $0.reason?.rawValue ?? "no reason was given")", .warning)
    }
    guard !contents.lines.isEmpty else { return [Line("It is empty.")] + idleCodes }
    let rows =
      contents.lines.flatMap(rows(of:)) + [[]] + totals(showsShipping: showsShipping, taxIsEstimated: taxIsEstimated)
    return Table(headers: ["Item", "SKU", "Qty", "Price", "Amount"], rightAligned: [2, 3, 4], rows: rows).lines
      + idleCodes
  }

  private func rows(of item: Item) -> [[Line]] {
    let name = ([item.title.fitted(to: 36)] + item.options.map { $0.value.fitted(to: 20) }).joined(separator: " / ")
    let line = [
      Line(name),
      item.variantId.rawValue.hasPrefix(VariantID.prefix) || item.sku != nil
        ? Line(variant: item.variantId, sku: item.sku) : Line(), Line(String(item.quantity)),
      Line(contents.currency.format(item.unitPrice)), Line(contents.currency.format(item.subtotal)),
      stockNote(of: item),
    ]
    return item.discount > 0 ? [line, row("  discount", item.discount, sign: "-", .dim)] : [line]
  }

  private func stockNote(of item: Item) -> Line {
    switch item.stockState {
    case nil, .available?: Line()
    case .atLimit?: Line("the last in stock", .warning)
    case .insufficient?: Line(item.available.map { "only \($0) left" } ?? "too few left", .bad)
    case let state?: Line(state.rawValue, .bad)
    }
  }

  private func totals(showsShipping: Bool, taxIsEstimated: Bool) -> [[Line]] {
    let totals = contents.totals
    var rows = [row("Subtotal", totals.subtotal)]
    if totals.discount > 0 { rows.append(row("Discount", totals.discount, sign: "-", .good)) }
    // A promotion may also have lowered the shipping, so these explain the sum and are no part of it.
    rows += (contents.promotions ?? []).map {
      [
        Line(
          "  \(($0.code ?? $0.promotionId.rawValue).fitted(to: 24)) saves \(contents.currency.format($0.amount))", .dim)
      ]
    }
    if showsShipping { rows.append(row("Shipping", totals.shipping)) }
    var taxes = contents.taxes.map { (name: "\($0.name.fitted(to: 24)) \($0.percent)%", amount: $0.amount) }
    if taxes.isEmpty, totals.tax > 0 { taxes = [("Tax", totals.tax)] }
    let suffix = taxIsEstimated ? " (estimate)" : ""
    let total = row("Total", totals.total, .bold)
    return contents.pricesIncludeTax
      ? rows + [total] + taxes.map { row("  includes \($0.name)\(suffix)", $0.amount, .dim) }
      : rows + taxes.map { row($0.name + suffix, $0.amount) } + [total]
  }

  private func row(_ label: String, _ amount: Money, sign: String = "", _ style: Line.Style = .plain) -> [Line] {
    [Line(label, style), Line(), Line(), Line(), Line(sign + contents.currency.format(amount), style)]
  }
}

extension Line {
  /// What to type as `variant`: the SKU, or the id if there is none.
  init(variant id: VariantID, sku: String?) {
    if let sku, !sku.isEmpty { self.init(sku, .accent) } else { self.init(id.rawValue, .dim) }
  }
}
