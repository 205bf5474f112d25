import AuthInterface
import CheckoutInterface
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
    guard let transport = mail.transport else { return try await workflow.write { try keepNote(of: stored, in: $0) } }
    guard try await workflow.read({ $0.now }) < stored.occurredAt.adding(seconds: Self.patienceSeconds) else {
      return log.record(.warning, "Gave up on an account's mail", ["cause": "The mail server was away for a day."])
    }
    let purpose = stored.event.purpose
    let (issued, shop) = try await workflow.write {
      try ($0.send(IssueAccountToken(purpose: purpose, email: stored.event.email)), $0.send(GetShop()).name)
    }
    guard let link = issued.link else { return }
    let attempt = await mail.sendAtOnce(Self.letter(with: link, to: purpose, from: shop), over: transport, in: workflow)
    guard let cause = attempt.error else { return }
    _ = try await workflow.write { try $0.send(WithdrawAccountToken(token: link.token)) }
    guard attempt.isFinal else { throw DeliveryError(description: cause) }
    log.record(.warning, "Gave up on an account's mail", ["cause": cause])
  }

  private func keepNote(of stored: StoredEvent<AccountMailRequested>, in transaction: any Transaction) throws {
    try transaction.lockNotifications()
    guard let customer = try transaction.send(ListCustomers(email: stored.event.email)).items.first else { return }
    let purpose = stored.event.purpose
    let note = Letter(
      to: customer.email, subject: Self.subject(for: purpose),
      text: """
        The shop had no mail server, so no link was made. An admin can make one, and pass it on:

        customer.createLink customerId=\(customer.id) purpose=\(purpose)
        """)
    try mail.add(note, type: AccountMailRequested.name, cause: stored.id, about: customer.id.rawValue, in: transaction)
  }

  private static func subject(for purpose: AccountLink.Purpose) -> String {
    purpose == .reset ? "Choose a new password" : "Verify your e-mail address"
  }

  private static func letter(with link: AccountLink, to purpose: AccountLink.Purpose, from shop: String) -> Letter {
    let aim = purpose == .reset ? "choose a new password for" : "verify the address of"
    return Letter(
      to: link.email, subject: subject(for: purpose),
      text: """
        To \(aim) your account at \(shop), open this link:

        \(link.url)

        It works once, until \(link.expiresAt). If you did not ask for it, you need do nothing.
        """)
  }
}
