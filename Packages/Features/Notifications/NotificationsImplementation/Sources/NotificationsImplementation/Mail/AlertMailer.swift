import CoreServicesInterface
import HealthInterface
import Models
import NotificationsInterface

/// Tells the merchant of each new alert, since they may not open the admin for days.
struct AlertMailer {
  /// Trouble that comes and goes must not fill their mailbox.
  private static let quietSeconds: Int = 86_400

  let mail: MailService

  func send(_ stored: StoredEvent<AlertOpened>, in workflow: any WorkflowContext) async throws {
    let alert = stored.event.alert
    // It could only arrive once it was no longer true.
    guard alert.kind != Receiver.mailServer.alertKind else { return }
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      let (subject, dayAgo) = ("alert:\(alert.id)", transaction.now.adding(seconds: -Self.quietSeconds))
      guard let merchant = try MailSettingsTable(transaction).read().merchant,
        try !Outbox(of: .mailServer, transaction).hasAny(about: subject, after: dayAgo)
      else { return }
      let link = mail.site.link(toPath: alert.link ?? AdminHealthScreen().url)
      let letter = try mail.compose(in: transaction) { shop in
        Draft(
          to: merchant, subject: say("\(shop) needs you: \(retell(alert.summary).abridged)"),
          parts: [
            .paragraph(retell(alert.summary)), .paragraph(retell(alert.advice)),
            Draft.Part(url: link, button: say("Open the admin")),
          ])
      }
      try mail.add(letter, type: AlertOpened.name, cause: stored.id, about: subject, in: transaction)
    }
  }
}
