import Models

// Auth declares these, and other features handle them. So signing in reaches Cart, and Auth knows nothing of carts.

/// Sent as a customer signs in, and handled by Cart. It never refuses.
public struct AdoptCart: Command {
  public static let declaration: Declaration<Outcome> = .init(
    internal: "auth.adoptCart", "Merges a guest's cart into the customer's saved one.")

  /// Where the customer's things now are.
  public struct Outcome: Codable, Equatable, Sendable {
    public var savedCartId: CartID?

    public init(savedCartId: CartID? = nil) {
      self.savedCartId = savedCartId
    }
  }

  public var customerId: CustomerID
  public var guestCartId: CartID?

  public init(customerId: CustomerID, guestCartId: CartID? = nil) {
    self.customerId = customerId
    self.guestCartId = guestCartId
  }
}

/// Whose data is meant: an account's, and that of guests with its address if that is verified.
public struct DataSubject: Codable, Equatable, Sendable {
  public var customerId: CustomerID
  /// In lower case.
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}

/// Handled by Cart, for an export.
public struct ExportCustomerCarts: Query {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "customer.exportCarts", "A customer's carts.")

  public var subject: DataSubject

  public init(subject: DataSubject) {
    self.subject = subject
  }
}

/// Handled by Checkout, for an export.
public struct ExportCustomerCheckouts: Query {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "customer.exportCheckouts", "A customer's checkouts.")

  public var subject: DataSubject

  public init(subject: DataSubject) {
    self.subject = subject
  }
}

/// Handled by Orders, for an export.
public struct ExportCustomerOrders: Query {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "customer.exportOrders", "A customer's orders.")

  public var subject: DataSubject

  public init(subject: DataSubject) {
    self.subject = subject
  }
}

/// Sent by Notifications at the moment that it mails the link.
public struct IssueAccountToken: Command {
  public static let declaration: Declaration<Outcome> = .init(
    internal: "auth.issueToken", "Makes a link for an address, if one is due.")

  /// There is no link for an address with no account, one that is verified already, or one that has had five that still work.
  public struct Outcome: Codable, Equatable, Sendable {
    public var link: AccountLink?

    public init(link: AccountLink? = nil) {
      self.link = link
    }
  }

  public var purpose: AccountLink.Purpose
  public var email: String
  /// An invitation's link lasts 30 days, and is only for an account that has no password.
  public var isInvitation: Bool?

  public init(purpose: AccountLink.Purpose, email: String, isInvitation: Bool? = nil) {
    self.isInvitation = isInvitation
    self.purpose = purpose
    self.email = email
  }
}

/// Sent by Notifications when it could not mail a link, so that the link does not count among the five.
public struct WithdrawAccountToken: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "auth.withdrawToken", "Ends a link that was not sent.")

  public var token: String

  public init(token: String) {
    self.token = token
  }
}

/// Sent as the daemon starts. The reply is the only place where the key ever stands.
public struct CreateFirstAdminKey: Command {
  public static let declaration: Declaration<Outcome> = .init(
    internal: "adminKey.createFirst", "Makes an admin key, if the shop has never had one.")

  /// Whether a key was needed.
  public struct Outcome: Codable, Equatable, Sendable {
    public var key: String?

    public init(key: String? = nil) {
      self.key = key
    }
  }

  public init() {}
}
