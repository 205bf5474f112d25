import Models
import NotificationsInterface
import UIComponents
import UIMarkup
import UIScreens

/// Draws webhooks and mail.
struct NotificationViews {
  let forms: Forms

  func webhooks(_ webhooks: [Webhook]) -> HTML {
    let rows: [[HTML]] = webhooks.map {
      [
        #"<a href="\#(link: AdminWebhookScreen(webhookId: $0.id))">\#($0.id)</a>"#, "\($0.url.abridged)",
        "\($0.events.joined(separator: ", "))", Self.badge($0),
      ]
    }
    let list =
      rows.isEmpty
      ? Element.empty("No webhooks yet", "A webhook tells another system about your orders.")
      : Element.table(["Name", "URL", "Events", "Status"], rows: rows)
    return "\(Element.heading("Webhooks"))\(list)\(Element.card("New webhook", form(nil)))"
  }

  func webhook(_ webhook: Webhook, deliveries: Page<Delivery>) -> HTML {
    let rows: [[HTML]] = deliveries.items.map { delivery in
      let replay = forms("replay", id: delivery.id.rawValue, style: "inline") {
        "\($0.hidden("deliveryId", delivery.id.rawValue))\($0.button("Replay", style: "secondary small"))"
      }
      return [
        Element.time(delivery.createdAt), "\(delivery.type)", Self.badge(delivery), "\(delivery.attempts)",
        "\(delivery.lastError?.abridged)", replay,
      ]
    }
    let list =
      rows.isEmpty
      ? Element.empty("Nothing sent yet", "Deliveries will be listed here.")
      : Element.table(["When", "Event", "Status", "Attempts", "Last error", "Action"], numbers: [3], rows: rows)
    let notice: HTML? = webhook.disabledAt.map { _ in
      Notice.error("Its receiver answered 410, so it is not called. Save it again to send what has been kept.")
    }
    return """
      \(Element.heading("Webhook \(webhook.id)", beside: Self.badge(webhook)))\(notice)
      \(Element.card(nil, form(webhook)))<h2>Deliveries</h2>\(list)
      \(Element.more(deliveries.nextCursor.map { AdminWebhookScreen(webhookId: webhook.id, cursor: $0) }))
      \(forms.deletion(under: "Delete this webhook"))
      """
  }

  static func secret(of webhook: Webhook) -> HTML {
    let secret: HTML =
      "<p>Its requests are signed with this secret. Copy it now, since it is not shown again.</p><p><code>\(webhook.secret)</code></p>"
    return
      "\(Element.heading("Webhook \(webhook.id)"))\(Element.card(nil, "\(secret)\(Element.button("Continue", to: AdminWebhookScreen(webhookId: webhook.id)))"))"
  }

  func mail(_ page: Page<Mail>, settings: MailSettings?) -> HTML {
    let letters: [HTML] = page.items.map { mail in
      let id = mail.delivery.id.rawValue
      let resend = forms("resend", id: id) {
        "\($0.hidden("mailId", id))\($0.button("Send again", style: "secondary small"))"
      }
      let content: HTML = """
        <div class="stack">
        <p class="hint">To \(mail.letter.to), \(Element.time(mail.delivery.createdAt)) \(mail.delivery.lastError)</p>
        \(Notice.info(mail.letter.text))\(resend)</div>
        """
      return forms.folded("resend", id: id, under: "\(mail.letter.subject) \(Self.badge(mail.delivery))", content)
    }
    let addresses = settings.map { settings in
      forms("settings") { form in
        """
        \(form.input("from", "Send from", value: TextFormat.email.accepts(settings.from) ? settings.from : nil, type: "email"))
        \(form.input("merchant", "Tell me of new orders and alerts at", value: settings.merchant, type: "email"))\(form.button("Save addresses"))
        """
      }
    }
    let list =
      letters.isEmpty ? Element.empty("No mail yet", "What the shop writes to buyers is listed here.") : "\(letters)"
    let resendAll = forms("resendAll") { form in
      """
      <p class="hint">Sends now every mail that has failed, or is waiting for a retry.</p>
      \(form.checkbox("includeKept", "Also what was kept while there was no mail server"))
      \(form.button("Send all again", style: "secondary"))
      """
    }
    return """
      \(Element.heading("Mail"))<div class="split">\(Element.card(nil, list))<div class="stack">
      \(addresses.map { Element.card("Addresses", $0) })\(if: !letters.isEmpty, Element.card("Unsent mail", resendAll))
      </div></div>
      \(Element.more(page.nextCursor.map { AdminMailScreen(cursor: $0) }))
      """
  }

  private func form(_ webhook: Webhook?) -> HTML {
    forms("save") { form in
      let name: HTML? =
        webhook == nil ? form.input("webhookId", "Name", hint: "Such as warehouse.", attributes: "required") : nil
      let events = webhook?.events.joined(separator: ", ") ?? "order.placed"
      return """
        \(name)\(form.input("url", "URL", value: webhook?.url, type: "url", attributes: "required"))
        \(form.input("events", "Events", value: events, hint: "Such as order.placed, order.paid, order.refunded.", attributes: "required"))
        \(form.button("Save webhook"))
        """
    }
  }

  private static func badge(_ webhook: Webhook) -> HTML {
    if webhook.disabledAt != nil { return Element.badge("disabled", .bad) }
    return webhook.pausedUntil == nil ? Element.badge("enabled", .good) : Element.badge("paused", .warn)
  }

  private static func badge(_ delivery: Delivery) -> HTML {
    let tones: [Delivery.Status: Tone] = [.delivered: .good, .pending: .warn, .failed: .bad]
    return Element.badge(delivery.status.rawValue, tones[delivery.status] ?? .neutral)
  }

  static var samples: [Sample] {
    let views = NotificationViews(forms: Forms())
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
    let mail = Mail(
      letter: Letter(to: "ada@example.com", subject: "Your order 1001", text: "Thank you for your order."),
      delivery: failed)
    return [
      Sample(
        "Admin: no webhooks, and one refused", isAdmin: true,
        NotificationViews(forms: Forms(refused: refused)).webhooks([])),
      Sample("Admin: webhooks", isAdmin: true, views.webhooks([webhook])),
      Sample("Admin: new webhook", isAdmin: true, secret(of: webhook)),
      Sample("Admin: deliveries", isAdmin: true, views.webhook(webhook, deliveries: Page(items: [failed]))),
      Sample("Admin: disabled webhook", isAdmin: true, views.webhook(disabled, deliveries: Page(items: []))),
      Sample(
        "Admin: no mail", isAdmin: true, views.mail(Page(items: []), settings: MailSettings(from: "shop@example.com"))),
      Sample("Admin: mail", isAdmin: true, views.mail(Page(items: [mail]), settings: nil)),
    ]
  }
}
