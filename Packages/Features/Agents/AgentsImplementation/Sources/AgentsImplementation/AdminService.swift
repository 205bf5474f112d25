import AgentsInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// What the merchant sees and chooses.
struct AdminService {
  func settings(_ request: GetAgentSettings, in transaction: any Transaction) throws -> AgentSettings {
    AgentSettings(enabled: try transaction.database.row("SELECT 1 FROM agents_settings WHERE name = 'off'") == nil)
  }

  func updateSettings(_ request: UpdateAgentSettings, in transaction: any Transaction) throws -> AgentSettings {
    try transaction.database.perform(
      request.enabled
        ? "DELETE FROM agents_settings WHERE name = 'off'"
        : "INSERT INTO agents_settings VALUES ('off', '') ON CONFLICT DO NOTHING")
    return AgentSettings(enabled: request.enabled)
  }

  func orders(_ request: ListAgentOrders, in transaction: any Transaction) throws -> Page<AgentOrder> {
    let page: Page<Session> = try SessionTable(transaction).ordered(
      only: request.orderId, Paging(cursor: request.cursor, limit: request.limit))
    let orders: [String: Order] = try transaction.send(LookUpOrders(ids: page.items.compactMap(\.orderID?.rawValue)))
    let items: [AgentOrder] = page.items.compactMap { session in
      orders[session.orderID?.rawValue ?? ""].map {
        AgentOrder(
          orderId: $0.id, number: $0.number, placedAt: $0.placedAt, currency: $0.currency, total: $0.totals.total,
          agent: session.agent.url)
      }
    }
    return Page(items: items, nextCursor: page.nextCursor)
  }
}
