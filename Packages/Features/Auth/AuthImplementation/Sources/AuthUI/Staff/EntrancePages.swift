import AuthInterface
import CoreServicesInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Lets admins in and out. The cookie holds a session, and never a key.
struct EntrancePages {
  func show(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    let view = SignInView(forms: visit.forms)
    if screen.token != nil {
      return .page(title: say("Welcome"), view.staffPassword)
    }
    if screen.setup != nil, visit.caller == .guest { return .page(title: say("Welcome"), view.firstOwner) }
    return visit.caller == .guest
      ? .page(title: say("Sign in"), view.adminSignIn) : .redirect(to: screen.next ?? DashboardScreen().url)
  }

  func claim(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    enter(
      try await visit.submit(ClaimShop.self, fixed: ["token": .string(screen.setup ?? "")]), screen, visit)
  }

  func signIn(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    enter(try await visit.submit(StaffSignIn.self), screen, visit)
  }

  func signInWithKey(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    let refusal = Problem(.unauthorized, field: "key", say("is unknown or revoked"))
    guard let key = visit.posted["key"]?.trimmed else { throw refusal }
    do {
      guard case .admin = try await visit.caller(for: key) else { throw refusal }
    } catch  where Problem(reporting: error).code == .unauthorized { throw refusal }
    return enter(try await visit.send(KeySignIn(key: key)), screen, visit)
  }

  func choosePassword(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    let member: StaffMember = try await visit.submit(
      ChooseStaffPassword.self, fixed: ["token": .string(screen.token ?? "")])
    guard !member.hasTwoSteps else { return visit.done(say("Your password is saved."), show: AdminSignInScreen()) }
    return enter(
      try await visit.send(StaffSignIn(email: member.email, password: visit.posted["password"] ?? "")), screen, visit)
  }

  func requestReset(_ screen: AdminSignInScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(RequestStaffReset.self)
    return visit.done(
      say("If that address is one of the staff's, a link is on its way. An owner can also make you one."), show: screen)
  }

  func showSignOut(_ screen: AdminSignOutScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Sign out"), SignInView(forms: visit.forms).adminSignOut)
  }

  func signOut(_ screen: AdminSignOutScreen, _ visit: Visit) async throws -> ScreenReply {
    if let token = visit[.admin] { try await visit.send(StaffSignOut(token: token)) }
    visit[.admin] = nil
    return visit.done(say("You are signed out."), show: AdminSignInScreen())
  }

  private func enter(_ session: AdminSession, _ screen: AdminSignInScreen, _ visit: Visit) -> ScreenReply {
    visit[.admin] = session.token
    return .redirect(to: screen.next ?? DashboardScreen().url)
  }
}

extension SignInView {
  var adminSignIn: HTML {
    let key: HTML = forms("signIn") { form in
      form.presentPassword(
        "key", say("Admin key"), hint: say("For a shop that has no staff yet, or whose owners are locked out."))
      form.button(say("Sign in with the key"), style: "secondary wide")
    }
    let reset: HTML = forms("forgot") { form in
      [
        form.input("email", say("Your address"), type: "email", attributes: "required"),
        form.button(say("Mail me a link"), style: "secondary"),
      ]
    }
    let others: HTML = Element.card {
      [forms.folded("forgot", under: say(html: "Forgotten your password?"), reset), key]
    }
    return panel(say("Sign in to the admin"), action: "staff", after: others) { form in
      email(in: form)
      form.presentPassword("password", say("Password"))
      form.input("code", say("One-time code, if you use them"), attributes: #"autocomplete="one-time-code""#)
      form.button(say("Sign in"), style: "primary wide")
    }
  }

  var firstOwner: HTML {
    let signIn: HTML = Element.link(say("Sign in"), to: AdminSignInScreen())
    return panel(say("Welcome to your shop"), action: "claim", after: signIn) { form in
      Element.text(say("First make the owner's account. A checklist then takes you to your first sale."))
      form.input("name", say("Your name"), attributes: #"required autocomplete="name""#)
      email(in: form)
      form.newStaffPassword("password")
      form.button(say("Make my account"), style: "primary wide")
    }
  }

  var staffPassword: HTML {
    panel(say("Choose a new password"), action: "choose") { form in
      [form.newStaffPassword("password"), form.button(say("Save"), style: "primary wide")]
    }
  }

  var adminSignOut: HTML {
    panel(say("Sign out"), action: "signOut") { $0.button(say("Sign out"), style: "primary wide") }
  }
}

extension Form {
  func newStaffPassword(_ field: String) -> HTML {
    input(
      field, say("New password"), type: "password", hint: say("At least 8 characters."),
      attributes: #"required minlength="8" autocomplete="new-password""#)
  }
}
