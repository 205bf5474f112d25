import CoreServicesInterface
import Models
import NotificationsInterface

/// Turns a letter into a message from the shop. No text that it is given can end a header or start another.
struct Letterhead: Sendable {
  let name: String
  let address: String
  var clientName: String?
  var transport: (any MailTransport)?

  func mail(_ letter: Letter, messageID: String, date: Timestamp) throws -> OutgoingMail {
    // A bad sender is the merchant's to mend, and no reason to give up on the letter.
    guard let sender = try? MailSyntax.mailbox(address, over: transport) else {
      throw DeliveryError(description: "The sender \(address.quoted) is not an e-mail address.", obstacle: .sender)
    }
    let recipient = try MailSyntax.mailbox(letter.to, over: transport)
    let headers = [
      "Date: \(MailSyntax.date(date))",
      "From: \(MailSyntax.displayName(name))\r\n <\(sender)>",
      "To: \(recipient)",
      "Subject: \(MailSyntax.subject(letter.subject))",
      "Message-ID: <\(messageID)>",
      "Auto-Submitted: auto-generated",
      "MIME-Version: 1.0",
      "Content-Type: text/plain; charset=utf-8",
      "Content-Transfer-Encoding: quoted-printable",
    ]
    let head = Array((headers.joined(separator: "\r\n") + "\r\n\r\n").utf8)
    return OutgoingMail(
      sender: sender, recipient: recipient, message: head + MailSyntax.quotedPrintable(letter.text),
      clientName: clientName)
  }
}
