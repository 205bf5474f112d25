import CoreServicesInterface
import Foundation
import Models
import StoreInterface
import UIScreens

/// The admin's first page, and the shop's settings.
struct AdminStorePages {
  func showDashboard(_ screen: DashboardScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Overview"), SettingsView.dashboard(await visit.cards(in: DashboardScreen.cards, about: ())))
  }

  func search(_ screen: AdminSearchScreen, _ visit: Visit) async throws -> ScreenReply {
    guard let query = screen.query.map({ String($0.trimmed.prefix(100)) }) else { return .show(DashboardScreen()) }
    return .page(
      title: say("Search"),
      SettingsView.results(await visit.cards(in: AdminSearchScreen.results, about: query), for: query))
  }

  func showSettings(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    let themes: Themes = try await visit.send(GetTheme())
    let store = try await visit.send(GetStore())
    let aside = await visit.cards(in: AdminStoreScreen.aside, about: store)
    let view = SettingsView(forms: visit.forms, zones: TimeZone.knownTimeZoneIdentifiers)
    return .page(title: say("Shop settings"), view.settings(store, previewURL: themes.previewUrl, aside: aside))
  }

  func setPassword(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    let isClosed: Bool = try await visit.submit(SetStorePassword.self).isClosed
    return visit.done(
      isClosed ? say("Visitors now need the password.") : say("The shop is open to everyone."), show: screen)
  }

  func save(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateStore.self)
    return visit.done(say("The shop's settings are saved."), show: screen)
  }
}
