import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface
import UIComponents
import UIScreens

/// Turns the account page's forms into messages.
struct AccountPage {
  func show(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    let customer = try await visit.send(GetOwnCustomer())
    let cards = await visit.cards(in: AccountScreen.cards, about: customer)
    var view: AccountView = AccountView(customer: customer, forms: visit.forms, cards: cards)
    if let country = visit.country(in: "addresses.0.country", usual: customer.addresses.first?.country, among: nil) {
      view.format = try await visit.send(GetAddressFormat(country: country))
    }
    return .page(title: say("Your account"), view.html)
  }

  func menuLink(_ visit: Visit) async -> Link? {
    visit.caller.customerID == nil
      ? Link(title: say("Sign in"), url: SignInScreen().url, icon: .account)
      : Link(title: say("Account"), url: AccountScreen().url, icon: .account)
  }

  func rename(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateOwnCustomer.self)
    return visit.done(say("Your name is saved."), show: screen)
  }

  func addAddress(_ screen: AccountScreen, _ visit: Visit) async throws -> ScreenReply {
    guard var address = try visit.posted.message(UpdateOwnCustomer.self).addresses?.value?.first else {
      throw Problem(.invalid, say("Enter an address."))
    }
    do {
      let place: Locality = try await visit.send(CheckAddress(address.locality))
      (address.region, address.postcode) = (place.region, place.postcode)
    } catch let problem as Problem {
      throw problem.renamingFields { "addresses.0.\($0)" }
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
    try await visit.send(RequestEmailVerification(language: RenderContext.current.language.code))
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
