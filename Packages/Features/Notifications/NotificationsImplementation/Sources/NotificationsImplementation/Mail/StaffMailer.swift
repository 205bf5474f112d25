import AuthInterface
import CoreServicesInterface
import Models

/// Mails the link with which a member of staff chooses a password. Each attempt makes its own, and stores none.
struct StaffMailer {
  private static let patienceSeconds: Int = 86_400

  let mail: MailService

  /// Throwing has the bus bring the event again. Without a mail server, an owner passes a link on.
  func send(_ stored: StoredEvent<StaffMailRequested>, in workflow: any WorkflowContext) async throws {
    guard let transport = try await workflow.read(mail.server.transport),
      try await workflow.read({ $0.now }) < stored.occurredAt.adding(seconds: Self.patienceSeconds),
      let link = try await workflow.write({ try $0.send(IssueStaffLink(email: stored.event.email)) }).link
    else { return }
    let letter: Draft = try await workflow.read { transaction in
      try mail.compose(in: transaction) { shop in
        let subject: String =
          stored.event.isInvitation ? say("You are invited to work in \(shop)") : say("Choose a new password")
        let close: String = say(
          "It works once, until \(link.expiresAt.shownTime). If you did not ask for it, you need do nothing.")
        return Draft(
          to: link.email, subject: subject,
          parts: [
            .paragraph(say("To choose your password for the admin of \(shop), open this link:")),
            Draft.Part(url: link.url, button: say("Choose a new password")), .paragraph(close),
          ])
      }
    }
    let attempt: Attempt = await mail.sendAtOnce(letter, over: transport, in: workflow)
    guard let cause = attempt.error else { return }
    _ = try await workflow.write { try $0.send(StaffSignOut(token: link.token)) }
    guard attempt.isFinal else { throw DeliveryError(description: cause) }
  }
}
