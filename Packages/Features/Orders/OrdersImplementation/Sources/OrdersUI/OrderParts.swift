import CatalogInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// The pieces of an order that both its buyer and the admin see.
extension Order {
  var name: String { say("Order #\(number)") }

  var total: String { currency.format(totals.total) }

  var hasUnitsToSend: Bool { status == .open && lines.contains { $0.unfulfilledQuantity > 0 && $0.giftCard != true } }

  var paymentBadge: HTML {
    Element.badge(
      paymentStatus.label,
      paymentStatus == .paid ? .good : [.pending, .partiallyPaid].contains(paymentStatus) ? .warn : .neutral)
  }

  /// Whether the buyer has withdrawn while something is still to be sent.
  var isWithdrawnUnsent: Bool { hasUnitsToSend && timeline.contains { $0.type == OrderWithdrawn.name } }

  var withdrawalWarning: HTML? {
    isWithdrawnUnsent ? Notice.info(say("The buyer has withdrawn. Read the timeline before you send anything.")) : nil
  }

  var buyerName: String? { (billingAddress ?? shippingAddress)?.name ?? pickup?.collector }

  var progressBadge: HTML {
    if status == .canceled { return Element.badge(say("Cancelled"), .bad) }
    if isWithdrawnUnsent { return Element.badge(say("Withdrawal"), .bad) }
    if fulfillmentStatus == .fulfilled { return Element.badge(progress, .good) }
    return Element.badge(progress, hasUnitsToSend && paymentStatus != .pending ? .warn : .neutral)
  }

  private var progress: String {
    guard pickup != nil else { return fulfillmentStatus.label }
    if fulfillmentStatus == .fulfilled { return say("Picked up") }
    return readyAt == nil ? say("Being prepared") : say("Ready for pickup")
  }

  /// `note` goes under each line's name.
  func receipt(note: (Line) -> HTML = { _ in "" }) -> HTML {
    let receipt = Receipt(in: currency, delivery: pickup == nil ? .shipping : .pickup)
    let items = lines.map { line in
      receipt.line(
        title: "\(line.title)", picture: VariantPictureScreen(variant: line.variantId).url, options: line.options,
        quantity: line.quantity, unitPrice: line.unitPrice, discounts: line.discounts, controls: note(line))
    }
    return Element.card(say("Items")) {
      Element.tag("ul", "lines") { items }
      receipt.totals(totals, taxes: taxes, pricesIncludeTax: pricesIncludeTax)
      if case let credited = refunds.total(of: { $0.offset ?? 0 }), credited > 0 {
        receipt.sums([(say("Credited"), 0 - credited), (say("After that"), totals.total - credited)], isTotal: true)
      }
      if paidByGiftCards > 0 {
        receipt.sums((tenders ?? []).filter { $0.kind == .giftCard }.map { ($0.label, $0.amount) })
      }
    }
  }

  @HTMLBuilder func addressCards(isForAdmin: Bool) -> HTML {
    if let shippingAddress {
      Element.card(say("Shipping address")) {
        shippingAddress.html
        if let shippingMethodName { Element.hint(say("Shipping method: \(translate(shippingMethodName))")) }
      }
    }
    if let pickup {
      Element.card(say("Pickup")) {
        if pickup.name != pickup.address.name { Element.text(pickup.name) }
        pickup.address.html
        if let name = pickup.collector { Element.text(say("To be picked up by \(name)")) }
        if hasUnitsToSend, readyAt != nil || !isForAdmin {
          Notice.info(readyAt == nil ? say("We will write when it is ready.") : say("It is ready to be picked up."))
        }
      }
    }
    if let business {
      Element.card(
        say("Company"), Element.text([business.company, business.vatId].compactMap(\.self).joined(separator: ", ")))
    }
    if let billingAddress, billingAddress != shippingAddress {
      Element.card(say("Billing address"), billingAddress.html)
    }
    if let customerNote { Element.card(say("Note"), Notice.info(customerNote)) }
  }

  func shipmentsCard(controls: (Fulfillment) -> HTML? = { _ in nil }) -> HTML? {
    Self.history(pickup == nil ? say("Shipments") : say("Picked up"), of: fulfillments, at: \.createdAt) { shipment in
      Element.text(describe(shipment.lines).joined(separator: ", "))
      shipment.tracking?.html
      if shipment.giftCards == true { Element.hint(say("Gift cards are sent by e-mail.")) }
      controls(shipment)
    }
  }

  /// A buyer sees only the refunds that the provider has accepted.
  func refundsCard(isForAdmin: Bool) -> HTML? {
    Self.history(
      say("Refunds"), of: refunds.filter { $0.offset == nil && (isForAdmin || $0.status.isAccepted) }, at: \.createdAt
    ) { refund in
      let restock = isForAdmin && refund.restock ? Element.badge(say("Restock")) : nil
      "<p><strong>\(currency.format(refund.amount))</strong> \(refund.badge) \(restock)</p>"
      Element.text(describe(refund).joined(separator: ", "))
      if refund.storeCredit == true { Element.hint(say("As store credit")) }
      if let card = tenders?.first(where: { $0.id == refund.tenderId && $0.kind == .giftCard }) {
        Element.hint(card.label)
      }
      if let reason = refund.failureReason { Element.text(retell(reason), style: "error") }
    }
  }

  /// A card of things that happened, each above its time.
  static func history<Item>(
    _ title: String, of items: [Item], at time: (Item) -> Timestamp, @HTMLBuilder each: (Item) -> HTML
  )
    -> HTML?
  {
    let entries: [HTML] = items.map { "<li>\(each($0))\(Element.hint(html: Element.time(time($0))))</li>" }
    return items.isEmpty ? nil : Element.card(title, Element.tag("ol", "timeline") { entries })
  }

  /// An input for each line that has a limit above 0.
  func quantities(in form: Form, upTo limit: (Line) -> Int, isFilled: Bool = false, beside: (Int) -> HTML = { _ in "" })
    -> HTML
  {
    Element.box("grid") {
      for (position, line) in lines.enumerated() where limit(line) > 0 {
        form.hidden("lines.\(position).lineId", line.id.rawValue)
        form.number(
          "lines.\(position).quantity", say("Quantity of \(line.label)"), value: isFilled ? limit(line) : 0,
          hint: say("Up to \(limit(line))"), attributes: #"min="0" max="\#(limit(line))""#)
        beside(position)
      }
    }
  }

  func describe(_ refund: Refund) -> [String] { describe(refund.lines) + (refund.shipping ? [say("Shipping")] : []) }

  private func describe(_ units: [Units]) -> [String] {
    units.compactMap { unit in lines.first { $0.id == unit.lineId }.map { "\(unit.quantity) × \($0.label)" } }
  }
}

extension Order.Line {
  var label: String { options.label(after: title) }
}

extension Order.Tender {
  var label: String {
    lastCharacters.map { say("Gift card \($0)") } ?? provider.map {
      $0 == "manual" ? say("transfer or cash") : $0.rawValue
    } ?? id
  }
}

extension Order.Tracking {
  fileprivate var html: HTML {
    let link: HTML? = url.map { #"<a href="\#(url: $0)" rel="noreferrer">\#(say("Track the parcel"))</a>"# }
    return "<p>\(carrier) \(number) \(link)</p>"
  }
}

extension Order.Status {
  var label: String { self == .canceled ? say("Cancelled") : self == .completed ? say("Completed") : say("Open") }
}

extension Order.PaymentStatus {
  var label: String {
    switch self {
    case .pending: say("Awaiting payment")
    case .paid: say("Paid")
    case .partiallyPaid: say("Partly paid")
    case .partiallyRefunded: say("Partly refunded")
    case .refunded: say("Refunded")
    default: say("Not paid")
    }
  }
}

extension Order.FulfillmentStatus {
  var label: String { self == .fulfilled ? say("Sent") : self == .partial ? say("Partly sent") : say("Not sent") }
}

extension Order.Refund {
  fileprivate var badge: HTML {
    if status == .failed { return Element.badge(say("Failed"), .bad) }
    return status == .succeeded ? Element.badge(say("Refunded"), .good) : Element.badge(say("On its way"), .warn)
  }
}
