import AgentsInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// The admin's page about agents, and the card on an order that came from one.
struct AdminPages {
  func show(_ screen: AdminAgentsScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.lockForms(unlessMay: UpdateAgentSettings.self)
    let view: AdminView = try await AdminView(
      forms: visit.forms, publicURL: visit.publicURL, settings: visit.send(GetAgentSettings()),
      orders: visit.may(ListAgentOrders.self) ? visit.send(ListAgentOrders(cursor: screen.cursor)) : nil)
    return .page(title: say("AI agents"), view.html)
  }

  func save(_ screen: AdminAgentsScreen, _ visit: Visit) async throws -> ScreenReply {
    let settings: AgentSettings = try await visit.submit(UpdateAgentSettings.self)
    return visit.done(settings.enabled ? say("Agents can shop here.") : say("Agents are kept out."), show: screen)
  }

  func origin(_ order: Order, _ visit: Visit) async throws -> HTML? {
    try await visit.send(ListAgentOrders(orderId: order.id)).items.first.map {
      Element.card(say("Prepared by an agent"), Element.text($0.agent, style: "wrapping"))
    }
  }
}
