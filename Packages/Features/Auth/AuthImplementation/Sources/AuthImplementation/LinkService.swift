import AuthInterface
import CoreServicesInterface
import Models

/// The links that reset a password or verify an address.
struct LinkService {
  /// So that nobody can fill a stranger's inbox, however many addresses they ask from.
  private static let liveLinkLimit: Int = 5
  /// Nobody is waiting for an invitation, so it must outlast a holiday.
  private static let invitationSeconds: Int = 30 * 86_400

  let tokens: TokenVault
  let publicURL: String

  /// It does not look the address up, so neither its reply nor its time says whether there is an account.
  func requestReset(_ request: RequestPasswordReset, in transaction: any Transaction) throws -> Done {
    try transaction.publish(AccountMailRequested(purpose: .reset, email: request.email, language: request.language))
    return Done()
  }

  func requestVerification(_ request: RequestEmailVerification, in transaction: any Transaction) throws -> Done {
    let email: String = try AccountTable(transaction).get(transaction.caller.customerID).email
    try transaction.publish(AccountMailRequested(purpose: .verify, email: email, language: request.language))
    return Done()
  }

  func issue(_ request: IssueAccountToken, in transaction: any Transaction) throws -> IssueAccountToken.Outcome {
    guard let account = try AccountTable(transaction).find(email: request.email, locking: true),
      request.purpose == .reset || !account.isVerified,
      request.isInvitation != true || account.chosenPasswordHash == nil,
      try tokens.count(request.purpose.stored, of: account.id, in: transaction) < Self.liveLinkLimit
    else { return IssueAccountToken.Outcome() }
    let seconds: Int? = request.isInvitation == true ? Self.invitationSeconds : nil
    return IssueAccountToken.Outcome(
      link: try link(for: account, to: request.purpose, lasting: seconds, in: transaction))
  }

  func withdraw(_ request: WithdrawAccountToken, in transaction: any Transaction) throws -> Done {
    try tokens.revoke(hash: tokens.hash(request.token), in: transaction)
    return Done()
  }

  func create(_ request: CreateAccountLink, in transaction: any Transaction) throws -> AccountLink {
    try link(
      for: AccountTable(transaction).get(request.customerId, locking: true), to: request.purpose, in: transaction)
  }

  func verify(_ request: VerifyEmail, in transaction: any Transaction) throws -> Customer {
    var account = try AccountTable(transaction).get(transaction.caller.customerID, locking: true)
    guard try tokens.owner(of: request.token, for: .verify, in: transaction) == account.id else {
      throw AuthError.badToken
    }
    account.isVerified = true
    try AccountTable(transaction).update(account)
    try tokens.revokeAll(of: account.id, for: .verify, in: transaction)
    try transaction.publish(CustomerOwnsEmail(customerId: account.id, email: account.email.lowercased()))
    return account.reply
  }

  private func link(
    for account: Account, to purpose: AccountLink.Purpose, lasting seconds: Int? = nil, in transaction: any Transaction
  ) throws
    -> AccountLink
  {
    let (token, expiry) = try tokens.issue(purpose.stored, to: account.id, lasting: seconds, in: transaction)
    let path = purpose == .reset ? ResetPasswordScreen(token: token).url : VerifyEmailScreen(token: token).url
    return AccountLink(
      email: account.email, url: publicURL + path, token: token, expiresAt: expiry)
  }
}

extension AccountLink.Purpose {
  fileprivate var stored: TokenVault.Purpose { self == .reset ? .reset : .verify }
}
