import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the forms that change an order.
struct EditViews {
  let order: Order
  let forms: Forms

  @HTMLBuilder func items(choices: [(value: String, label: String)]?) -> HTML {
    heading(say("Edit order #\(order.number)"))
    forms("edit") { form in
      Element.card(say("Add items")) {
        form.variantRows("add", choices: choices)
        Element.hint(say("What is added costs today's price, with no promotion and no more shipping."))
      }
      Element.card(say("Items")) {
        Element.box("grid") {
          for (position, line) in order.lines.enumerated() {
            let fixed: Int = line.quantity - line.unfulfilledQuantity
            form.hidden("lines.\(position).lineId", line.id.rawValue)
            form.number(
              "lines.\(position).quantity", say("Quantity of \(line.label)"), value: line.quantity,
              hint: fixed > 0 ? say("\(fixed) sent or refunded") : nil, attributes: #"min="\#(fixed)" required"#)
          }
        }
        form.reason()
        form.checkbox("keepDiscounts", say("A swapped size or colour keeps its discount"), isOn: true)
        form.checkbox("notify", say("Mail the buyer"), isOn: true)
        form.button(say("Review the changes"))
      }
    }
  }

  /// Of a preview.
  @HTMLBuilder var review: HTML {
    let balance: Money = Money(order.balance ?? 0)
    order.edits?.last?.sums(in: order.currency)
    Receipt(in: order.currency).sums(
      [
        (say("New total"), order.totals.total),
        balance < 0 ? (say("You will owe the buyer"), 0 - balance) : (say("The buyer will owe"), balance),
      ], isTotal: true)
    Element.hint(say("No money moves yet. You refund or collect the balance on the order's page."))
  }

  @HTMLBuilder var details: HTML {
    let pairs: [(key: String, value: String)] = (order.privateMetadata ?? [:]).sorted(by: <) + [("", "")]
    heading(say("Details of order #\(order.number)"))
    forms("details") { form in
      for (field, value) in order.versionField { form.hidden(field, value) }
      Element.card(say("Buyer")) {
        form.input("email", say("E-mail"), value: order.email, type: "email")
        if let pickup = order.pickup { form.input("pickupName", say("Picked up by"), value: pickup.collector) }
        Element.row {
          form.input("company", say("Company"), value: order.business?.company)
          form.input("vatId", say("VAT ID"), value: order.business?.vatId)
        }
      }
      if order.pickup == nil {
        Element.card(say("Shipping address")) {
          form.address("shippingAddress", value: order.shippingAddress, countries: nil, isOptional: true)
          Element.hint(say("A new address changes no amount. You are told if its tax would differ."))
        }
      }
      Element.card(
        say("Billing address"),
        form.address("billingAddress", value: order.billingAddress, countries: nil, isOptional: true))
      Element.card(say("Private metadata")) {
        for (row, pair) in pairs.enumerated() {
          Element.row {
            [
              form.input("pairs.\(row).key", say("Key"), value: pair.key),
              form.textArea("pairs.\(row).value", say("Value"), value: pair.value, rows: 1),
            ]
          }
        }
      }
      form.button(say("Save the details"))
    }
  }

  private func heading(_ title: String) -> HTML {
    Element.heading(title, beside: Element.button(say("Back to the order"), to: AdminOrderScreen(orderId: order.id)))
  }
}

extension Order.Edit {
  func sums(in currency: Currency) -> HTML {
    Receipt(in: currency).sums(
      removed.map { (say("Removed: \($0.quantity) × \($0.title)"), 0 - $0.total) }
        + added.map { (say("Added: \($0.quantity) × \($0.title)"), $0.total) })
  }
}
