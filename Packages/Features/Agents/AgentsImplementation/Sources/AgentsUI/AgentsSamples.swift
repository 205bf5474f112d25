import AgentsInterface
import Models
import UIComponents
import UIScreens

/// The state of Agents' page.
enum AgentsSamples {
  static var all: [Sample] {
    let order: AgentOrder = AgentOrder(
      orderId: "ord_1", number: 1001, placedAt: Timestamp(milliseconds: 1_893_456_000_000), currency: "USD",
      total: 2400,
      agent: "https://agent.example/profile.json")
    let view: AdminView = AdminView(
      forms: Forms(), publicURL: "https://shop.example", settings: AgentSettings(enabled: true),
      orders: Page(items: [order]))
    return [Sample("Admin: agents", isAdmin: true, view.html)]
  }
}
