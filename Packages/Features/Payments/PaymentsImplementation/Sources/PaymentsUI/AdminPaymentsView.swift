import Models
import PaymentsInterface
import UIComponents
import UIMarkup

/// Draws attempts to pay, with a button for each that could be stuck.
struct AdminPaymentsView {
  let forms: Forms
  let status: Payment.Status?
  let page: Page<Payment>
  let mayGiveUp: Bool

  @HTMLBuilder var html: HTML {
    Element.heading(say("Payments"))
    Element.navigation(say("Status"), style: "chips") {
      for choice in [nil] + Payment.Status.known {
        Element.chip(choice?.label ?? say("All"), to: AdminPaymentsScreen(status: choice), isChosen: choice == status)
      }
    }
    Element.hint(say("Give up a payment that is stuck to free its stock. Money that comes all the same is refunded."))
    if page.items.isEmpty {
      Element.empty(say("No payments"), say("Each attempt to pay is listed here, newest first."))
    } else {
      let headers = [say("Begun"), say("Payment"), say("Status"), say("Amount"), say("Action")]
      Element.table(headers, numbers: [3], rows: page.items.map(row))
    }
    Element.more(page.nextCursor.map { AdminPaymentsScreen(status: status, cursor: $0) })
  }

  private func row(_ payment: Payment) -> [HTML] {
    let (id, isUnderWay) = (payment.id.rawValue, payment.status == .open || payment.status == .requiresAction)
    let badge = Element.badge(
      payment.status.label, payment.status == .succeeded ? .good : isUnderWay ? .warn : .neutral)
    let giveUp = forms.button("giveUp", id: id, say("Give up"), style: "danger", sending: ["paymentId": id])
    return [
      Element.time(payment.createdAt),
      "\(id)\(Element.hint("\(payment.provider) \(payment.reference?.abridged ?? "")"))",
      "\(badge)\(payment.declineReason.map(retell).map(Element.hint))",
      "\(payment.currency.format(payment.amount))",
      isUnderWay && mayGiveUp ? giveUp : "",
    ]
  }
}

extension Payment.Status {
  fileprivate var label: String {
    switch self {
    case .open: say("No answer yet")
    case .requiresAction: say("With the shopper")
    case .pending: say("Promised")
    case .succeeded: say("Paid")
    case .declined: say("Declined")
    case .canceled: say("Cancelled")
    default: rawValue
    }
  }
}
