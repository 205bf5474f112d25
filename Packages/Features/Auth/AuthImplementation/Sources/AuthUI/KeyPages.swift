import AuthInterface
import CoreServicesInterface
import Models
import StoreInterface
import UIComponents
import UIScreens

/// Manages admin keys.
struct KeyPages {
  func list(_ screen: AdminKeysScreen, _ visit: Visit) async throws -> ScreenReply {
    let page = try await visit.send(ListAdminKeys(cursor: screen.cursor))
    let forms = visit.may(CreateAdminKey.self) ? visit.forms : nil
    let permissions = try await visit.send(ListPermissions()).items
    return .page(title: say("Keys"), KeyView.list(page, forms: forms, permissions: permissions))
  }

  /// The key is a secret, so it is shown in the reply and never carried through a redirect.
  func create(_ screen: AdminKeysScreen, _ visit: Visit) async throws -> ScreenReply {
    let scopes = Access.Area.allCases.compactMap { visit.posted[$0.rawValue].map(JSON.string) }
    let permissions = try await visit.send(ListPermissions()).items.compactMap {
      visit.posted[$0.name].map(JSON.string)
    }
    guard !scopes.isEmpty || !permissions.isEmpty else {
      throw Problem(.invalid, say("Give the key access to at least one area."))
    }
    let key = try await visit.submit(
      CreateAdminKey.self,
      fixed: [
        "scopes": .array(scopes), "permissions": .array(permissions),
        "attempt": visit.posted[Forms.nonceField].map(JSON.string) ?? .null,
      ])
    return .page(title: say("New key"), KeyView.created(key))
  }

  func revoke(_ screen: AdminKeysScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(RevokeAdminKey.self)
    return visit.done(say("The key is revoked."), show: screen)
  }

  func changes(_ screen: AdminChangesScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Log of changes"), KeyView.changes(try await visit.send(ListAdminChanges(cursor: screen.cursor))))
  }

}
