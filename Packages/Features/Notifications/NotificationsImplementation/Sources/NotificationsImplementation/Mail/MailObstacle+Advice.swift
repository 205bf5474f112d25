import CoreServicesInterface
import Models

extension MailObstacle {
  /// Whether waiting will not mend it.
  var needsMerchant: Bool { [.login, .sender, .certificate, .encryption].contains(self) }

  /// What the merchant can do.
  static func advice(for obstacle: MailObstacle?) -> String {
    switch obstacle {
    case .login?:
      say("Correct the user and password in SHOP_SMTP_URL, percent-encoded, and restart shopd.") + " "
        + say("Some providers want an app password or an API key.")
    case .sender?:
      say(
        "Verify the sender's address or domain with your mail provider, or set one that it allows on the admin's Mail page."
      )
    case .certificate?:
      say("Give SHOP_SMTP_URL the host that the server's certificate names.") + " "
        + say(
          "If a private authority signed it, set SHOP_SMTP_CA_FILE to that authority's PEM file. Then restart shopd.")
    case .encryption?:
      say("In SHOP_SMTP_URL, use smtps:// for port 465, and smtp:// for a port that offers STARTTLS, such as 587.")
        + " "
        + say("Then restart shopd.")
    case .policy?:
      say("Check your quota and your account's standing with your mail provider, and that it relays for you.")
    case .recipient?:
      say("Check that the mailbox exists and has room, or set another address on the admin's Mail page.")
    case .shutdown?: say("Try again once shopd has started.")
    default:
      say("Check the scheme, host and port in SHOP_SMTP_URL, and that this machine may reach them.") + " "
        + say("Many hosting companies block port 25.")
    }
  }
}
