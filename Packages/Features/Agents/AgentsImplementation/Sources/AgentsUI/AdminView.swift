import AgentsInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the admin's page about agents.
struct AdminView {
  let forms: Forms
  let publicURL: String
  let settings: AgentSettings
  let orders: Page<AgentOrder>?

  @HTMLBuilder var html: HTML {
    Element.heading(say("AI agents"))
    Element.stack {
      Element.card(say("Shoppers' agents")) {
        forms("settings") { form in
          Element.text(
            say("An agent can search the shop and prepare a checkout. The buyer then pays on your own page."))
          form.checkbox("enabled", say("Let agents shop here"), isOn: settings.enabled)
          form.button(say("Save"))
        }
      }
      if let orders, !orders.items.isEmpty { Element.card(say("Orders from agents"), table(orders)) }
      Element.card(say("Your own assistant")) {
        Element.text(
          say("Make a key that may only read, and give it to your assistant with this address of an MCP server:"))
        "<p><code>\(publicURL)/mcp</code></p>"
        Element.hint(say("It can do what its key allows, except with keys, staff and secrets. Its changes are logged."))
      }
    }
  }

  @HTMLBuilder private func table(_ page: Page<AgentOrder>) -> HTML {
    let rows: [[HTML]] = page.items.map {
      [
        Element.link("#\($0.number)", to: AdminOrderScreen(orderId: $0.orderId)), "\($0.placedAt.shownDay)",
        Element.text($0.agent, style: "wrapping"), "\($0.currency.format($0.total))",
      ]
    }
    Element.table([say("Order"), say("Day"), say("Agent"), say("Total")], numbers: [3], rows: rows)
    Element.hint(say("An agent says itself who it is."))
    Element.more(page.nextCursor.map { AdminAgentsScreen(cursor: $0) })
  }
}
