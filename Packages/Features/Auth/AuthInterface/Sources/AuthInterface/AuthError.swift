import Models

/// Why Auth refused.
public enum AuthError: ProblemConvertible, Equatable {
  case unknownCredential
  case wrongEmailOrPassword
  case wrongPassword
  case emailTaken
  case badToken
  case notFound(String)
  case scopeNotHeld(Scope)

  public var problem: Problem {
    switch self {
    case .unknownCredential: Problem(.unauthorized, say("The credential is unknown, expired or revoked."))
    case .wrongEmailOrPassword: Problem(.unauthorized, say("The e-mail address or the password is wrong."))
    case .wrongPassword: Problem(.invalid, field: "password", say("is not the present password"))
    case .emailTaken: Problem(.conflict, field: "email", say("has an account already; sign in, or reset its password"))
    case .badToken: Problem(.invalid, field: "token", say("is unknown, used or expired; ask for a new link"))
    case .notFound(let thing): Problem(.notFound, say("There is no such \(thing)."))
    case .scopeNotHeld(let scope):
      Problem(
        .forbidden, say("A key can make or revoke only keys whose scopes it has itself, and this one lacks \(scope)."))
    }
  }
}
