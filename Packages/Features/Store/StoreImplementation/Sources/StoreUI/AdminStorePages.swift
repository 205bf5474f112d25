import Models
import StoreInterface
import UIScreens

/// The admin's first page, and the shop's settings.
struct AdminStorePages {
  func showDashboard(_ screen: DashboardScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Overview"), StoreView.dashboard(await visit.cards(in: DashboardScreen.cards, about: ())))
  }

  func showSettings(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(UpdateStore.self)
    let store = try await visit.send(GetStore())
    let aside = await visit.cards(in: AdminStoreScreen.aside, about: store)
    return .page(title: say("Shop settings"), StoreView(forms: visit.forms).settings(store, aside: aside))
  }

  func save(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateStore.self)
    return visit.done(say("The shop's settings are saved."), show: screen)
  }
}
