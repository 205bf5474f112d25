import CoreServicesInterface
import Foundation
import Testing

@testable import CurlDriver
@testable import MicrohttpdDriver

/// A mail server that takes one connection.
struct LoopbackMailServer: Sendable {
  struct Outcome {
    /// Every line, and those of them that came without TLS.
    var heard: [String] = []
    var heardInClear: [String] = []
    var error: (any Error)?

    var obstacle: MailObstacle? { (error as? DeliveryError)?.obstacle }
  }

  static let mail: OutgoingMail = OutgoingMail(
    sender: "shop@example.com", recipient: "ada@example.com", message: Array("Subject: Hi\r\n\r\n.\r\nEnd\r\n".utf8))

  /// By verb, or `greeting`, `password` or `.`. An empty one is silence.
  var replies: [String: String] = [:]
  /// With these it offers STARTTLS, or starts with TLS for `smtps`.
  var certificates: Certificates?
  /// Called before each reply.
  var onHearing: @Sendable (_ verb: String, CurlMailer) -> Void = { _, _ in }

  /// `PORT` in the URL stands for the server's.
  func receive(_ mail: OutgoingMail = mail, at url: String = "smtp://127.0.0.1:PORT", trusting authority: String? = nil)
    async throws -> Outcome
  {
    let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
    defer { close(socket.descriptor) }
    let mailer = try #require(
      CurlMailer(url: url.replacingOccurrences(of: "PORT", with: "\(socket.port)"), authorityFile: authority))
    async let served = onThread { try serve(Wire(accepting: socket), to: mailer, isTLS: url.hasPrefix("smtps")) }
    let result = await Task { try await mailer.send(mail) }.result
    var outcome = try await served
    if case .failure(let error) = result { outcome.error = error }
    return outcome
  }

  private func serve(_ wire: Wire, to mailer: CurlMailer, isTLS: Bool) throws -> Outcome {
    var (outcome, inData) = (Outcome(), false)
    func answer(_ verb: String) throws -> String {
      let offer = certificates != nil && !wire.isEncrypted ? "250-STARTTLS\r\n" : ""
      let usual = [
        "greeting": "220 test", "EHLO": "250-test\r\n\(offer)250 AUTH PLAIN", "STAR": "220 go on", "AUTH": "334 ",
        "password": "235 welcome", "DATA": "354 go on", "QUIT": "221 bye",
      ]
      onHearing(verb, mailer)
      let reply = replies[verb] ?? usual[verb] ?? "250 ok"
      if !reply.isEmpty { try wire.say(reply) }
      return reply
    }
    if isTLS, let certificates, try !wire.startTLS(with: certificates) { return outcome }
    _ = try answer("greeting")
    while let line = try wire.line() {
      let verb = outcome.heard.last == "AUTH PLAIN" ? "password" : String(line.prefix(4))
      outcome.heard.append(line)
      if !wire.isEncrypted { outcome.heardInClear.append(line) }
      if inData, line != "." { continue }
      inData = try answer(verb).hasPrefix("354")
      if verb == "STAR", let certificates, try !wire.startTLS(with: certificates) { break }
    }
    return outcome
  }
}
