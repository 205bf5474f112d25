import HealthInterface
import Models
import UIScreens

/// Routes the admin's page of alerts and checks.
public struct HealthUIBuilder {
  public init() {}

  /// Its states, for the gallery.
  public var samples: [Sample] { HealthView.samples }

  /// Registers the screen's handler, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let page = HealthPage()
    try screens.show(AdminHealthScreen.self, page.show, actions: ["dismiss": page.dismiss, "doctor": page.check])
    screens.addToMenu("Health", AdminHealthScreen(), at: 85, needs: ListAlerts.self)
  }
}
