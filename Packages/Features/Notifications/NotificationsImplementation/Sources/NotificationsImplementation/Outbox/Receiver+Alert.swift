import CoreServicesInterface
import Models
import NotificationsInterface

extension Receiver {
  var alertKind: String {
    if case .webhook = self { "webhook" } else { "mail" }
  }

  var alertSubject: String? {
    if case .webhook(let id) = self { id.rawValue } else { nil }
  }

  /// What the merchant is told of an outage; `nil` while it may yet pass by itself.
  func alert(about outage: Outage, lastly attempt: Attempt, at now: Timestamp) -> Alert? {
    let patienceEnd: Timestamp = outage.beganAt.adding(seconds: RetryPolicy.alertSeconds)
    let isLong: Bool = now >= patienceEnd
    func alert(_ trouble: String, advice: String, on screen: some Screen) -> Alert {
      Alert(
        kind: alertKind, subject: alertSubject, summary: "\(trouble) \(attempt.error ?? "")", advice: advice,
        link: screen.url)
    }
    switch self {
    case .webhook(let id) where outage.disabledAt != nil:
      return alert(
        say("The webhook \(id) is disabled."),
        advice: say("Correct its URL or its receiver and save it again, which sends what it has missed. Or delete it."),
        on: AdminWebhookScreen(webhookId: id))
    case .webhook(let id) where isLong:
      return alert(
        say("The webhook \(id) has failed for over an hour."),
        advice: say(
          "Mend its receiver, or correct its URL. Each delivery is tried for three days, and can be replayed."),
        on: AdminWebhookScreen(webhookId: id))
    // No call is made during the pause, so there would be no later chance to say so.
    case .webhook(let id) where (outage.pausedUntil ?? now) > patienceEnd:
      return alert(
        say("The webhook \(id) has asked for a pause, and will have taken nothing for over an hour."),
        advice: say("Mend its receiver and save the webhook again, which ends the pause. Its deliveries are waiting."),
        on: AdminWebhookScreen(webhookId: id))
    case .mailServer where isLong || attempt.obstacle?.needsMerchant == true:
      return alert(
        say("Mail is not being sent."), advice: MailObstacle.advice(for: attempt.obstacle), on: AdminMailScreen())
    default: return nil
    }
  }
}
