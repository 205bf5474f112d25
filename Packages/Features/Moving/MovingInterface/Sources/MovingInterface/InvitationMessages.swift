import Models

/// Who has come from the earlier shop, and has not been written to.
public struct Invitations: Codable, Equatable, Sendable {
  /// Those who have yet to be asked to choose a password.
  public var customers: Int
  /// Those whose holder has an address, and has yet to get the new code.
  public var giftCards: Int
  /// Letters that have been asked for, and are not yet on their way.
  public var sending: Int

  public init(customers: Int, giftCards: Int, sending: Int) {
    self.customers = customers
    self.giftCards = giftCards
    self.sending = sending
  }
}

/// Counts them.
public struct GetInvitations: Query {
  public static let declaration: Declaration<Invitations> = .init(
    "import.getInvitations", "Counts the imported customers and gift cards that have had no mail.",
    permission: .customers,
    route: Route(.get, "/v1/admin/invitations"))

  public init() {}
}

/// Writes to each of them once, a few at a time.
public struct SendInvitations: Command {
  public static let declaration: Declaration<Invitations> = .init(
    "import.invite", "Mails imported customers a link to choose a password, or gift cards their new codes.",
    access: .admin(.orders), route: Route(.post, "/v1/admin/invitations"))
  public static let fields: [Field] = [
    Field("customers", "Whether to invite the customers."), Field("giftCards", "Whether to send the gift cards."),
  ]

  public var customers: Bool?
  public var giftCards: Bool?

  public init(customers: Bool? = nil, giftCards: Bool? = nil) {
    self.customers = customers
    self.giftCards = giftCards
  }
}
