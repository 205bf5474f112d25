import AuthInterface
import CoreServicesInterface
import Models
import NotificationsInterface

/// Mails the links that reset a password or verify an address. Each attempt makes its own link, and stores none.
struct AccountMailer {
  private static let patienceSeconds: Int = 86_400

  let mail: MailService
  let log: any Log

  /// Throwing has the bus bring the event again.
  func send(_ stored: StoredEvent<AccountMailRequested>, in workflow: any WorkflowContext) async throws {
    guard let transport = try await workflow.read(mail.server.transport) else {
      return try await workflow.write { try keepNote(of: stored, in: $0) }
    }
    guard try await workflow.read({ $0.now }) < stored.occurredAt.adding(seconds: Self.patienceSeconds) else {
      return log.record(.warning, "Gave up on an account's mail", ["cause": "The mail server was away for a day."])
    }
    let purpose = stored.event.purpose
    let issued = try await workflow.write {
      try $0.send(
        IssueAccountToken(purpose: purpose, email: stored.event.email, isInvitation: stored.event.isInvitation))
    }
    guard let link = issued.link else { return }
    let letter: Draft = try await workflow.read {
      try mail.compose(in: $0, language: stored.event.language) {
        stored.event.isInvitation == true
          ? invitation(with: link, from: $0) : self.letter(with: link, to: purpose, from: $0)
      }
    }
    let attempt = await mail.sendAtOnce(letter, over: transport, in: workflow)
    guard let cause = attempt.error else { return }
    _ = try await workflow.write { try $0.send(WithdrawAccountToken(token: link.token)) }
    guard attempt.isFinal else { throw DeliveryError(description: cause) }
    log.record(.warning, "Gave up on an account's mail", ["cause": cause])
  }

  private func keepNote(of stored: StoredEvent<AccountMailRequested>, in transaction: any Transaction) throws {
    try transaction.lockNotifications()
    guard let customer = try transaction.send(ListCustomers(email: stored.event.email)).items.first else { return }
    let purpose = stored.event.purpose
    let note = try mail.compose(in: transaction) { _ in
      let reason = say(
        "The shop had no mail server, so no link was made. Make one on the customer's page, and pass it on. Or send:")
      let command = "customer.createLink customerId=\(customer.id) purpose=\(purpose)"
      return Draft(to: customer.email, subject: Self.subject(for: purpose), text: "\(reason)\n\n\(command)")
    }
    try mail.add(note, type: AccountMailRequested.name, cause: stored.id, about: customer.id.rawValue, in: transaction)
  }

  private static func subject(for purpose: AccountLink.Purpose) -> String {
    purpose == .reset ? say("Choose a new password") : say("Verify your e-mail address")
  }

  private func invitation(with link: AccountLink, from shop: String) -> Draft {
    Draft(
      to: link.email, subject: say("Your account at \(shop)"),
      parts: [
        .paragraph(say("\(shop) has a new online shop. Your account has come along, but your password could not.")),
        Draft.Part(url: link.url, button: Self.subject(for: .reset)),
        .paragraph(say("The link works once, until \(link.expiresAt.shownTime).")),
      ])
  }

  private func letter(with link: AccountLink, to purpose: AccountLink.Purpose, from shop: String) -> Draft {
    let opening =
      purpose == .reset
      ? say("To choose a new password for your account at \(shop), open this link:")
      : say("To verify the address of your account at \(shop), open this link:")
    let close = say("It works once, until \(link.expiresAt.shownTime). If you did not ask for it, you need do nothing.")
    let (root, subject): (String, String) = (mail.site.link(toPath: ""), Self.subject(for: purpose))
    let url: String = link.url.replacing(root, with: root + RenderContext.current.pathPrefix, maxReplacements: 1)
    return Draft(
      to: link.email, subject: subject,
      parts: [.paragraph(opening), Draft.Part(url: url, button: subject), .paragraph(close)])
  }
}
