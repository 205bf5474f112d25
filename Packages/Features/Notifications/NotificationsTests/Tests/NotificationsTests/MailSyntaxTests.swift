import CoreServicesInterface
import CoreServicesMocks
import CurlDriver
import Foundation
import Models
import NotificationsInterface
import Testing

@testable import NotificationsImplementation

struct MailSyntaxTests {
  /// It is never asked to send.
  static let mailer = CurlMailer(url: "smtp://127.0.0.1")

  @Test func noTextAddsAHeaderOrALongLine() throws {
    let random = SeededRandom(seed: 5)
    let pieces = [
      "\r\n", "\n", "\r", "Bcc: eve@example.com", "\"", "\\", "=?", " ", "é", "\u{301}", "🍵", "\0", "\u{85}",
    ]
    for _ in 0..<300 {
      let text = (0..<random.int(in: 1...30)).map { _ in random.pick(pieces) }.joined()
      let mail = try Letterhead(name: String(text.prefix(60)), address: "shop@tea.example")
        .mail(
          Letter(to: "ada@example.com", subject: text, text: text), messageID: "1@x", date: Timestamp(milliseconds: 0))
      let lines = mail.text.components(separatedBy: "\r\n")
      let names = lines.prefix { !$0.isEmpty }.filter { !$0.hasPrefix(" ") }.map { $0.prefix { $0 != ":" } }
      #expect(names.count == 9 && names.prefix(5) == ["Date", "From", "To", "Subject", "Message-ID"])
      #expect(lines.allSatisfy { $0.utf8.allSatisfy { (32...126).contains($0) } })
      #expect(lines.allSatisfy { $0.utf8.count <= 78 || $0.hasPrefix("From: \"") })
    }
  }

  @Test func headersAreEncodedOnlyWhereTheyMustBe() {
    #expect(MailSyntax.subject("Order #1") == "Order #1")
    #expect(MailSyntax.subject("Thé") == "=?utf-8?B?VGjDqQ==?=")
    #expect(MailSyntax.subject("=?") == "=?utf-8?B?PT8=?=")
    #expect(MailSyntax.displayName(#"A "B", \C"#) == #""A \"B\", \\C""#)
    #expect(MailSyntax.date(Timestamp(milliseconds: 1_709_251_199_500)) == "Thu, 29 Feb 2024 23:59:59 +0000")
  }

  @Test func noCharacterIsSplitBetweenWords() {
    let text = "a" + String(repeating: "🍵", count: 30)
    let words = MailSyntax.subject(text).components(separatedBy: "\r\n ")
      .compactMap { Data(base64Encoded: String($0.dropFirst(10).dropLast(2))) }
    #expect(words.count == 4 && words.compactMap { String(validating: $0, as: UTF8.self) }.joined() == text)
  }

  @Test func theBodyIsQuotedPrintable() {
    let long = String(repeating: "x", count: 74)
    let encoded = String(decoding: MailSyntax.quotedPrintable("a=b \r\n\(long)é"), as: UTF8.self)
    #expect(encoded == "a=3Db=20\r\n\(long)=\r\n=C3=A9\r\n")
  }

  @Test func anAddressIsOneMailbox() throws {
    #expect(try MailSyntax.mailbox("a..b@example.com") == "\"a..b\"@example.com")
    #expect(try MailSyntax.mailbox("zoë+tea@example.com") == "zoë+tea@example.com")
    for address in ["a@b.example,c", "a@b.example\r\nBcc:c", "a@b@c", "@b.example", "a b@c.example", "<a@b.example>"] {
      #expect(throws: MailRefusal.self) { try MailSyntax.mailbox(address) }
    }
  }

  /// The second and third are RFC 3492's own samples.
  @Test(arguments: [
    ("例え。テスト", "xn--r8jz45g.xn--zckzah"), ("他们为什么不说中文.cn", "xn--ihqwcrb4cv8a8dqg056pqjye.cn"),
    ("3年B組金八先生.jp", "xn--3b-ww4c5e180e575a65lsy2b.jp"), ("faß.de", "xn--fa-hia.de"),
    ("BU\u{308}CHER.de", "xn--bcher-kva.de"), ("ｅxample.com", "example.com"), ("😀.example", "xn--e28h.example"),
    ("Example.COM", "Example.COM"), ("ü＞.de", nil), ("ü＠a.de", nil), ("ü。.de", nil),
    (String(repeating: "ü", count: 60) + ".de", nil),
  ])
  func aDomainIsWrittenInPunycode(domain: String, ascii: String?) {
    #expect((try? MailSyntax.mailbox("zoë@\(domain)", over: Self.mailer)) == ascii.map { "zoë@\($0)" })
  }

  @Test func aShopWithoutANameMailsFromLocalhost() {
    let urls = ["https://tea.example:8443/shop", "http://127.0.0.1:8080", "http://[::1]", ""]
    #expect(urls.map { Site(publicURL: $0).domain } == ["tea.example", "localhost", "localhost", "localhost"])
    #expect(urls.map { Site(publicURL: $0).clientName } == ["tea.example", nil, nil, nil])
    #expect(Site(publicURL: "https://bücher.example", transport: Self.mailer).domain == "xn--bcher-kva.example")
  }
}
