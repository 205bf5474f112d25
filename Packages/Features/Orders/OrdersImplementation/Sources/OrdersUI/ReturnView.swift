import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// The pieces of a return that both its buyer and the admin see.
struct ReturnView {
  let item: Return

  static func form(for order: Order, _ options: ReturnOptions, _ forms: Forms) -> HTML {
    let reasons: [(value: String, label: String)] =
      [("", say("Choose…"))] + options.reasons.map { ($0, translate(retell($0))) }
    return forms("return") { form in
      order.quantities(in: form, upTo: { line in options.lines.first { $0.lineId == line.id }?.quantity ?? 0 }) {
        position in
        options.reasons.isEmpty
          ? form.input("lines.\(position).reason", say("Why"))
          : form.select("lines.\(position).reason", say("Why"), options: reasons)
      }
      form.textArea(
        "note", say("Note for the shop (optional)"), rows: 3, hint: say("If you would like an exchange, say for what."))
      if options.fee > 0 {
        Notice.info(say("A return fee of \(options.currency.format(options.fee)) is kept from the refund."))
      }
      if let until = options.until { Element.hint(html: say(html: "You can ask until \(Element.time(until)).")) }
      form.button(say("Ask for the return"))
    }
  }

  /// For its buyer.
  func card(_ forms: Forms) -> HTML {
    Element.card {
      Element.box("heading") { ["<h2>\(say("Return"))</h2>", item.status.badge] }
      goods
      item.message.map { Notice.info(translate($0)) }
      settlement
      if item.status == .requested || item.status == .approved {
        forms.button(
          "withdraw", id: item.id.rawValue, say("Withdraw the return"), style: "link",
          sending: ["returnId": item.id.rawValue])
      }
    }
  }

  var goods: HTML {
    Element.box {
      for line in item.lines {
        Element.text("\(line.quantity) × \(line.title)" + (line.reason.map { " (\(translate(retell($0))))" } ?? ""))
      }
    }
  }

  @HTMLBuilder var settlement: HTML {
    if let sums = item.settlement {
      let deductions: [(String, Money)] = [
        (say("Return fee"), 0 - sums.fee), (say("Towards your order"), 0 - sums.offset),
      ]
      let paid: (String, Money) = (sums.storeCredit ? say("Store credit") : say("Refund"), sums.refunded)
      Receipt(in: item.currency).sums(
        [(sums.shipping ? say("Returned goods and shipping") : say("Returned goods"), sums.value)]
          + deductions.filter { $1 != 0 } + [paid], isTotal: true)
      if sums.toGiftCards > 0 {
        Element.hint(say("\(item.currency.format(sums.toGiftCards)) of that goes back on gift cards."))
      }
      if !sums.exchange.isEmpty {
        Element.hint(say("In exchange:"))
        Receipt(in: item.currency).sums(sums.exchange.map { ("\($0.quantity) × \($0.title)", $0.total) })
      }
    }
  }
}

extension Return.Status {
  var label: String {
    switch self {
    case .requested: say("Asked for")
    case .approved: say("Approved")
    case .received: say("Arrived")
    case .refunded: say("Settled")
    case .declined: say("Declined")
    default: say("Withdrawn")
    }
  }

  var badge: HTML { Element.badge(label, isOpen ? .warn : self == .refunded ? .good : .neutral) }
}
