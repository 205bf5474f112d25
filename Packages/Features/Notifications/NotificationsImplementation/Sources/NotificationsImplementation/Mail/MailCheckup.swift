import CoreServicesInterface
import Models
import NotificationsInterface

/// Tries the mail server with one real mail.
struct MailCheckup {
  /// Someone is waiting for the answer.
  private static let timeoutSeconds: Int = 20

  let mail: MailService

  func run(_ request: CheckUpMail, in workflow: any WorkflowContext) async throws -> [Diagnosis] {
    guard let transport = try await workflow.read(mail.server.transport) else {
      return [
        Diagnosis(
          "Mail", .warning,
          say("No mail server is set up, so buyers get no confirmations and cannot reset a password."),
          advice: say("Enter one under Mail, or start shopd with SHOP_SMTP_URL."))
      ]
    }
    let settings = try await workflow.read { try mail.settings(GetMailSettings(), in: $0) }
    let letter = try await workflow.read {
      try mail.compose(in: $0) { shop in
        Draft(
          to: settings.merchant ?? settings.from, subject: say("\(shop): Test mail"),
          text: say("Your shop can send mail. If this came as spam, publish your mail provider's SPF and DKIM records.")
        )
      }
    }
    let attempt = await mail.sendAtOnce(letter, over: transport, timeoutSeconds: Self.timeoutSeconds, in: workflow)
    guard let cause = attempt.error else {
      return [Diagnosis("Mail", .ok, say("The mail server took a test mail from \(settings.from) to \(letter.to)."))]
    }
    let advice = MailObstacle.advice(for: attempt.isFinal ? .recipient : attempt.obstacle)
    return [Diagnosis("Mail", .failed, say("A test mail to \(letter.to) was not sent. \(cause)"), advice: advice)]
  }
}
