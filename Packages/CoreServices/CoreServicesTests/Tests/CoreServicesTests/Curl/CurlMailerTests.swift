import CoreServicesInterface
import Foundation
import Testing

@testable import CurlDriver
@testable import MicrohttpdDriver

@Suite(.timeLimit(.minutes(2))) struct CurlMailerTests {
  let mail = LoopbackMailServer.mail

  func converse(_ replies: [String: String] = [:], at url: String = "smtp://127.0.0.1:PORT") async throws
    -> LoopbackMailServer.Outcome
  {
    try await LoopbackMailServer(replies: replies).receive(at: url)
  }

  @Test func aMailGoesToItsOneRecipientWithDotsDoubled() async throws {
    let outcome = try await converse()
    #expect(outcome.error == nil)
    #expect(
      outcome.heard.dropFirst() == [
        "MAIL FROM:<shop@example.com>", "RCPT TO:<ada@example.com>", "DATA", "Subject: Hi", "", "..", "End", ".",
        "QUIT",
      ])
  }

  @Test(arguments: [
    "550 unknown", "550 No such user here", "550 5.1.1 <ada@example.com>: User unknown in relay recipient table",
    "550-5.1.1 The account does not exist.\r\n550 5.1.1 Check it.", "501 5.1.3 Bad address syntax",
    "556 5.1.10 Null MX",
    "550 5.2.1 Disabled", "550 Recipient rejected", "550 <sender@relay.example> unknown",
  ])
  func theRecipientsOwnRefusalIsFinal(reply: String) async throws {
    #expect(try await converse(["RCPT": reply]).error is MailRefusal)
  }

  @Test(arguments: [
    ("greeting", "554 No service", MailObstacle.connection), ("MAIL", "550 unknown", .sender),
    ("MAIL", "530 5.7.0 Authentication required", .login), ("MAIL", "550 5.4.5 Daily quota exceeded", .policy),
    ("RCPT", "451 later", .recipient), ("RCPT", "552 Mailbox full", .recipient),
    ("RCPT", "552 5.2.2 Mailbox full", .recipient),
    ("RCPT", "553 5.1.8 Domain not found", .sender), ("RCPT", "501 5.1.7 Bad syntax", .sender),
    ("RCPT", "550 5.1.0 <shop@example.com>: Sender address rejected: User unknown", .sender),
    ("RCPT", "550 Sender verify failed", .sender), ("RCPT", "550 5.7.1 Unknown", .policy),
    ("RCPT", "550 relay not permitted", .policy), ("RCPT", "550 Hourly quota exceeded", .policy),
    ("RCPT", "550 No", .policy), ("DATA", "550 5.4.5 Daily quota exceeded", .policy),
    (".", "554 Message rejected: Email address is not verified.", .sender), (".", "550 5.1.1 unknown", .policy),
  ])
  func anyOtherRefusalIsTriedAgain(verb: String, reply: String, obstacle: MailObstacle) async throws {
    let outcome = try await converse([verb: reply])
    #expect(outcome.obstacle == obstacle)
    #expect((outcome.error as? DeliveryError)?.description.contains("answered \(reply.prefix(3))") == true)
  }

  @Test func aRefusedGreetingIsTriedAgain() async throws {
    #expect(try await converse(["EHLO": "550 unknown", "HELO": "550 unknown"]).obstacle == .connection)
  }

  @Test func theServersWordsAreKeptShortAndNameNoBuyer() async throws {
    let reply = "550-5.7.1 <ADA@example.com>:\u{1B}not from\r\n550 <shop@example.com>"
    #expect(
      (try await converse(["RCPT": reply]).error as? DeliveryError)?.description
        == "The mail server answered 550 to the recipient: 5.7.1 [address] not from <shop@example.com>")
    let long = String(repeating: "550-\(String(repeating: "no ", count: 100))\r\n", count: 50) + "550 no"
    #expect(try #require(await converse(["RCPT": long]).error as? DeliveryError).description.count < 400)
  }

  @Test(arguments: [
    ("535 Use an app password", ": Use an app password"), ("535 not 'open/sesame'", "."),
    ("535 cannot read AG1lAG9wZW4vc2Vz...", "."),
  ])
  func aRefusedLoginIsQuotedUnlessItRepeatsThePassword(reply: String, ending: String) async throws {
    let outcome = try await converse(["password": reply], at: "smtp://me:open%2Fsesame@127.0.0.1:PORT")
    #expect(outcome.heard.contains(Data("\0me\0open/sesame".utf8).base64EncodedString()))
    #expect(
      outcome.error as? DeliveryError
        == DeliveryError(description: "The mail server answered 535 to the login\(ending)", obstacle: .login))
  }

  @Test func aMailMayHaveALimitOfItsOwn() async throws {
    var mail = mail
    mail.timeoutSeconds = 1
    #expect(
      try await LoopbackMailServer(replies: ["greeting": "", "QUIT": ""]).receive(mail).error as? DeliveryError
        == DeliveryError(description: "There was no answer within 1 s.", obstacle: .connection))
  }

  @Test(arguments: [("", "shop.example.com"), ("/", "shop.example.com"), ("/mx.example.com", "mx.example.com")])
  func theShopGivesItsOwnNameUnlessTheURLHasOne(path: String, name: String) async throws {
    var mail = mail
    mail.clientName = "shop.example.com"
    let outcome = try await LoopbackMailServer().receive(mail, at: "smtp://me:a%2Fb@127.0.0.1:PORT\(path)")
    #expect(outcome.heard.first == "EHLO \(name)" && outcome.error == nil)
  }

  @Test func aGoodbyeThatIsNeverAnsweredChangesNothing() async throws {
    let accepted = try await converse(["QUIT": ""])
    #expect(accepted.error == nil && accepted.heard.last == "QUIT")
    #expect(try await converse(["QUIT": "", "RCPT": "550 5.1.1 unknown"]).error is MailRefusal)
  }

  @Test(arguments: ["greeting", "RCPT"])
  func stoppingEndsACallThatHasNotSentItsMessage(silentAt verb: String) async throws {
    let server = LoopbackMailServer(replies: [verb: "", "QUIT": ""]) { if $0 == verb { $1.stop() } }
    #expect(try await server.receive().obstacle == .shutdown)
  }

  @Test func stoppingSparesAMessageThatHasBeenSent() async throws {
    #expect(try await LoopbackMailServer { if $0 == "." { $1.stop() } }.receive().error == nil)
  }

  @Test func theAnswerToTheMessageIsAwaitedForTenMinutesAndTheGreetingForOne() {
    var now = ContinuousClock.now
    let (silent, slow) = (
      SMTPDialogue(sender: "", now: { now }, isStopped: { false }),
      SMTPDialogue(sender: "", now: { now }, isStopped: { true })
    )
    Array("DATA\r\n".utf8).withUnsafeBytes(slow.sent)
    Array("354 go on\r\n".utf8).withUnsafeBytes(slow.received)
    let aborts = [0, 59, 1, 539, 1].map { seconds in
      now += .seconds(seconds)
      return [silent.shouldAbort(hasUploaded: false), slow.shouldAbort(hasUploaded: true)]
    }
    #expect(aborts == [[false, false], [false, false], [true, false], [true, false], [true, true]])
    #expect(CurlMailer.replySeconds == 600 && CurlMailer.timeoutSeconds > 600)
  }

  /// libcurl takes this name for 127.0.0.1, while the mailer trusts only `localhost` itself.
  @Test func aServerWithoutSTARTTLSNeverHearsThePassword() async throws {
    let outcome = try await converse(at: "smtp://me:word@mail.localhost:PORT")
    #expect(outcome.obstacle == .encryption)
    #expect(outcome.heard.map { $0.prefix(4) }.filter { $0 != "QUIT" } == ["EHLO"])
  }

  @Test func credentialsLeaveThisMachineOnlyUnderTLS() {
    #expect(CurlMailer(url: "smtp://me:word@mail.example.com:587")?.startTLS == .required)
    #expect(CurlMailer(url: "smtp://me:word@10.0.0.1")?.startTLS == .required)
    #expect(CurlMailer(url: "smtp://me:word@localhost.example.com")?.startTLS == .required)
    #expect(CurlMailer(url: "smtp://mail.example.com")?.startTLS == .tried)
    #expect(CurlMailer(url: "smtp://me:word@[::1]:25")?.startTLS == .skipped)
    #expect(CurlMailer(url: "smtps://me:word@mail.example.com") != nil)
    for url in ["", "mail.example.com", "https://example.com", "smtp://a b"] { #expect(CurlMailer(url: url) == nil) }
  }

  @Test func anAddressCannotAddACommand() async throws {
    let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
    defer { close(socket.descriptor) }
    var mail = mail
    mail.recipient = "ada@example.com>\r\nRCPT TO:<eve@example.com"
    await #expect(throws: MailRefusal.self) { try await CurlMailer(url: "smtp://127.0.0.1:\(socket.port)")?.send(mail) }
  }
}
