import CoreServicesInterface
import Foundation
import Models
import StoreInterface
import UIScreens

/// The admin's first page, and the shop's settings.
struct AdminStorePages {
  func showDashboard(_ screen: DashboardScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Overview"), StoreView.dashboard(await visit.cards(in: DashboardScreen.cards, about: ())))
  }

  func showSettings(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    // Anyone may read the store, so no message would refuse a key that has no business here.
    guard case .admin(_, _, let scopes) = visit.caller, Scope(.settings, writes: false).isGranted(by: scopes) else {
      throw Problem(.forbidden, say("This page needs a key with the scope settings:read."))
    }
    let store = try await visit.send(GetStore())
    let aside = await visit.cards(in: AdminStoreScreen.aside, about: store)
    let view = StoreView(forms: visit.forms, zones: TimeZone.knownTimeZoneIdentifiers)
    return .page(title: say("Shop settings"), view.settings(store, aside: aside))
  }

  func save(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateStore.self)
    return visit.done(say("The shop's settings are saved."), show: screen)
  }
}
