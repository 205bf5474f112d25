import CoreServicesInterface

extension MailObstacle {
  /// Whether waiting will not mend it.
  var needsMerchant: Bool { [.login, .sender, .certificate, .encryption].contains(self) }

  /// What the merchant can do.
  static func advice(for obstacle: MailObstacle?) -> String {
    switch obstacle {
    case .login?:
      "Correct the user and password in SHOP_SMTP_URL, percent-encoded, and restart shopd. "
        + "Some providers want an app password or an API key."
    case .sender?:
      "Verify the sender's address or domain with your mail provider, or set one that it allows on the admin's Mail page."
    case .certificate?:
      "Give SHOP_SMTP_URL the host that the server's certificate names. "
        + "If a private authority signed it, set SHOP_SMTP_CA_FILE to that authority's PEM file. Then restart shopd."
    case .encryption?:
      "In SHOP_SMTP_URL, use smtps:// for port 465, and smtp:// for a port that offers STARTTLS, such as 587. "
        + "Then restart shopd."
    case .policy?: "Check your quota and your account's standing with your mail provider, and that it relays for you."
    case .recipient?: "Check that the mailbox exists and has room, or set another address on the admin's Mail page."
    case .shutdown?: "Try again once shopd has started."
    default:
      "Check the scheme, host and port in SHOP_SMTP_URL, and that this machine may reach them. "
        + "Many hosting companies block port 25."
    }
  }
}
