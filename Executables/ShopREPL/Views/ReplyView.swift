import CartInterface
import CatalogInterface
import CheckoutInterface
import GiftCardsInterface
import Models
import MovingInterface
import OrdersInterface

/// Chooses how a reply is shown. Whatever has no view of its own is shown from its schema.
enum ReplyView {
  static func lines<Reply: Decodable>(for json: JSON, of type: Reply.Type) throws -> [Line] {
    let schema = try Schema(of: type)
    switch (try? json.decoded(as: type)) as Any {
    case let cart as Cart: return try BasketView(json).lines(of: cart, schema: schema)
    case let checkout as Checkout: return try BasketView(json).lines(of: checkout, schema: schema)
    case let order as Order: return try BasketView(json).lines(of: order, schema: schema)
    case let draft as DraftOrder: return try BasketView(json).lines(of: draft)
    case let outcome as PayOrderBalance.Outcome:
      let next: [Line] =
        outcome.nextAction.map {
          [
            Line(
              "Next: \($0.url.map { "open \($0)" } ?? "confirm with the provider"), then send order.pay again", .warning
            )
          ]
        } ?? []
      return try lines(for: json["order"] ?? .null, of: Order.self) + next
    case let product as Product: return ProductView.lines(of: product)
    case let report as CatalogImport: return ImportView.lines(of: report)
    case let report as ImportReport: return ImportView.lines(of: report)
    case let page as Page<Product>: return paged(ProductView.table(of: page.items), json)
    case let page as Page<AdminProduct>: return paged(ProductView.table(of: page.items), json)
    case let page as Page<Return>:
      let rows: [[Line]] = page.items.map { item in
        let goods: String = item.lines.map { "\($0.quantity) × \($0.title)" }.joined(separator: ", ")
        return [
          Line("#\(item.orderNumber)"), Line(goods.fitted(to: 40)), Line(item.status.rawValue),
          Line(item.id.rawValue, .dim),
        ]
      }
      return paged(Table(headers: ["Order", "Items", "Status", "Id"], rows: rows).lines, json)
    case let reports as [GiftCardReport]:
      let rows: [[Line]] = reports.flatMap { report in
        let changes: [(String, Money)] = GiftCardEntry.Kind.known.compactMap { kind in
          report.changes[kind].map { (kind.rawValue, Money($0)) }
        }
        return
          ([("opening", report.opening)] + changes + [
            ("outstanding", report.outstanding), ("unusable", report.unusable),
          ]).map {
            [Line(report.currency.rawValue, .dim), Line($0), Line(report.currency.format($1))]
          }
      }
      return paged(Table(rightAligned: [2], rows: rows).lines, json)
    case let page as Page<DraftOrder>:
      let rows: [[Line]] = page.items.map {
        [
          Line("#\($0.number)"), Line(($0.email ?? "").fitted(to: 32)), Line($0.currency.format($0.totals.total)),
          Line($0.status.rawValue), Line($0.id.rawValue, .dim),
        ]
      }
      return paged(
        Table(headers: ["Draft", "E-mail", "Total", "Status", "Id"], rightAligned: [2], rows: rows).lines, json)
    case let page as Page<Order>: return paged(table(of: page.items), json)
    default:
      if let items = schema["items"], schema["nextCursor"] != nil, let list = json["items"] {
        return paged(SchemaView().lines(for: list, schema: items.schema), json)
      }
      return json == [:] ? [Line("Done.")] : SchemaView().lines(for: json, schema: schema)
    }
  }

  private static func paged(_ lines: [Line], _ page: JSON) -> [Line] {
    let more = page["nextCursor"]?.string.map { [Line("There are more: type next, or add cursor=\($0.asTyped)", .dim)] }
    return (lines.isEmpty ? [Line("Nothing found.")] : lines) + (more ?? [])
  }

  private static func table(of orders: [Order]) -> [Line] {
    let rows = orders.map {
      [
        Line("#\($0.number)"), Line($0.placedAt.readable), Line($0.email.fitted(to: 32)),
        Line($0.currency.format($0.totals.total)), Line(statusOf: $0), Line($0.id.rawValue, .dim),
      ]
    }
    return Table(headers: ["Order", "Placed", "E-mail", "Total", "Status", "Id"], rightAligned: [3], rows: rows).lines
  }
}

extension Timestamp {
  /// `2026-03-01 09:30 UTC`.
  var readable: String { "\(description.prefix(10)) \(description.dropFirst(11).prefix(5)) UTC" }
}
