import HealthInterface
import Models
import UIComponents
import UIMarkup

/// Draws the alerts, and what the doctor found.
struct HealthView {
  var forms: Forms = Forms()
  var mayAct: Bool = true
  var backups: ListBackups.Backups?

  @HTMLBuilder func html(_ alerts: Page<OpenAlert>) -> HTML {
    Element.heading(say("Health"))
    alerts.items.map(entry)
    if alerts.items.isEmpty { Element.card(say("Alerts"), Element.hint(say("Nothing needs you."))) }
    Element.more(alerts.nextCursor.map { AdminHealthScreen(cursor: $0) })
    backups.map { BackupCard.html($0, forms: mayAct ? forms : nil) }
    if mayAct {
      Element.card(say("Check the set-up")) {
        Element.text(say("This tries the database, the shop's address and the mail server, and sends you one mail."))
        Element.text(say("With Stripe's test keys, it also makes and refunds a payment. It can take a minute."))
        forms.button("doctor", say("Run the checks"), style: "primary")
      }
    }
  }

  /// For the admin's first page.
  static func card(_ alerts: [OpenAlert]) -> HTML? {
    guard !alerts.isEmpty else { return nil }
    return Element.card(say("Needs you")) {
      for alert in alerts { Notice.error("\(retell(alert.summary))\n\(retell(alert.advice))") }
      Element.link(say("All alerts"), to: AdminHealthScreen())
    }
  }

  @HTMLBuilder static func report(_ report: DoctorReport) -> HTML {
    Element.heading(say("Set-up"), beside: Element.button(say("Back to Health"), to: AdminHealthScreen()))
    report.passed ? Notice.success(say("No check failed.")) : Notice.error(say("Something needs mending."))
    for check in report.checks {
      Element.card(retell(check.subject)) {
        "<p>\(badge(for: check.status)) \(retell(check.detail))</p>"
        if let advice = check.advice { "<p><b>\(say("What to do:"))</b> \(retell(advice))</p>" }
      }
    }
  }

  private static func badge(for status: Diagnosis.Status) -> HTML {
    switch status {
    case .ok: Element.badge(say("Works"), .good)
    case .warning: Element.badge(say("Warning"), .warn)
    default: Element.badge(say("Failed"), .bad)
    }
  }

  private func entry(_ alert: OpenAlert) -> HTML {
    Element.card {
      Notice.error(retell(alert.summary))
      Element.text(retell(alert.advice))
      Element.inline {
        if let link = alert.link { Element.button(say("Go there"), toURL: link) }
        if let since = alert.since {
          if mayAct { forms.button("dismiss", id: alert.id, say("Dismiss"), sending: ["alertId": alert.id]) }
          Element.tag("span", "hint") { say(html: "Since \(Element.time(since))") }
        }
      }
    }
  }
}
