import CoreServicesInterface
import HealthInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// The states of Health's page and card.
enum HealthSamples {
  static var all: [Sample] {
    let alert = Alert(
      kind: "webhook", subject: "erp", summary: "The webhook erp answered 410, so it is disabled.",
      advice: "Correct its URL and save it.", link: "/admin/webhooks/erp")
    let checks = [
      Diagnosis("Database", .ok, "It stores changes."),
      Diagnosis("Stripe", .warning, "It is not set up.", advice: "Set SHOP_STRIPE_SECRET_KEY to take cards."),
      Diagnosis("Mail", .failed, "The server refused the password.", advice: "Correct SHOP_SMTP_URL."),
    ]
    let alerts = [OpenAlert(alert, since: Timestamp(milliseconds: 1_800_000_000_000))]
    let list = Checklist(done: [.owner, .name], toDo: Array(Checklist.Step.known.dropFirst(2)))
    return [
      Sample(
        "Card: checklist", isAdmin: true, ChecklistCard.html(list, previewURL: nil, isTestMode: false, forms: Forms())),
      Sample("Health: no alerts", isAdmin: true, HealthView().html(Page(items: []))),
      Sample("Health: an alert", isAdmin: true, HealthView().html(Page(items: alerts))),
      Sample("Health: the doctor's report", isAdmin: true, HealthView.report(DoctorReport(checks: checks))),
      Sample("Card: alerts", isAdmin: true, HealthView.card(alerts) ?? ""),
    ]
  }
}
