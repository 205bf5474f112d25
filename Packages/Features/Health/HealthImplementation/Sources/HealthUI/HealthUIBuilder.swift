import HealthInterface
import Models
import StoreInterface
import UIScreens

/// Routes the admin's page of alerts and checks.
public struct HealthUIBuilder {
  public init() {}

  /// Its states, for the gallery.
  public var samples: [Sample] { HealthSamples.all }

  /// Registers the screen's handler, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let page = HealthPage()
    try screens.show(
      AdminHealthScreen.self, page.show,
      actions: ["dismiss": page.dismiss, "doctor": page.check, "backup": BackupCard().make])
    try screens.serve(BackupFileScreen.self, BackupCard().download)
    try screens.fill(DashboardScreen.cards, at: 0) { try await page.card($1) }
    let list: ChecklistCard = ChecklistCard()
    try screens.fill(DashboardScreen.cards, at: 2, list.show, actions: ["tick": list.tick, "open": list.open])
    screens.addToMenu(say("Health"), AdminHealthScreen(), at: 85, needs: ListAlerts.self)
  }
}
