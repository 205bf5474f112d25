import CatalogInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// The pieces of an order that both its buyer and the admin see.
extension Order {
  var name: String { "Order #\(number)" }

  var hasUnitsToSend: Bool { status == .open && lines.contains { $0.unfulfilledQuantity > 0 } }

  var paymentBadge: HTML {
    Element.badge(paymentStatus.label, paymentStatus == .paid ? .good : paymentStatus == .pending ? .warn : .neutral)
  }

  var progressBadge: HTML {
    if status == .canceled { return Element.badge("Cancelled", .bad) }
    if fulfillmentStatus == .fulfilled { return Element.badge(fulfillmentStatus.label, .good) }
    return Element.badge(fulfillmentStatus.label, hasUnitsToSend && paymentStatus != .pending ? .warn : .neutral)
  }

  /// `note` goes under each line's name.
  func receipt(note: (Line) -> HTML = { _ in "" }) -> HTML {
    let receipt = Receipt(in: currency)
    let items = lines.map { line in
      receipt.line(
        title: "\(line.title)", picture: VariantPictureScreen(variant: line.variantId).url, options: line.options,
        quantity: line.quantity, unitPrice: line.unitPrice, discounts: line.discounts, controls: note(line))
    }
    return Element.card(
      "Items",
      #"<ul class="lines">\#(items)</ul>\#(receipt.totals(totals, taxes: taxes, pricesIncludeTax: pricesIncludeTax))"#)
  }

  var addressCards: HTML {
    let method: HTML? = shippingMethodName.map { #"<p class="hint">Shipping method: \#($0)</p>"# }
    let shipping = shippingAddress.map { Element.card("Shipping address", "\($0.html)\(method)") }
    let billing = billingAddress.flatMap { $0 == shippingAddress ? nil : Element.card("Billing address", $0.html) }
    return "\(shipping)\(billing)"
  }

  var shipmentsCard: HTML? {
    let items: [HTML] = fulfillments.map {
      #"<li><p>\#(describe($0.lines).joined(separator: ", "))</p>\#($0.tracking?.html)<p class="hint">\#(Element.time($0.createdAt))</p></li>"#
    }
    return items.isEmpty ? nil : Element.card("Shipments", #"<ol class="timeline">\#(items)</ol>"#)
  }

  /// A buyer sees only the refunds that the provider has accepted.
  func refundsCard(isForAdmin: Bool) -> HTML? {
    let items: [HTML] = refunds.filter { isForAdmin || $0.status.isAccepted }.map { refund in
      let parts = describe(refund.lines) + (refund.shipping ? ["Shipping"] : [])
      let badge =
        refund.status == .failed
        ? Element.badge("Failed", .bad)
        : refund.status == .succeeded ? Element.badge("Refunded", .good) : Element.badge("On its way", .warn)
      let failure: HTML? = refund.failureReason.map { #"<p class="error">\#($0)</p>"# }
      return """
        <li><p><strong>\(currency.format(refund.amount))</strong> \(badge) \(if: isForAdmin && refund.restock, Element.badge("Restock"))</p>
        <p>\(parts.joined(separator: ", "))</p>\(failure)<p class="hint">\(Element.time(refund.createdAt))</p></li>
        """
    }
    return items.isEmpty ? nil : Element.card("Refunds", #"<ol class="timeline">\#(items)</ol>"#)
  }

  private func describe(_ units: [Units]) -> [String] {
    units.compactMap { unit in lines.first { $0.id == unit.lineId }.map { "\(unit.quantity) × \($0.label)" } }
  }
}

extension Order.Line {
  var label: String { options.label(after: title) }
}

extension Order.Tracking {
  fileprivate var html: HTML {
    let link: HTML? = url.map { #"<a href="\#(url: $0)" rel="noreferrer">Track the parcel</a>"# }
    return "<p>\(carrier) \(number) \(link)</p>"
  }
}

extension Order.Status {
  var label: String { self == .canceled ? "Cancelled" : self == .completed ? "Completed" : "Open" }
}

extension Order.PaymentStatus {
  var label: String {
    switch self {
    case .pending: "Awaiting payment"
    case .paid: "Paid"
    case .partiallyRefunded: "Partly refunded"
    case .refunded: "Refunded"
    default: "Not paid"
    }
  }
}

extension Order.FulfillmentStatus {
  var label: String { self == .fulfilled ? "Sent" : self == .partial ? "Partly sent" : "Not sent" }
}

extension Timestamp {
  var date: String { String(description.prefix(10)) }
}
