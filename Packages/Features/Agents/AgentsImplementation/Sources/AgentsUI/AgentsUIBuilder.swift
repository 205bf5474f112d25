import AgentsInterface
import CartInterface
import Models
import OrdersInterface
import UIComponents
import UIScreens

/// Routes an agent's link, and the admin's page about agents.
public struct AgentsUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { AgentsSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let admin: AdminPages = AdminPages()
    let buyer: TakeOverPage = TakeOverPage()
    try screens.show(TakeOverScreen.self, buyer.show)
    try screens.fill(
      CartScreen.aside, at: 90, { try await buyer.offerEarlierCart($1) },
      actions: ["earlierCart": buyer.restoreEarlierCart])
    try screens.fill(
      OrderScreen.aside, at: 90, { try await buyer.offerEarlierCart($1) },
      actions: ["earlierCart": buyer.restoreEarlierCart])
    try screens.show(AdminAgentsScreen.self, admin.show, actions: ["settings": admin.save])
    try screens.fill(AdminOrderScreen.aside, at: 60, admin.origin)
    screens.addToMenu(say("AI agents"), AdminAgentsScreen(), at: 75, needs: GetAgentSettings.self)
  }
}
