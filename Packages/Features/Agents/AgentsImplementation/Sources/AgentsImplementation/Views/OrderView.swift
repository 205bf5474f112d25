import Models
import OrdersInterface

/// An order as UCP has it. It has nothing that is only for the merchant, nor the buyer's e-mail address.
struct OrderView {
  let order: Order
  let session: Session
  let business: BusinessProfile
  /// With those that an edit has taken off.
  private let everyLine: [Order.Line]
  private let lines: [PricedLine]
  private let lineIDs: [LineID: String]

  init(order: Order, session: Session, business: BusinessProfile) {
    let placed: [Order.Line] = session.placedLines ?? []
    everyLine =
      placed.map { old in
        var gone: Order.Line = old
        (gone.fulfilledQuantity, gone.unfulfilledQuantity, gone.subtotal, gone.discounts) = (0, 0, 0, [])
        return order.lines.first { $0.id == old.id } ?? gone
      } + order.lines.filter { line in !placed.contains { $0.id == line.id } }
    (self.order, self.session, self.business, lines) = (
      order, session, business, PricedLine.lines(everyLine, session.wishes)
    )
    lineIDs = zip(everyLine, lines).reduce(into: [:]) { $0[$1.0.id] = $1.1.id }
  }

  var json: JSON {
    [
      "id": order.id.rawValue.json, "label": "#\(order.number)".json, "checkout_id": session.id.json,
      "permalink_url": business.link(to: OrderScreen(orderId: order.id)), "currency": order.currency.rawValue.json,
      "line_items": zip(everyLine, lines).map(json).json,
      "fulfillment": ["expectations": expectations, "events": events],
      "adjustments": adjustments,
      "totals": PricedLine.totals(
        order.totals, of: lines, promotions: order.promotions, isShipped: order.shippingMethod != nil),
    ]
  }

  private func json(of line: Order.Line, _ priced: PricedLine) -> JSON {
    let (sent, total): (Int, Int) = (line.fulfilledQuantity, Self.wanted(of: line))
    var json: JSON = priced.json(business)
    json["quantity"] = [
      "original": .integer((session.placedLines?.first { $0.id == line.id } ?? line).quantity),
      "total": .integer(total), "fulfilled": .integer(sent),
    ]
    json["status"] = total == 0 ? "removed" : sent == total ? "fulfilled" : sent > 0 ? "partial" : "processing"
    return json
  }

  private static func wanted(of line: Order.Line) -> Int { line.fulfilledQuantity + line.unfulfilledQuantity }

  private var expectations: JSON {
    let wanted: [Order.Units] = order.lines.map { Order.Units(lineId: $0.id, quantity: Self.wanted(of: $0)) }.filter {
      $0.quantity > 0
    }
    guard !wanted.isEmpty else { return [] }
    let destination: JSON = JSON((order.pickup?.address ?? order.shippingAddress)?.postalFields ?? [:])
    let method: JSON = order.pickup != nil ? "pickup" : order.shippingMethod != nil ? "shipping" : "digital"
    return [
      .fields([
        "id": "delivery_1", "line_items": units(wanted), "method_type": method, "destination": destination,
        "description": order.shippingMethodName?.json,
      ])
    ]
  }

  private var events: JSON {
    order.fulfillments.map {
      .fields([
        "id": $0.id.rawValue.json, "occurred_at": $0.createdAt.description.json,
        "type": order.pickup != nil || $0.giftCards == true ? "delivered" : "shipped", "line_items": units($0.lines),
        "tracking_number": $0.tracking?.number?.json, "tracking_url": $0.tracking?.url?.json,
        "carrier": $0.tracking?.carrier?.json,
      ])
    }.json
  }

  private var adjustments: JSON {
    let refunds: [JSON] = order.refunds.map {
      [
        "id": $0.id.rawValue.json, "type": "refund", "occurred_at": $0.createdAt.description.json,
        "status": $0.status == .succeeded ? "completed" : $0.status == .failed ? "failed" : "pending",
        "line_items": units($0.lines, sign: -1), "totals": PricedLine.totals([("total", 0 - $0.amount)]),
      ]
    }
    guard order.status == .canceled else { return refunds.json }
    let time: Timestamp = order.timeline.last { $0.type == "canceled" }?.createdAt ?? order.updatedAt ?? order.placedAt
    return
      (refunds + [
        ["id": "cancellation", "type": "cancellation", "occurred_at": time.description.json, "status": "completed"]
      ]).json
  }

  private func units(_ units: [Order.Units], sign: Int = 1) -> JSON {
    units.map { ["id": (lineIDs[$0.lineId] ?? $0.lineId.rawValue).json, "quantity": .integer(sign * $0.quantity)] }.json
  }
}

extension Address {
  /// Without the name and the phone number, which the buyer may not have told the agent.
  var postalFields: [String: String] {
    [
      "street_address": line1, "extended_address": line2, "address_locality": city, "address_region": region,
      "postal_code": postcode,
      "address_country": country.rawValue,
    ].compactMapValues(\.self)
  }
}
