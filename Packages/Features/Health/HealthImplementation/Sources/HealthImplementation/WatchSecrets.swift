import CoreServicesInterface
import HealthInterface
import Models
import NotificationsInterface
import PaymentsInterface
import StoreInterface

/// Raises an alert while what was typed into the admin cannot be read, or an open shop has Stripe's test keys.
struct WatchSecrets: Chore {
  static let declaration: Declaration<Bool> = .init(
    internal: "health.watchSecrets", "Looks at the keys that were entered.")

  func run(in transaction: any Transaction) throws -> Bool {
    let (stripe, mail): (StripeConnection, MailServer) = try (
      transaction.send(GetStripe()), transaction.send(GetMailServer())
    )
    let unreadable: Alert = Alert(
      kind: "secrets", summary: say("Stripe's keys or the mail server cannot be read, so they are not used."),
      advice: say("Start shopd with the SHOP_SECRETS_KEY that it had, or enter them again."),
      link: DashboardScreen().url)
    let testing: Alert = Alert(
      kind: "testKeys", summary: say("Stripe is still in test mode, where anyone can pay with a test card."),
      advice: say("Enter your live keys."), link: AdminStoreScreen().url)
    let troubles: [(Alert, Bool)] = try [
      (unreadable, [stripe.status, mail.status].contains(.unreadable)),
      (testing, stripe.isTestMode && !transaction.send(GetStore()).isClosed),
    ]
    for (alert, holds) in troubles { try holds ? transaction.raise(alert) : transaction.clearAlert(kind: alert.kind) }
    return false
  }
}
