import AgentsInterface
import CartInterface
import Models
import OrdersInterface
import StoreInterface

/// A session as UCP's cart or checkout.
struct SessionView {
  private static let policyTypes: [String: String] = [
    "terms": "terms_of_service", "privacy": "privacy_policy", "returns": "refund_policy",
  ]

  let session: Session
  let guest: Guest
  let store: Store
  let currency: Currency
  let lines: [PricedLine]
  private(set) var totals: Totals
  private(set) var promotions: [Discount]
  private(set) var estimate: CartEstimate?
  private(set) var order: Order?
  private(set) var requiresShipping: Bool = false
  /// About the cart as it stands.
  private var findings: [UCPMessage] = []
  /// Why nothing can be delivered to the place that was given.
  var hindrance: String?
  var isBeingPaidFor: Bool = false
  /// A buyer who signs in takes the cart out of any guest's reach.
  var isOutOfReach: Bool = false
  /// About this request alone.
  var notes: [UCPMessage] = []

  init(_ session: Session, of cart: Cart, _ guest: Guest, _ store: Store) {
    (self.session, self.guest, self.store, currency) = (session, guest, store, cart.currency)
    (lines, totals, promotions) = (cart.lines.map { PricedLine($0, session.wishes) }, cart.totals, cart.promotions)
    requiresShipping = cart.requiresShipping == true
    for (index, line) in cart.lines.enumerated() where [.unavailable, .insufficient].contains(line.stockState) {
      findings.append(
        UCPMessage(
          code: "out_of_stock", content: "\(line.available ?? 0) of \(line.title) are left.",
          path: "$.line_items[\(index)]"))
    }
    findings += cart.codes.filter { !$0.applied }.map {
      .warning("discount_code_invalid", "\($0.code.quoted): \($0.detail ?? "")", at: "$.discounts.codes")
    }
  }

  init(_ session: Session, of order: Order, _ guest: Guest, _ store: Store) {
    (self.session, self.guest, self.store, currency, self.order) = (session, guest, store, order.currency, order)
    (lines, totals, promotions) = (PricedLine.lines(order.lines, session.wishes), order.totals, order.promotions)
  }

  mutating func take(_ estimate: CartEstimate) {
    (self.estimate, totals, promotions) = (estimate, estimate.totals, estimate.promotions)
  }

  var status: String {
    if order != nil { return "completed" }
    if isBeingPaidFor { return "complete_in_progress" }
    if session.isOver(at: guest.now) { return "canceled" }
    if obstacles.contains(where: \.isRecoverable) { return "incomplete" }
    return (obstacles + notes).contains { $0.severity?.hasPrefix("requires") == true }
      ? "requires_escalation" : "ready_for_complete"
  }

  var json: JSON {
    let (wishes, business, isLive): (Wishes, BusinessProfile, Bool) = (
      session.wishes, guest.business, order == nil && !session.isOver(at: guest.now)
    )
    let messages: [UCPMessage] = isLive && !isBeingPaidFor ? obstacles + notes : []
    return .fields([
      "id": session.id.json, "status": session.isCheckout ? status.json : nil, "currency": currency.rawValue.json,
      "line_items": lines.map { $0.json(business) }.json, "buyer": wishes.buyer.isEmpty ? nil : JSON(wishes.buyer),
      "context": wishes.context.isEmpty ? nil : JSON(wishes.context),
      "totals": PricedLine.totals(
        totals, of: lines, promotions: promotions, isShipped: (estimate?.shippingMethod ?? order?.shippingMethod) != nil
      ),
      "fulfillment": session.isCheckout && guest.agent.capabilities.contains(.fulfillment)
        ? FulfillmentView(of: self).json : nil,
      "discounts": guest.agent.capabilities.contains(.discount) ? discounts : nil,
      "messages": messages.isEmpty ? nil : messages.map(\.json).json, "links": links,
      "expires_at": isLive ? session.expiresAt.description.json : nil,
      "continue_url": isLive ? business.link(to: TakeOverScreen(sessionId: session.id)) : nil,
      "order": order.map {
        [
          "id": $0.id.rawValue.json, "label": "#\($0.number)".json,
          "permalink_url": business.link(to: OrderScreen(orderId: $0.id)),
        ]
      },
    ])
  }

  /// What the agent can still mend comes first. Only then is the buyer asked for.
  private var obstacles: [UCPMessage] {
    guard !isOutOfReach else {
      return [
        UCPMessage(
          code: "buyer_took_over", content: "The buyer has signed in, and goes on in the shop. Do not order again.",
          severity: "requires_buyer_input")
      ]
    }
    let known: [UCPMessage] = session.refusals + findings
    guard session.isCheckout else { return known }
    let missing: [UCPMessage] = known + missingDetails
    guard !missing.contains(where: \.isRecoverable),
      !guest.business.hasTestHandler || requiresShipping && session.wishes.address == nil
    else { return missing }
    return missing + [
      UCPMessage(
        code: "payment_required", content: "The buyer finishes and pays at continue_url.",
        severity: "requires_buyer_input")
    ]
  }

  private var missingDetails: [UCPMessage] {
    let (wishes, method): (Wishes, String) = (session.wishes, "$.fulfillment.methods[0]")
    var missing: [UCPMessage] = []
    if lines.isEmpty {
      missing.append(UCPMessage(code: "missing", content: "There is nothing to buy.", path: "$.line_items"))
    }
    if wishes.email == nil {
      missing.append(
        UCPMessage(code: "missing", content: "The buyer's e-mail address is needed.", path: "$.buyer.email"))
    }
    guard requiresShipping, guest.agent.capabilities.contains(.fulfillment) else { return missing }
    if wishes.destination == nil {
      missing.append(
        UCPMessage(
          code: "missing", content: "Give a shipping destination, and select it.",
          path: "\(method).selected_destination_id"))
    } else if let hindrance {
      missing.append(UCPMessage(code: "address_undeliverable", content: hindrance, path: "\(method).destinations"))
    } else if wishes.address == nil {
      missing.append(
        UCPMessage(
          code: "missing", content: "The destination needs \(wishes.lacking.joined(separator: ", ")).",
          path: "\(method).destinations"))
    } else if let option = wishes.option, option != estimate?.shippingMethod {
      missing.append(
        UCPMessage(
          code: "invalid", content: "\(option.quoted) is not among the options.",
          path: "\(method).groups[0].selected_option_id"))
    }
    return missing
  }

  private var discounts: JSON {
    let applied: [JSON] = promotions.filter { $0.amount > 0 }.enumerated().map { rank, promotion in
      var shares: [(path: String, amount: Money)] = lines.enumerated().flatMap { index, line in
        line.discounts.filter { $0.promotionId == promotion.promotionId }.map { ("$.line_items[\(index)]", $0.amount) }
      }
      shares.append(("$.totals[?(@.type=='fulfillment')]", promotion.amount - shares.map(\.amount).reduce(0, +)))
      return .fields([
        "code": promotion.code?.json, "automatic": promotion.code == nil ? true : nil,
        "title": (promotion.code ?? promotion.name ?? "Discount").json,
        "amount": promotion.amount.json, "method": "across", "priority": .integer(rank + 1),
        "allocations": shares.filter { $0.amount > 0 }.map { ["path": $0.path.json, "amount": $0.amount.json] }.json,
      ])
    }
    return ["codes": session.wishes.codes.map(\.json).json, "applied": applied.json]
  }

  private var links: JSON {
    store.policies.filter { $0.body != nil }.map {
      [
        "type": (Self.policyTypes[$0.name] ?? $0.name).json, "title": $0.title.json,
        "url": guest.business.link(to: PageScreen(page: store.policyPages[$0.name] ?? $0.name)),
      ]
    }.json
  }
}
