import CoreServicesInterface
import HealthInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Draws the alerts, and what the doctor found.
struct HealthView {
  var forms: Forms = Forms()
  var mayAct: Bool = true

  func html(_ alerts: Page<OpenAlert>) -> HTML {
    let calm = Element.card("Alerts", #"<p class="hint">Nothing needs you.</p>"#)
    let doctor = Element.card(
      "Check the set-up",
      """
      <p>This tries the database, the shop's address and the mail server, and sends you one mail. With Stripe's test \
      keys, it also makes and refunds a payment. It can take a minute.</p>
      \(forms("doctor", style: "inline") { $0.button("Run the checks") })
      """)
    return """
      \(Element.heading("Health"))\(alerts.items.isEmpty ? [calm] : alerts.items.map(card))
      \(Element.more(alerts.nextCursor.map { AdminHealthScreen(cursor: $0) }))\(if: mayAct, doctor)
      """
  }

  static func report(_ report: DoctorReport) -> HTML {
    let cards = report.checks.map { check in
      let badge =
        switch check.status {
        case .ok: Element.badge("Works", .good)
        case .warning: Element.badge("Warning", .warn)
        default: Element.badge("Failed", .bad)
        }
      return Element.card(
        check.subject, "<p>\(badge) \(check.detail)</p>\(with: check.advice, { "<p><b>What to do:</b> \($0)</p>" })")
    }
    return """
      \(Element.heading("Set-up", beside: Element.button("Back to Health", to: AdminHealthScreen())))
      \(report.passed ? Notice.success("No check failed.") : Notice.error("Something needs mending."))\(cards)
      """
  }

  private func card(_ alert: OpenAlert) -> HTML {
    let dismissal = forms("dismiss", id: alert.id, style: "inline") {
      "\($0.hidden("alertId", alert.id))\($0.button("Dismiss", style: "secondary"))"
    }
    return Element.card(
      nil,
      """
      \(Notice.error(alert.summary))<p>\(alert.advice)</p>
      <div class="inline">\(with: alert.link, { #"<a class="button primary" href="\#(url: $0)">Go there</a>"# })
      \(if: mayAct && alert.since != nil, dismissal)
      \(with: alert.since, { #"<span class="hint">Since \#(Element.time($0))</span>"# })</div>
      """)
  }

  static var samples: [Sample] {
    let alert = Alert(
      kind: "webhook", subject: "erp", summary: "The webhook erp answered 410, so it is disabled.",
      advice: "Correct its URL and save it.", link: "/admin/webhooks/erp")
    let checks = [
      Diagnosis("Database", .ok, "It stores changes."),
      Diagnosis("Stripe", .warning, "It is not set up.", advice: "Set SHOP_STRIPE_SECRET_KEY to take cards."),
      Diagnosis("Mail", .failed, "The server refused the password.", advice: "Correct SHOP_SMTP_URL."),
    ]
    let alerts = Page(items: [OpenAlert(alert, since: Timestamp(milliseconds: 1_800_000_000_000))])
    return [
      Sample("Health: no alerts", isAdmin: true, HealthView().html(Page(items: []))),
      Sample("Health: an alert", isAdmin: true, HealthView().html(alerts)),
      Sample("Health: the doctor's report", isAdmin: true, report(DoctorReport(checks: checks))),
    ]
  }
}
