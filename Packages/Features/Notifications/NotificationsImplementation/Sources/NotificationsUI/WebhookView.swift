import Models
import NotificationsInterface
import UIComponents
import UIMarkup

/// Draws webhooks and their deliveries.
struct WebhookView {
  let forms: Forms
  /// The names of those that a webhook can ask for.
  let events: [String]

  @HTMLBuilder func list(_ webhooks: [Webhook]) -> HTML {
    Element.heading(say("Webhooks"))
    if webhooks.isEmpty {
      Element.empty(say("No webhooks yet"), say("A webhook tells another system about your orders."))
    } else {
      Element.table([say("Name"), say("URL"), say("Events"), say("Status")], rows: webhooks.map(row))
    }
    Element.card(say("New webhook"), form(nil))
  }

  @HTMLBuilder func editor(_ webhook: Webhook, deliveries: Page<Delivery>) -> HTML {
    Element.heading(say("Webhook \(webhook.id)"), beside: webhook.badge)
    if webhook.disabledAt != nil {
      Notice.error(say("Its receiver answered 410, so it is not called. Save it again to send what has been kept."))
    }
    Element.card(nil, form(webhook))
    "<h2>\(say("Deliveries"))</h2>"
    if deliveries.items.isEmpty {
      Element.empty(say("Nothing sent yet"), say("Deliveries will be listed here."))
    } else {
      let headers = [say("When"), say("Event"), say("Status"), say("Attempts"), say("Last error"), say("Action")]
      Element.table(headers, numbers: [3], rows: deliveries.items.map(row))
    }
    Element.more(deliveries.nextCursor.map { AdminWebhookScreen(webhookId: webhook.id, cursor: $0) })
    forms.deletion(under: say(html: "Delete this webhook"))
  }

  @HTMLBuilder static func secret(of webhook: Webhook) -> HTML {
    Element.heading(say("Webhook \(webhook.id)"))
    Element.card {
      Element.text(say("Its requests are signed with this secret. Copy it now, since it is not shown again."))
      "<p><code>\(webhook.secret)</code></p>"
      Element.button(say("Continue"), to: AdminWebhookScreen(webhookId: webhook.id))
    }
  }

  private func row(_ webhook: Webhook) -> [HTML] {
    let name = Element.link(webhook.id.rawValue, to: AdminWebhookScreen(webhookId: webhook.id))
    return [name, "\(webhook.url.abridged)", "\(webhook.events.joined(separator: ", "))", webhook.badge]
  }

  private func row(_ delivery: Delivery) -> [HTML] {
    let id = delivery.id.rawValue
    return [
      Element.time(delivery.createdAt), "\(delivery.type)", delivery.badge, "\(delivery.attempts)",
      "\(delivery.lastError?.abridged)",
      forms.button("replay", id: id, say("Replay"), style: "secondary small", sending: ["deliveryId": id]),
    ]
  }

  private func form(_ webhook: Webhook?) -> HTML {
    forms("save") { form in
      if webhook == nil {
        form.input("webhookId", say("Name"), hint: say("Such as warehouse."), attributes: "required")
      }
      form.input("url", say("URL"), value: webhook?.url, type: "url", attributes: "required")
      form.input(
        "events", say("Events"), value: webhook?.events.joined(separator: ", ") ?? "order.placed",
        hint: say("Any of these, with commas between: \(events.joined(separator: ", "))"), attributes: "required")
      form.button(say("Save webhook"))
    }
  }
}

extension Webhook {
  fileprivate var badge: HTML {
    if disabledAt != nil { return Element.badge(say("disabled"), .bad) }
    return pausedUntil == nil ? Element.badge(say("enabled"), .good) : Element.badge(say("paused"), .warn)
  }
}

extension Delivery {
  var badge: HTML {
    switch status {
    case .delivered: Element.badge(say("delivered"), .good)
    case .pending: Element.badge(say("pending"), .warn)
    case .failed: Element.badge(say("failed"), .bad)
    case .kept: Element.badge(say("kept"))
    default: Element.badge(status.rawValue)
    }
  }
}
