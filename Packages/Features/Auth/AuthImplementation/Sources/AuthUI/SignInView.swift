import AuthInterface
import Models
import UIComponents
import UIMarkup

/// Draws the small pages that let someone in or out.
struct SignInView {
  let forms: Forms

  func signIn(next: String?) -> HTML {
    let register = Element.link(say("Create an account"), to: RegisterScreen(next: next))
    return panel(say("Sign in"), action: "signIn", after: say(html: "New here? \(register)")) { form in
      email(in: form)
      form.presentPassword("password", say("Password"))
      form.button(say("Sign in"), style: "primary wide")
      Element.link(say("Forgotten your password?"), to: ForgottenPasswordScreen())
    }
  }

  func register(next: String?) -> HTML {
    let signIn = Element.link(say("Sign in"), to: SignInScreen(next: next))
    return panel(say("Create an account"), action: "register", after: say(html: "Have one already? \(signIn)")) {
      form in
      email(in: form)
      form.newPassword("password", say("Password"))
      form.button(say("Create account"), style: "primary wide")
    }
  }

  var forgotten: HTML {
    let back = Element.link(say("Back to signing in"), to: SignInScreen())
    return panel(say("Forgotten password"), action: "request", after: back) { form in
      Element.text(say("We will mail you a link for choosing a new one."))
      email(in: form)
      form.button(say("Send the link"), style: "primary wide")
    }
  }

  var reset: HTML {
    let again = Element.link(say("Ask for a new link"), to: ForgottenPasswordScreen())
    return panel(say("Choose a new password"), action: "reset", after: again) { form in
      form.newPassword("password", say("New password"))
      form.button(say("Save and sign in"), style: "primary wide")
    }
  }

  func verify(email: String) -> HTML {
    let account = Element.link(say("Go to your account"), to: AccountScreen())
    let question = say(html: "Confirm that \(Element.strong(email)) is yours.")
    return panel(say("Verify your address"), action: "verify", after: account) { form in
      "<p>\(question) \(say("Orders that you placed with it as a guest will join your account."))</p>"
      form.button(say("Confirm"), style: "primary wide")
    }
  }

  func email(in form: Form) -> HTML {
    form.input("email", say("E-mail"), type: "email", attributes: #"required autocomplete="username""#)
  }

  func panel(_ title: String, action: String, after: HTML? = nil, @HTMLBuilder fields: (Form) -> HTML) -> HTML {
    Element.box("narrow stack") {
      Element.heading(title)
      Element.card(nil, forms(action, fields))
      if let after { "<p>\(after)</p>" }
    }
  }
}

extension Form {
  func presentPassword(_ field: String, _ label: String, hint: String? = nil) -> HTML {
    input(field, label, type: "password", hint: hint, attributes: #"required autocomplete="current-password""#)
  }

  func newPassword(_ field: String, _ label: String) -> HTML {
    input(
      field, label, type: "password", hint: say("At least 8 characters."),
      attributes: #"required minlength="8" autocomplete="new-password""#)
  }
}
