import AuthInterface
import CoreServicesInterface
import Models
import UIScreens

/// The ways into a customer's account.
struct SignInPages {
  func showSignIn(_ screen: SignInScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.caller.customerID != nil
      ? onward(to: screen.next) : .page(title: say("Sign in"), SignInView(forms: visit.forms).signIn(next: screen.next))
  }

  func signIn(_ screen: SignInScreen, _ visit: Visit) async throws -> ScreenReply {
    try await startSession(with: SignIn.self, visit)
    return onward(to: screen.next)
  }

  func showRegister(_ screen: RegisterScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.caller.customerID != nil
      ? onward(to: screen.next)
      : .page(title: say("Create an account"), SignInView(forms: visit.forms).register(next: screen.next))
  }

  func register(_ screen: RegisterScreen, _ visit: Visit) async throws -> ScreenReply {
    try await startSession(with: Register.self, fixed: language, visit)
    visit[.notice] = say("Your account is ready.")
    return onward(to: screen.next)
  }

  func showForgotten(_ screen: ForgottenPasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Forgotten password"), SignInView(forms: visit.forms).forgotten)
  }

  func requestReset(_ screen: ForgottenPasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(RequestPasswordReset.self, fixed: language)
    return visit.done(say("If that address has an account, a link is on its way to it."), show: SignInScreen())
  }

  func showReset(_ screen: ResetPasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Choose a new password"), SignInView(forms: visit.forms).reset)
  }

  func reset(_ screen: ResetPasswordScreen, _ visit: Visit) async throws -> ScreenReply {
    try await explainingBadLink {
      try await startSession(with: ResetPassword.self, fixed: ["token": .string(screen.token)], visit)
    }
    return visit.done(say("Your password is changed."), show: AccountScreen())
  }

  /// Opening the link changes nothing, since mail scanners open links too.
  func showVerify(_ screen: VerifyEmailScreen, _ visit: Visit) async throws -> ScreenReply {
    let customer = try await visit.send(GetOwnCustomer())
    return .page(title: say("Verify your address"), SignInView(forms: visit.forms).verify(email: customer.email))
  }

  func verify(_ screen: VerifyEmailScreen, _ visit: Visit) async throws -> ScreenReply {
    try await explainingBadLink { try await visit.send(VerifyEmail(token: screen.token)) }
    return visit.done(say("Your e-mail address is verified."), show: AccountScreen())
  }

  /// The guest's cart is merged into the saved one, which takes its place in the cookie.
  private func startSession<R: Request>(with type: R.Type, fixed: JSON = [:], _ visit: Visit) async throws
  where R.Reply == Session {
    var fixed = fixed
    if let cart = visit[.cart] { fixed["cartId"] = .string(cart) }
    let session = try await visit.submit(type, fixed: fixed)
    visit[.session] = session.token
    visit[.cart] = session.cartId?.rawValue
  }

  /// The token has no field on the page, so its refusal is put in a customer's words.
  private func explainingBadLink(_ body: () async throws -> Void) async throws {
    do { try await body() } catch let problem as Problem where problem.errors?.first?.field == "token" {
      throw Problem(
        .invalid, say("This link has expired, has been used, or is for another account. Please ask for a new one."))
    }
  }

  /// That of the mail which a form causes.
  private var language: JSON { ["language": .string(RenderContext.current.language.code)] }

  private func onward(to next: String?) -> ScreenReply { .redirect(to: next ?? AccountScreen().url) }
}
