import AuthInterface
import CoreServicesInterface
import Models
import UIComponents
import UIScreens

/// The list of staff, and each one's own account.
struct StaffPages {
  func list(_ screen: AdminStaffScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Staff"),
      StaffView.list(try await visit.send(ListStaff()).items, forms: visit.may(CreateStaff.self) ? visit.forms : nil))
  }

  func invite(_ screen: AdminStaffScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(CreateStaff.self)
    return visit.done(say("They are invited. If no mail reaches them, make a link and pass it on."), show: screen)
  }

  func update(_ screen: AdminStaffScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateStaff.self)
    return visit.done(say("That is saved."), show: screen)
  }

  func remove(_ screen: AdminStaffScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(DeleteStaff.self)
    return visit.done(say("They are removed, and signed out everywhere."), show: screen)
  }

  /// The link is a secret, so it is shown in the reply and never carried through a redirect.
  func link(_ screen: AdminStaffScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("New link"), StaffView.link(try await visit.submit(CreateStaffLink.self)))
  }

  func showOwn(_ screen: AdminOwnAccountScreen, _ visit: Visit) async throws -> ScreenReply {
    let member: StaffMember = try await visit.send(GetOwnStaff())
    let offer: BeginTwoSteps.Offer? =
      visit.posted[Forms.nameField] == "twoSteps" && !member.hasTwoSteps
      ? try await visit.send(BeginTwoSteps(secret: visit.posted["secret"])) : nil
    return .page(title: member.name, StaffView.own(member, offer: offer, visit.forms))
  }

  func changePassword(_ screen: AdminOwnAccountScreen, _ visit: Visit) async throws -> ScreenReply {
    visit[.admin] = try await visit.submit(ChangeStaffPassword.self).token
    return visit.done(say("Your password is saved."), show: screen)
  }

  func setTwoSteps(_ screen: AdminOwnAccountScreen, _ visit: Visit) async throws -> ScreenReply {
    let codes: [String] = try await visit.submit(SetTwoSteps.self).recoveryCodes
    return codes.isEmpty
      ? visit.done(say("Your password is now enough to sign in."), show: screen)
      : .page(title: say("Recovery codes"), StaffView.recovery(codes))
  }

  func menuLink(_ visit: Visit) -> Link? {
    guard case .admin(let id, let name, _) = visit.caller, id.hasPrefix(StaffID.prefix) else { return nil }
    return Link(title: name, url: AdminOwnAccountScreen().url)
  }
}
