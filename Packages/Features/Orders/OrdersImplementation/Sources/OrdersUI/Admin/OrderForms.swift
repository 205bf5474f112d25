import InventoryInterface
import Models
import NotificationsInterface
import OrdersInterface
import UIComponents
import UIMarkup

/// The admin's forms for an order. One that the order's state forbids is `nil`.
struct OrderForms {
  let order: Order
  let forms: Forms
  /// The address of the buyer's page.
  var link: String = ""
  var locations: [Location] = []
  var reservations: [ListReservations.Reservation] = []
  var may: (any Request.Type) -> Bool = { _ in true }

  var refunds: RefundForms? { may(RefundOrder.self) ? RefundForms(order: order, forms: forms) : nil }

  @HTMLBuilder var collect: HTML {
    let promise: Order.Tender? = order.tenders?.first { $0.status == .pending && $0.provider == "manual" }
    let due: Money = promise?.amount ?? order.amountDue
    if order.tenders?.contains(where: { $0.status == .underWay }) == true {
      Notice.info(say("The buyer is paying the balance. Until that ends, no amount can change."))
      forms.button("stop", say("Stop the payment"))
    } else if order.status == .open, due > 0, promise != nil || order.paymentStatus == .partiallyPaid {
      let part: HTML = forms("paid", id: "part") { form in
        form.input("amount", say("Amount received"), attributes: #"required inputmode="decimal""#)
        form.reason()
        form.button(say("Record the payment"), style: "secondary")
      }
      forms("paid") { form in
        form.hidden("amount", order.currency.typedText(due))
        form.reason()
        form.button(say("Mark \(order.currency.format(due)) as paid"), style: "primary wide")
      }
      forms.folded("paid", id: "part", under: say(html: "Only a part has come"), part)
      if order.paymentStatus == .partiallyPaid {
        let waiver: HTML = forms("waive") { form in
          form.hidden("amount", order.currency.typedText(due))
          form.reason()
          form.button(say("Waive \(order.currency.format(due))"), style: "secondary")
        }
        forms.folded("waive", under: say(html: "Let the buyer off"), waiver)
        Element.hint(say("Or let the buyer pay at this link:"))
        "<p><code>\(link)</code></p>"
        if !order.email.isEmpty { forms.button("request", say("Mail the link to \(order.email)")) }
      }
    }
  }

  var fulfill: HTML? {
    guard order.hasUnitsToSend, may(FulfillOrder.self) else { return nil }
    let form = forms("fulfil") { form in
      order.withdrawalWarning
      if order.paymentStatus == .pending { Notice.info(say("This order has not been paid yet.")) }
      if order.paymentStatus == .partiallyPaid { Notice.info(say("This order has a balance to pay.")) }
      order.quantities(in: form, upTo: { $0.giftCard == true ? 0 : $0.unfulfilledQuantity }, isFilled: true)
      if locations.count > 1 { origin(in: form) }
      if order.pickup == nil { tracking(nil, in: form) }
      form.button(order.pickup == nil ? say("Mark as sent") : say("Mark as picked up"))
    }
    return Element.card(order.pickup == nil ? say("Fulfil") : say("Hand over")) {
      if order.pickup != nil, order.readyAt == nil { forms.button("ready", say("Tell the buyer that it is ready")) }
      form
    }
  }

  @HTMLBuilder private func origin(in form: Form) -> HTML {
    let places: [(value: String, label: String)] = locations.map { ($0.id.rawValue, $0.name) }
    for place in locations {
      let units: [String] = reservations.filter { $0.location == place.id }.compactMap { held in
        order.lines.first { $0.variantId == held.variantId }.map { "\(held.quantity) × \($0.label)" }
      }
      if !units.isEmpty { Element.hint(say("Reserved at \(place.name): \(units.joined(separator: ", "))")) }
    }
    form.select(
      "location", order.pickup == nil ? say("Send from") : say("Take from"),
      options: [("", say("Where it is reserved"))] + places)
  }

  @HTMLBuilder func corrections(to shipment: Order.Fulfillment) -> HTML {
    let id: String = shipment.id.rawValue
    if shipment.giftCards != true, may(UpdateFulfillment.self) {
      let form: HTML = forms("track", id: id) { form in
        form.hidden("fulfillmentId", id)
        tracking(shipment.tracking, in: form)
        form.checkbox("notify", say("Mail the buyer"), isOn: true)
        form.button(say("Save the tracking"), style: "secondary")
      }
      let undo: HTML = forms.button(
        "unsend", id: id, order.pickup == nil ? say("Yes, it was not sent") : say("Yes, it was not picked up"),
        style: "danger", sending: ["fulfillmentId": id])
      if order.pickup == nil { forms.folded("track", id: id, under: say(html: "Change the tracking"), form) }
      let isWithBuyer: Bool = shipment.lines.allSatisfy { units in
        order.lines.contains {
          $0.id == units.lineId
            && $0.quantity - $0.unfulfilledQuantity - $0.refundedQuantity - ($0.returningQuantity ?? 0)
              >= units.quantity
        }
      }
      if order.status != .canceled, isWithBuyer {
        forms.folded(
          "unsend", id: id,
          under: order.pickup == nil ? say(html: "Undo this shipment") : say(html: "Undo this pickup"), undo)
      }
    }
  }

  func newReturn(_ options: ReturnOptions) -> HTML? {
    options.lines.isEmpty || !may(ApproveReturn.self)
      ? nil : forms.folded("return", under: say(html: "Start a return"), ReturnView.form(for: order, options, forms))
  }

  var note: HTML? {
    guard may(UpdateOrder.self) else { return nil }
    return forms("note") { form in
      [
        form.textArea("note", say("Private note"), value: order.note, rows: 3),
        form.button(say("Save the note"), style: "secondary"),
      ]
    }
  }

  @HTMLBuilder private func tracking(_ value: Order.Tracking?, in form: Form) -> HTML {
    Element.row {
      form.input("tracking.carrier", say("Carrier"), value: value?.carrier)
      form.input("tracking.number", say("Tracking number"), value: value?.number)
    }
    form.input(
      "tracking.url", say("Tracking link"), value: value?.url, type: "url",
      hint: say("Tracking is optional. A well-known carrier needs no link."))
  }
}
