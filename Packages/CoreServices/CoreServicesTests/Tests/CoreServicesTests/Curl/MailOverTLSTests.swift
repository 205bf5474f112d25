import CoreServicesInterface
import Foundation
import Testing

/// libcurl takes `mail.localhost` for 127.0.0.1, while the mailer treats it as any other machine.
@Suite(.timeLimit(.minutes(2))) struct MailOverTLSTests {
  static let urls = ["smtps://me:word@mail.localhost:PORT", "smtp://me:word@mail.localhost:PORT"]

  @Test(arguments: zip(urls, [[], ["EHLO", "STAR"]]))
  func theLoginAndTheMailTravelUnderTLS(url: String, inClear: [String]) async throws {
    let certificates = try await Certificates()
    let outcome = try await LoopbackMailServer(replies: ["QUIT": ""], certificates: certificates)
      .receive(at: url, trusting: certificates.authority)
    #expect(outcome.error == nil)
    #expect(outcome.heardInClear.map { String($0.prefix(4)) } == inClear)
    #expect(outcome.heard.contains(Data("\0me\0word".utf8).base64EncodedString()))
    #expect(outcome.heard.suffix(3) == ["End", ".", "QUIT"])
  }

  @Test(arguments: urls)
  func aCertificateThatDoesNotPassHearsNoLogin(url: String) async throws {
    let (own, other) = try await (Certificates(), Certificates(for: "other.localhost"))
    for (certificates, authority) in [(own, nil), (own, other.authority), (other, other.authority)] {
      let outcome = try await LoopbackMailServer(certificates: certificates).receive(at: url, trusting: authority)
      #expect(outcome.obstacle == .certificate)
      #expect(outcome.heard.allSatisfy { ["EHLO", "STAR", "QUIT"].contains($0.prefix(4)) })
    }
  }
}
