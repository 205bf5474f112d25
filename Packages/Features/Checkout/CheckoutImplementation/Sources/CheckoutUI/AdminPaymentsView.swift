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

  var html: HTML {
    let chips: [HTML] = ([nil] + Payment.Status.known).map(chip)
    let list: HTML =
      page.items.isEmpty
      ? Element.empty("No payments", "Each attempt to pay is listed here, newest first.")
      : Element.table(["Begun", "Payment", "Status", "Amount", "Action"], numbers: [3], rows: page.items.map(row))
    return """
      \(Element.heading("Payments"))<nav class="chips" aria-label="Status">\(chips)</nav>
      <p class="hint">Give up a payment that is stuck to free its stock. Money that comes all the same is refunded.</p>
      \(list)\(Element.more(page.nextCursor.map { AdminPaymentsScreen(status: status, cursor: $0) }))
      """
  }

  private func chip(_ choice: Payment.Status?) -> HTML {
    let mark: HTML = choice == status ? #" aria-current="true""# : ""
    return #"<a href="\#(link: AdminPaymentsScreen(status: choice))"\#(mark)>\#(choice.map(Self.name) ?? "All")</a>"#
  }

  private func row(_ payment: Payment) -> [HTML] {
    let isUnderWay: Bool = payment.status == .open || payment.status == .requiresAction
    let tone: Tone = payment.status == .succeeded ? .good : isUnderWay ? .warn : .neutral
    return [
      Element.time(payment.createdAt),
      #"\#(payment.id.rawValue)<p class="hint">\#(payment.provider.rawValue) \#(payment.reference?.abridged ?? "")</p>"#,
      #"\#(Element.badge(Self.name(payment.status), tone))\#(with: payment.declineReason, { #"<p class="hint">\#($0)</p>"# })"#,
      "\(payment.currency.format(payment.amount))", isUnderWay && mayGiveUp ? giveUp(payment.id) : "",
    ]
  }

  private func giveUp(_ id: PaymentID) -> HTML {
    forms("giveUp", id: id.rawValue, style: "inline") {
      "\($0.hidden("paymentId", id.rawValue))\($0.button("Give up", style: "danger"))"
    }
  }

  private static func name(_ status: Payment.Status) -> String {
    let names: [Payment.Status: String] = [
      .open: "No answer yet", .requiresAction: "With the shopper", .pending: "Promised", .succeeded: "Paid",
      .declined: "Declined", .canceled: "Cancelled",
    ]
    return names[status] ?? status.rawValue
  }
}
