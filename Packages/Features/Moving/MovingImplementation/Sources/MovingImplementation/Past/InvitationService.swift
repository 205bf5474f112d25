import AuthInterface
import CoreServicesInterface
import GiftCardsInterface
import Models
import MovingInterface
import NotificationsInterface
import StoreInterface

/// Writes to those who have come from the earlier shop, when the merchant says so.
struct InvitationService {
  /// Mail servers turn away a new sender who writes to everyone at once.
  private static let lettersAtOnce: Int = 20
  private static let pauseSeconds: Int = 10

  func get(_ request: GetInvitations, in transaction: any Transaction) throws -> Invitations {
    var counts: Invitations = Invitations(customers: 0, giftCards: 0, sending: 0)
    for row in try transaction.database.rows(
      "SELECT mail, kind, COUNT(*) AS letters FROM moving_sources WHERE mail IS NOT NULL GROUP BY mail, kind")
    {
      let (mail, kind): (String, String) = try (row["mail"], row["kind"])
      let place: WritableKeyPath<Invitations, Int> =
        mail == "due" ? \.sending : kind == SheetKind.customers.rawValue ? \.customers : \.giftCards
      counts[keyPath: place] += try row["letters"]
    }
    return counts
  }

  func start(_ request: SendInvitations, in transaction: any Transaction) throws -> Invitations {
    let kinds: [SheetKind] =
      (request.customers == true ? [.customers] : []) + (request.giftCards == true ? [.giftCards] : [])
    guard !kinds.isEmpty else { throw Problem(.invalid, "Say whom to write to: customers, giftCards or both.") }
    guard try transaction.send(GetMailServer()).status.isInUse else {
      throw Problem(.invalidState, say("The shop has no mail server yet. Connect one first."))
    }
    guard try !transaction.send(GetStore()).isClosed else {
      throw Problem(.invalidState, say("The shop is closed, so nobody could follow the link. Open it first."))
    }
    try transaction.database.perform(
      "UPDATE moving_sources SET mail = 'due' WHERE mail = 'waiting' AND kind IN \(list: kinds)")
    try transaction.schedule(ContinueInvitations(), key: "", at: transaction.now)
    return try get(GetInvitations(), in: transaction)
  }

  func advance(_ job: ContinueInvitations, in transaction: any Transaction) throws -> Done {
    let rows: [Row] = try transaction.database.rows(
      "SELECT * FROM moving_sources WHERE mail = 'due' LIMIT \(Self.lettersAtOnce) \(.forUpdate)")
    for row in rows {
      try transaction.database.perform(
        "UPDATE moving_sources SET mail = NULL WHERE source = \(try row["source"] as String)")
      guard let target: String = try row["target"] else { continue }
      if try row["kind"] == SheetKind.giftCards.rawValue {
        try transaction.publish(GiftCardMailRequested(giftCardId: GiftCardID(rawValue: target)))
      } else if let customer = try transaction.find(GetCustomer(customerId: CustomerID(rawValue: target))) {
        try transaction.publish(AccountMailRequested(purpose: .reset, email: customer.email, isInvitation: true))
      }
    }
    if !rows.isEmpty { try transaction.schedule(job, key: "", at: transaction.now.adding(seconds: Self.pauseSeconds)) }
    return Done()
  }
}

/// Sends the next few invitations.
struct ContinueInvitations: Command {
  static let declaration: Declaration<Done> = .init(internal: "moving.continueInvitations", "Sends some invitations.")
}
