import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import UIComponents
import UIScreens

/// Turns the account page's forms into messages.
struct AccountPage {
  func show(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    let customer = try await visit.send(GetOwnCustomer())
    let cards = await visit.cards(in: AccountScreen.cards, about: customer)
    return .page(title: say("Your account"), AccountView(customer: customer, forms: visit.forms, cards: cards).html)
  }

  func menuLink(_ visit: Visit) async -> Link? {
    visit.caller.customerID == nil
      ? Link(title: say("Sign in"), url: SignInScreen().url) : Link(title: say("Account"), url: AccountScreen().url)
  }

  func rename(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateOwnCustomer.self)
    return visit.done(say("Your name is saved."), show: screen)
  }

  func addAddress(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let address = try visit.posted.message(UpdateOwnCustomer.self).addresses?.value?.first else {
      throw Problem(.invalid, say("Enter an address."))
    }
    try await editAddresses(visit) { $0.contains(address) ? $0 : $0 + [address] }
    return visit.done(say("The address is saved."), show: screen)
  }

  func preferAddress(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    let chosen = visit.posted["address"]
    try await editAddresses(visit) { all in
      all.filter { $0.formValue == chosen } + all.filter { $0.formValue != chosen }
    }
    return visit.done(say("Checkout will start with that address."), show: screen)
  }

  func removeAddress(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    try await editAddresses(visit) { all in all.filter { $0.formValue != visit.posted["address"] } }
    return visit.done(say("The address is removed."), show: screen)
  }

  func changePassword(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    do {
      visit[.session] = try await visit.submit(ChangePassword.self).token
    } catch let problem as Problem where problem.errors == AuthError.wrongPassword.problem.errors {
      throw Problem(.invalid, field: "password", say("is wrong"))
    }
    return visit.done(say("Your password is changed, and your other devices are signed out."), show: screen)
  }

  func resendVerification(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(RequestEmailVerification())
    return visit.done(say("A new link is on its way."), show: screen)
  }

  func signOut(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    if visit.caller.customerID != nil { try await visit.send(SignOut()) }
    for cookie in [Cookie.session, .cart, .checkout] { visit[cookie] = nil }
    return visit.done(say("You are signed out."), show: ProductsScreen())
  }

  private func editAddresses(_ visit: Visit, _ edit: ([Address]) -> [Address]) async throws {
    let addresses = edit(try await visit.send(GetOwnCustomer()).addresses)
    try await visit.send(UpdateOwnCustomer(validating: ["addresses": JSON(encoding: addresses)]))
  }
}

extension Address {
  /// Forms name an address by its content, not its place, so a second click cannot hit the one that moved up.
  var formValue: String { (try? JSON(encoding: self).description) ?? "" }
}
