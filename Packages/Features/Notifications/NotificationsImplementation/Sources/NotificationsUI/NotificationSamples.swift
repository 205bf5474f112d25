import Models
import NotificationsInterface
import UIComponents
import UIMarkup
import UIScreens

/// The states of the screens for webhooks and mail.
enum NotificationSamples {
  static var all: [Sample] {
    let events = ["order.placed", "order.paid"]
    let (webhooks, mail) = (WebhookView(forms: Forms(), events: events), MailView(forms: Forms()))
    let webhook = Webhook(
      id: "warehouse", url: "https://warehouse.example/orders", events: ["order.paid"], secret: "whsec_sample")
    let failed = Delivery(
      id: "msg_1", type: "order.paid", status: .failed, createdAt: Timestamp(milliseconds: 1_893_456_000_000),
      attempts: 12, lastError: "HTTP 500")
    var disabled = webhook
    disabled.disabledAt = failed.createdAt
    let refused = Submission(
      form: "save", values: ["url": "http://localhost/"],
      problem: Problem(.invalid, field: "url", "is a private address"))
    let letter = Letter(to: "ada@example.com", subject: "Your order 1001", text: "Thank you for your order.")
    let pages: [(String, HTML)] = [
      ("no webhooks, and one refused", WebhookView(forms: Forms(refused: refused), events: events).list([])),
      ("webhooks", webhooks.list([webhook])),
      ("new webhook", WebhookView.secret(of: webhook)),
      ("deliveries", webhooks.editor(webhook, deliveries: Page(items: [failed]))),
      ("disabled webhook", webhooks.editor(disabled, deliveries: Page(items: []))),
      ("no mail", mail.html(Page(items: []), settings: MailSettings(from: "shop@example.com"))),
      ("mail", mail.html(Page(items: [Mail(letter: letter, delivery: failed)]), settings: nil)),
    ]
    return pages.map { Sample("Admin: \($0)", isAdmin: true, $1) }
  }
}
