import Models

/// Who is asking.
public enum Caller: Equatable, Sendable {
  case guest
  /// A customer, signed in on one device.
  case customer(CustomerID, session: String)
  /// The holder of an admin key, or a member of staff under their own id.
  case admin(keyID: String, name: String = "", scopes: Set<Scope> = Set(Scope.known))
  /// A job, or the daemon as it starts.
  case system

  /// The account, if a customer is signed in.
  public var customerID: CustomerID? { if case .customer(let id, _) = self { id } else { nil } }

  /// Refuses a caller whom the request's declaration does not admit.
  public func authorize(_ request: any Request.Type) throws(Problem) {
    switch (request.access, self) {
    case (.anyone, _), (.customer, .customer), (.admin, .system), (.system, .system): return
    case (.admin, .admin(let id, _, let scopes)):
      if let needed = request.scope, !needed.isGranted(by: scopes) {
        guard !id.hasPrefix("staff_") else {
          throw Problem(.forbidden, say("Your role does not allow this. Ask an owner of the shop."))
        }
        throw Problem(.forbidden, "\(request.name) needs a key with the scope \(needed).")
      }
    case (.admin, .guest):
      throw Problem(.unauthorized, "\(request.name) needs an admin key, sent as Authorization: Bearer.")
    case (.admin, .customer): throw Problem(.forbidden, "\(request.name) needs an admin key.")
    case (.customer, _):
      throw Problem(self == .guest ? .unauthorized : .forbidden, "\(request.name) is for a customer who is signed in.")
    case (.system, _): throw Problem(.forbidden, "\(request.name) is internal.")
    }
  }

  /// Whether the caller may read, or change, a cart, checkout or order. For a guest's, knowing its id is enough.
  /// An admin needs the right to see orders, or to change them.
  public func mayReach(ownedBy owner: CustomerID?, toChange: Bool) -> Bool {
    guard let owner else { return true }
    return switch self {
    case .guest: false
    case .customer(let id, _): id == owner
    case .admin(_, _, let scopes): Scope(toChange ? .editOrders : .viewOrders, writes: toChange).isGranted(by: scopes)
    case .system: true
    }
  }
}
