import AuthInterface
import CoreServicesInterface
import Models
import StoreInterface
import UIComponents
import UIScreens

/// Routes the screens of accounts, customers and admin keys.
public struct AuthUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { AuthSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    try buildStorefront(on: &screens)
    try buildAdmin(on: &screens)
  }

  private func buildStorefront(on screens: inout ScreenRouter) throws {
    let (entry, account) = (SignInPages(), AccountPage())
    try screens.show(SignInScreen.self, entry.showSignIn, actions: ["signIn": entry.signIn])
    try screens.show(RegisterScreen.self, entry.showRegister, actions: ["register": entry.register])
    try screens.show(ForgottenPasswordScreen.self, entry.showForgotten, actions: ["request": entry.requestReset])
    try screens.show(ResetPasswordScreen.self, entry.showReset, actions: ["reset": entry.reset])
    try screens.show(VerifyEmailScreen.self, entry.showVerify, actions: ["verify": entry.verify])
    try screens.show(
      AccountScreen.self, account.show,
      actions: [
        "name": account.rename, "address": account.addAddress, "prefer": account.preferAddress,
        "remove": account.removeAddress,
        "password": account.changePassword, "resend": account.resendVerification, "signOut": account.signOut,
      ])
    screens.signIn(to: .storefront) { SignInScreen(next: $0) }
    screens.addToMenu(of: .storefront, at: 80, account.menuLink)
  }

  private func buildAdmin(on screens: inout ScreenRouter) throws {
    let (keys, customers) = (KeyPages(), CustomerPages())
    let (door, staff) = (EntrancePages(), StaffPages())
    try screens.show(
      AdminSignInScreen.self, door.show,
      actions: [
        "staff": door.signIn, "signIn": door.signInWithKey, "choose": door.choosePassword,
        "forgot": door.requestReset, "claim": door.claim,
      ])

    try screens.show(AdminSignOutScreen.self, door.showSignOut, actions: ["signOut": door.signOut])
    try screens.show(
      AdminStaffScreen.self, staff.list,
      actions: ["invite": staff.invite, "update": staff.update, "remove": staff.remove, "link": staff.link])
    try screens.show(
      AdminOwnAccountScreen.self, staff.showOwn,
      actions: ["password": staff.changePassword, "twoSteps": staff.setTwoSteps])
    screens.addToMenu(say("Staff"), AdminStaffScreen(), at: 55, needs: ListStaff.self)
    screens.addToMenu(of: .admin, at: 95, staff.menuLink)
    try screens.show(AdminKeysScreen.self, keys.list, actions: ["create": keys.create, "revoke": keys.revoke])
    try screens.show(AdminChangesScreen.self, keys.changes)
    try screens.show(AdminCustomersScreen.self, customers.list)
    try screens.fill(AdminSearchScreen.results, at: 25, customers.found)
    try screens.show(
      AdminCustomerScreen.self, customers.show, actions: ["link": customers.createLink, "erase": customers.erase])
    try screens.show(AdminCustomerExportScreen.self, customers.export)
    screens.signIn(to: .admin) { AdminSignInScreen(next: $0) }
    screens.addToMenu(say("Customers"), AdminCustomersScreen(), at: 30, needs: ListCustomers.self)
    screens.addToMenu(say("Keys"), AdminKeysScreen(), at: 70, needs: ListAdminKeys.self)
    screens.addToMenu(say("Sign out"), AdminSignOutScreen(), at: 99)
  }
}
