import Models
import NotificationsInterface
import UIScreens

/// Turns the forms for webhooks and mail into their messages.
struct NotificationPages {
  func listWebhooks(_ screen: AdminWebhooksScreen, _ visit: Visit) async throws -> ScreenReply {
    let webhooks = try await visit.send(ListWebhooks(limit: Limits.pageSize)).items
    return .page(title: say("Webhooks"), try await view(for: visit).list(webhooks))
  }

  func showWebhook(_ screen: AdminWebhookScreen, _ visit: Visit) async throws -> ScreenReply {
    let webhook = try await visit.send(GetWebhook(webhookId: screen.webhookId))
    let deliveries = try await visit.send(ListDeliveries(webhookId: screen.webhookId, cursor: screen.cursor))
    return .page(
      title: webhook.id.rawValue, try await view(for: visit).editor(webhook, deliveries: deliveries))
  }

  /// It answers with a page, not a redirect, since the secret cannot be read again.
  func createWebhook(_ screen: AdminWebhooksScreen, _ visit: Visit) async throws -> ScreenReply {
    let words: [String] = (visit.posted["webhookId"] ?? "").split { !$0.isLetter && !$0.isNumber }.map {
      String($0).placeKey
    }
    let id: String = words.joined(separator: "-").lowercased()
    let request = try visit.posted.message(PutWebhook.self, fixed: ["webhookId": .string(id)])
    guard try await visit.find(GetWebhook(webhookId: request.webhookId)) == nil else {
      throw Problem(.conflict, field: "webhookId", say("is taken"))
    }
    return .page(title: say("New webhook"), WebhookView.secret(of: try await visit.send(request)))
  }

  func saveWebhook(_ screen: AdminWebhookScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(PutWebhook.self, fixed: ["webhookId": .string(screen.webhookId.rawValue)])
    return visit.done(say("The webhook is saved."), show: screen)
  }

  func replay(_ screen: AdminWebhookScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(ReplayDelivery.self, fixed: ["webhookId": .string(screen.webhookId.rawValue)])
    return visit.done(say("It will be sent again."), show: screen)
  }

  func deleteWebhook(_ screen: AdminWebhookScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeleteWebhook(webhookId: screen.webhookId))
    return visit.done(say("The webhook is deleted."), show: AdminWebhooksScreen())
  }

  /// The mail and its settings need different scopes, and a key may have only the first.
  func listMail(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    let mail = try await visit.send(ListMail(cursor: screen.cursor))
    let (settings, server): (MailSettings?, MailServer?) = (
      try? await visit.send(GetMailSettings()), try? await visit.send(GetMailServer())
    )
    return .page(title: say("Mail"), MailView(forms: visit.forms).html(mail, settings: settings, server: server))
  }

  func connectServer(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(ConnectMailServer.self)
    return visit.done(say("The mail server is saved. To try it, run the checks under Health."), show: screen)
  }

  func disconnectServer(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DisconnectMailServer())
    return visit.done(say("Mail is now kept here, and not sent."), show: screen)
  }

  func saveMailSettings(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateMailSettings.self)
    return visit.done(say("The addresses are saved."), show: screen)
  }

  func resend(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(ResendMail.self)
    return visit.done(say("It will be sent again."), show: screen)
  }

  func resendAll(_ screen: AdminMailScreen, _ visit: Visit) async throws -> ScreenReply {
    let count = try await visit.submit(ResendAllMail.self).count
    return visit.done(say("\(count) mails will be sent.", one: "1 mail will be sent."), show: screen)
  }

  private func view(for visit: Visit) async throws -> WebhookView {
    WebhookView(forms: visit.forms, events: try await visit.send(ListWebhookEvents()).items.map(\.name))
  }
}
