import Models
import NotificationsInterface
import UIScreens

/// Routes the admin's screens for webhooks and mail.
public struct NotificationsUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { NotificationSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let pages = NotificationPages()
    try screens.show(AdminWebhooksScreen.self, pages.listWebhooks, actions: ["save": pages.createWebhook])
    try screens.show(
      AdminWebhookScreen.self, pages.showWebhook,
      actions: ["save": pages.saveWebhook, "replay": pages.replay, "delete": pages.deleteWebhook])
    try screens.show(
      AdminMailScreen.self, pages.listMail,
      actions: [
        "settings": pages.saveMailSettings, "resend": pages.resend, "resendAll": pages.resendAll,
        "server": pages.connectServer, "noServer": pages.disconnectServer,
      ])
    screens.addToMenu(say("Webhooks"), AdminWebhooksScreen(), at: 60, needs: ListWebhooks.self)
    screens.addToMenu(say("Mail"), AdminMailScreen(), at: 65, needs: ListMail.self)
  }
}
