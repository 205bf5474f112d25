import CoreServicesInterface
import Foundation
import Models
import NotificationsInterface

/// Turns a letter into a message from the shop. No text that it is given can end a header or start another.
struct Letterhead: Sendable {
  let name: String
  let address: String
  var clientName: String?
  var transport: (any MailTransport)?
  /// Without one, a letter has only its text.
  var look: LetterLook?

  func mail(_ draft: Draft, with files: [Attachment] = [], messageID: String, date: Timestamp) throws -> OutgoingMail {
    var letter: Letter = draft.letter
    letter.html = look?.html(of: draft)
    return try mail(letter, with: files, messageID: messageID, date: date)
  }

  func mail(_ letter: Letter, with files: [Attachment] = [], messageID: String, date: Timestamp) throws -> OutgoingMail
  {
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
    ]
    return OutgoingMail(
      sender: sender, recipient: recipient,
      message: Array((headers.joined(separator: "\r\n") + "\r\n").utf8) + Self.body(of: letter, with: files),
      clientName: clientName)
  }

  private static func body(of letter: Letter, with files: [Attachment]) -> [UInt8] {
    guard !files.isEmpty else { return body(of: letter) }
    let parts: [String] = files.map { attachment in
      let headers: [String] = [
        "Content-Type: \(attachment.type)", "Content-Transfer-Encoding: base64",
        #"Content-Disposition: attachment; filename="\#(attachment.file.name)""#,
      ]
      let lines: String = Data(attachment.file.bytes).base64EncodedString(options: [
        .lineLength76Characters, .endLineWithCarriageReturn, .endLineWithLineFeed,
      ])
      return "\r\n--=_file\r\n\(headers.joined(separator: "\r\n"))\r\n\r\n\(lines)"
    }
    return "Content-Type: multipart/mixed; boundary=\"=_file\"\r\n\r\n--=_file\r\n".utf8 + body(of: letter)
      + (parts.joined() + "\r\n--=_file--\r\n").utf8
  }

  /// With the headers that describe it. Quoted-printable text cannot hold `=_`, so it cannot hold the boundary.
  private static func body(of letter: Letter) -> [UInt8] {
    func part(_ text: String, as type: String) -> [UInt8] {
      "Content-Type: text/\(type); charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n".utf8
        + MailSyntax.quotedPrintable(text)
    }
    guard let html = letter.html else { return part(letter.text, as: "plain") }
    let pieces: [[UInt8]] = [
      Array("Content-Type: multipart/alternative; boundary=\"=_part\"\r\n\r\n--=_part\r\n".utf8),
      part(letter.text, as: "plain"),
      Array("\r\n--=_part\r\n".utf8), part(html, as: "html"), Array("\r\n--=_part--\r\n".utf8),
    ]
    return pieces.flatMap(\.self)
  }
}
