import CoreServicesInterface
import Models

extension MailObstacle {
  /// Whether waiting will not mend it.
  var needsMerchant: Bool { [.login, .sender, .certificate, .encryption].contains(self) }

  /// What the merchant can do.
  static func advice(for obstacle: MailObstacle?) -> String {
    switch obstacle {
    case .login?:
      say("Correct the user and password under Mail, or in SHOP_SMTP_URL, percent-encoded.") + " "
        + say("Some providers want an app password or an API key.")
    case .sender?:
      say(
        "Verify the sender's address or domain with your mail provider, or set one that it allows on the admin's Mail page."
      )
    case .certificate?:
      say("Use the name for the server that its certificate has.") + " "
        + say(
          "If a private authority signed it, set SHOP_SMTP_CA_FILE to that authority's PEM file. Then restart shopd.")
    case .encryption?:
      say("Use port 465, or one that offers STARTTLS, such as 587. In SHOP_SMTP_URL, the first needs smtps://.")
    case .policy?:
      say("Check your quota and your account's standing with your mail provider, and that it relays for you.")
    case .recipient?:
      say("Check that the mailbox exists and has room, or set another address on the admin's Mail page.")
    case .shutdown?: say("Try again once shopd has started.")
    default:
      say("Check the server's name and port under Mail or in SHOP_SMTP_URL, and that this machine may reach them.")
        + " "
        + say("Many hosting companies block port 25.")
    }
  }
}
