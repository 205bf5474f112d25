import Models

/// One or all of a customer's sessions have ended.
public struct CustomerSignedOut: Event, Equatable {
  public static let name: String = "customer.signedOut"

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// A customer's address is verified. It is published then, and at each later sign-in, for guest orders made since.
public struct CustomerOwnsEmail: Event, Equatable {
  public static let name: String = "customer.ownsEmail"

  public var customerId: CustomerID
  /// In lower case.
  public var email: String

  public init(customerId: CustomerID, email: String) {
    self.customerId = customerId
    self.email = email
  }
}

/// A customer is being erased. Subscribe inline, and forget whatever says who they were.
public struct CustomerErased: Event, Equatable {
  public static let name: String = "customer.erased"

  public var subject: DataSubject
  /// The account's address in lower case, verified or not.
  public var email: String

  public init(subject: DataSubject, email: String) {
    self.subject = subject
    self.email = email
  }
}

/// Someone wants a link mailed to an address, which may have no account. The event holds no token.
public struct AccountMailRequested: Event, Equatable {
  public static let name: String = "customer.mailRequested"

  public var purpose: AccountLink.Purpose
  public var email: String
  public var language: String?
  /// Whether the shop is asking an imported customer to choose their first password.
  public var isInvitation: Bool?

  public init(purpose: AccountLink.Purpose, email: String, language: String? = nil, isInvitation: Bool? = nil) {
    self.isInvitation = isInvitation
    self.purpose = purpose
    self.email = email
    self.language = language
  }
}
