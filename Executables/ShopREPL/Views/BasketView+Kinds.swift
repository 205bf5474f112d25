import CartInterface
import CheckoutInterface
import Models
import OrdersInterface

extension BasketView {
  /// The fields that the views below show, or leave out on purpose.
  private static let handled: Set<String> = [
    "id", "version", "market", "currency", "pricesIncludeTax", "lines", "codes", "promotions", "taxes", "totals",
    "cartId", "status", "email", "shippingAddress", "billingAddress", "requiresShipping", "shippingOptions",
    "shippingMethod", "shippingMethodName", "holdExpiresAt", "nextAction", "orderId", "number", "paymentStatus",
    "fulfillmentStatus",
    "placedAt", "paid", "paymentId", "paymentProvider", "paymentInstructions", "paymentDueAt", "refunded",
    "fulfillments", "refunds", "timeline", "declineReason", "tenders", "balance", "edits", "returns", "updatedAt",
    "giftCards", "amountDue", "warnings", "note",
  ]

  func lines(of cart: Cart, schema: Schema) -> [Line] {
    let table = body(showsShipping: false, taxIsEstimated: true)
    return assemble(Line("Cart", .bold), table, details: [], schema: schema)
  }

  func lines(of checkout: Checkout, schema: Schema) -> [Line] {
    let status = Line(
      checkout.status.rawValue, checkout.status == .completed ? .good : checkout.status == .open ? .plain : .warning)
    let heading = Line("Checkout ", .bold) + status
    var details = contact(checkout.email, checkout.shippingAddress, checkout.billingAddress)
    if checkout.requiresShipping, checkout.shippingAddress == nil {
      details.append(("Ship to", Line("needed before paying: checkout.update shippingAddress.…", .warning)))
    }
    let options = checkout.shippingOptions.map { option in
      let isChosen = option.id == checkout.shippingMethod
      return [
        Line(option.id, .accent), Line(option.name.fitted(to: 36)), Line(checkout.currency.format(option.price)),
        Line(isChosen ? "chosen" : "", .good),
      ]
    }
    details += labelled("Shipping", Table(rightAligned: [2], rows: options).lines)
    let cards: [GiftCardUse] = checkout.giftCards ?? []
    details += labelled(
      "Gift cards",
      cards.map {
        Line("\($0.lastCharacters) pays \(checkout.currency.format($0.amount))  ") + Line($0.id.rawValue, .dim)
      })
    if !cards.isEmpty, let due = checkout.amountDue {
      details.append(("Due", Line(checkout.currency.format(due), .bold)))
    }
    if let time = checkout.holdExpiresAt { details.append(("Stock held", Line("until \(time.readable)"))) }
    details += labelled("Note", checkout.note.map { Line.lines(of: $0) } ?? [])
    if let reason = checkout.declineReason { details.append(("Declined", Line(reason, .bad))) }
    if let action = checkout.nextAction { details.append(("Next", Line(instruction(for: action), .warning))) }
    if let id = checkout.orderId { details.append(("Order", Line(id.rawValue))) }
    return assemble(heading, body(showsShipping: checkout.requiresShipping), details: details, schema: schema)
  }

  func lines(of order: Order, schema: Schema) -> [Line] {
    var details =
      [("Placed", Line(order.placedAt.readable))] + contact(order.email, order.shippingAddress, order.billingAddress)
    if let method = order.shippingMethodName ?? order.shippingMethod { details.append(("Shipping", Line(method))) }
    details.append(("Paid", Line(order.currency.format(order.paid) + (order.paymentProvider.map { " (\($0))" } ?? ""))))
    details += labelled("How to pay", order.paymentInstructions.map { Line.lines(of: $0, .warning) } ?? [])
    if let time = order.paymentDueAt { details.append(("Pay by", Line(time.readable, .warning))) }
    if order.refunded > 0 { details.append(("Refunded", Line(order.currency.format(order.refunded)))) }
    if let balance = order.balance, balance != 0 {
      details.append(
        (
          "Balance",
          Line(
            "\(balance > 0 ? "the buyer owes" : "the shop owes") \(order.currency.format(Money(abs(balance))))",
            .warning)
        ))
    }
    let progress = OrderProgress(order: order)
    details += labelled("Tenders", progress.tenders) + labelled("Returns", progress.returns)
    details += labelled("Note", order.note.map { Line.lines(of: $0) } ?? [])
    details += labelled("Warning", (order.warnings ?? []).map { Line($0, .warning) })
    details +=
      labelled("Sent", progress.shipments) + labelled("Refunds", progress.refunds)
      + labelled("Timeline", progress.timeline)
    let table =
      body(showsShipping: order.shippingMethod != nil || order.totals.shipping > 0) + [Line()] + progress.table
    return assemble(
      Line("Order #\(order.number) ", .bold) + Line(statusOf: order), table, details: details, schema: schema)
  }

  func lines(of draft: DraftOrder) -> [Line] {
    var details =
      contact(draft.email ?? "none", draft.shippingAddress, draft.billingAddress)
      + labelled("Warning", draft.warnings.map { Line($0, .warning) })
    details += labelled("Note", draft.note.map { Line.lines(of: $0) } ?? [])
    details.append(draft.orderId.map { ("Order", Line($0.rawValue)) } ?? ("Pay at", Line(draft.paymentPath)))
    let table: [Line] =
      body(showsShipping: draft.requiresShipping) + [Line()] + Table(rows: details.map { [Line($0, .dim), $1] }).lines
    return [Line("Draft #\(draft.number) ", .bold) + Line(draft.status.rawValue) + Line("  \(draft.id)", .dim)]
      + table.indented
  }

  private func assemble(_ heading: Line, _ table: [Line], details: [(String, Line)], schema: Schema) -> [Line] {
    let market = json["market"]?.string.flatMap { $0 == MarketID.default.rawValue ? nil : "  market \($0)" } ?? ""
    let others = JSON.object((json.members ?? []).filter { !Self.handled.contains($0.key) })
    let below =
      Table(rows: details.map { [Line($0, .dim), $1] }).lines
      + SchemaView(currency: json["currency"]?.string.map(Currency.init(rawValue:))).lines(for: others, schema: schema)
    return [heading + Line("  \(json["id"]?.string ?? "")\(market)", .dim)]
      + (table + (below.isEmpty ? [] : [Line()] + below)).indented
  }

  private func contact(_ email: String, _ shipping: Address?, _ billing: Address?) -> [(String, Line)] {
    [("E-mail", Line(email))]
      + [("Ship to", shipping), ("Bill to", billing)].compactMap { label, address in
        guard let address else { return nil }
        let parts = [
          address.name, address.line1, address.line2, address.city, address.region, address.postcode,
          address.country.rawValue, address.phone,
        ]
        return (label, Line(parts.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: ", ")))
      }
  }

  private func labelled(_ label: String, _ lines: [Line]) -> [(String, Line)] {
    lines.enumerated().map { ($0 == 0 ? label : "", $1) }
  }

  private func instruction(for action: NextAction) -> String {
    let step =
      action.url.map { "open \($0)" } ?? action.clientSecret.map { "confirm with the provider (client secret \($0))" }
    return "\(step ?? action.type.rawValue), then send checkout.complete again"
  }
}

extension Line {
  init(statusOf order: Order) {
    let payment = order.paymentStatus == .pending ? "payment pending" : order.paymentStatus.rawValue
    self =
      Line("\(order.status), ") + Line(payment, order.paymentStatus == .paid ? .good : .warning)
      + Line(", \(order.fulfillmentStatus)")
  }
}
