import Models
import OrdersInterface

/// What has become of an order: its lines by id, its shipments, its refunds and its timeline.
struct OrderProgress {
  let order: Order

  /// The ids are what `order.fulfill` and `order.refund` take.
  var table: [Line] {
    let rows = order.lines.map { line in
      [Line(name(of: line)), Line(line.id.rawValue, .accent)]
        + [line.quantity, line.fulfilledQuantity, line.refundedQuantity, line.unfulfilledQuantity].map {
          Line(String($0))
        }
    }
    return Table(
      headers: ["Item", "lineId", "Qty", "Sent", "Refunded", "To send"], rightAligned: [2, 3, 4, 5], rows: rows
    ).lines
  }

  var shipments: [Line] {
    order.fulfillments.flatMap { shipment in
      let tracking = [shipment.tracking?.carrier, shipment.tracking?.number, shipment.tracking?.url].compactMap { $0 }
      return [
        dated(
          shipment.createdAt, Line(names(of: shipment.lines).joined(separator: ", ")) + Line("  \(shipment.id)", .dim))
      ]
        + (tracking.isEmpty ? [] : [Line(tracking.joined(separator: " "), .accent)].indented)
    }
  }

  var refunds: [Line] {
    order.refunds.flatMap { refund in
      let parts =
        names(of: refund.lines) + (refund.shipping ? ["shipping"] : []) + (refund.restock ? ["restock"] : [])
        + (refund.storeCredit == true ? ["as store credit"] : [])
        + (refund.offset.map { ["\(order.currency.format($0)) off the balance"] } ?? [])
        + (refund.tax > 0 ? ["includes \(order.currency.format(refund.tax)) tax"] : [])
      let status = Line(
        refund.status.rawValue, refund.status == .succeeded ? .good : refund.status == .failed ? .bad : .warning)
      let summary =
        Line("\(order.currency.format(refund.amount)) ") + status
        + Line(parts.isEmpty ? "" : "  \(parts.joined(separator: ", "))")
      return [dated(refund.createdAt, summary)] + (refund.failureReason.map { [Line($0, .bad)].indented } ?? [])
    }
  }

  /// One alone is plain from what was paid.
  var tenders: [Line] {
    guard let tenders = order.tenders, tenders.count > 1 || order.paidByGiftCards > 0 else { return [] }
    return tenders.map {
      Line(
        "\(order.currency.format($0.amount)) \($0.status) (\($0.lastCharacters.map { "gift card \($0)" } ?? $0.provider?.rawValue ?? ""))"
      )
    }
  }

  var returns: [Line] {
    (order.returns ?? []).map { item in
      Line(
        "\(item.status)  \(names(of: item.lines.map { Order.Units(lineId: $0.lineId, quantity: $0.quantity) }).joined(separator: ", "))  "
      ) + Line(item.id.rawValue, .accent)
    }
  }

  var timeline: [Line] {
    order.timeline.map { dated($0.createdAt, Line($0.detail) + Line($0.reason.map { "  \($0)" } ?? "", .dim)) }
  }

  private func dated(_ time: Timestamp, _ text: Line) -> Line { Line("\(time.readable)  ", .dim) + text }

  private func names(of units: [Order.Units]) -> [String] {
    units.map { unit in
      "\(unit.quantity) × \(order.lines.first { $0.id == unit.lineId }.map(name) ?? unit.lineId.rawValue)"
    }
  }

  private func name(of line: Order.Line) -> String {
    line.options.label(after: line.title).fitted(to: 36)
  }
}
