import Models
import OrdersInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The form behind the withdrawal button. It needs no account.
struct WithdrawalPage {
  func show(_ screen: WithdrawalScreen, _ visit: Visit) async throws -> ScreenReply {
    let order: Order? = if let id = screen.orderId { try await visit.find(GetOrder(orderId: id)) } else { nil }
    return .page(title: say("Withdraw from contract here"), Self.form(for: order, forms: visit.forms))
  }

  /// The receipt is the reply itself. A reload sends the same nonce, and so states nothing twice.
  func withdraw(_ screen: WithdrawalScreen, _ visit: Visit) async throws -> ScreenReply {
    let number: JSON = Int.schema.value(
      fromText: String((visit.posted["orderNumber"] ?? "").trimmed.trimmingPrefix("#")))
    let withdrawal: Withdrawal = try await visit.submit(WithdrawFromOrder.self, fixed: ["orderNumber": number])
    let title: String = say("We have received your withdrawal")
    let text: String = say(
      "It arrived on \(withdrawal.receivedAt.shownTime). A receipt is on its way to you by e-mail.")
    return .page(title: title, Element.empty(title, text, isPage: true))
  }

  static func form(for order: Order?, forms: Forms) -> HTML {
    Element.box("narrow stack") {
      Element.heading(say("Withdraw from contract here"))
      Element.card {
        forms("withdraw") { form in
          let name: String? = order?.buyerName
          form.input("name", say("Full name"), value: name, attributes: #"required autocomplete="name""#)
          form.input(
            "orderNumber", say("Order number"), value: order.map { String($0.number) },
            attributes: #"required inputmode="numeric""#)
          form.input(
            "email", say("E-mail"), value: order?.email, type: "email",
            hint: say("The one that you ordered with. The receipt goes there."), attributes: "required")
          form.textArea("part", say("Which items, if not all (optional)"), rows: 3)
          form.button(say("Confirm withdrawal"), style: "primary wide")
        }
      }
    }
  }
}
