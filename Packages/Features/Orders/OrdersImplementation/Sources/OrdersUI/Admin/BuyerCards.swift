import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// Everyone who has ordered, with an account or without.
struct BuyerCards {
  func list(_ screen: AdminCustomersScreen, _ visit: Visit) async throws -> HTML? {
    let sort: Buyer.Sort? = Buyer.Sort.known.first { $0.rawValue == screen.sort }
    let page: Page<Buyer> = try await visit.send(
      ListBuyers(query: screen.query ?? screen.email, sort: sort, cursor: screen.buyersCursor))
    return page.items.isEmpty ? nil : BuyerView.card(page, on: screen)
  }

  func found(_ query: String, _ visit: Visit) async throws -> HTML? {
    let page: Page<Buyer> = try await visit.send(ListBuyers(query: query, limit: 10))
    return page.items.isEmpty ? nil : BuyerView.card(page, on: AdminCustomersScreen(query: query))
  }
}

/// Draws buyers.
enum BuyerView {
  static func card(_ page: Page<Buyer>, on screen: AdminCustomersScreen) -> HTML {
    let sorts: [(Buyer.Sort, String)] = [
      (.latest, say("Latest first")), (.spent, say("Most spent")), (.orders, say("Most orders")),
    ]
    return Element.card(say("Buyers")) {
      Element.navigation(say("Sort by"), style: "chips") {
        for (sort, label) in sorts {
          Element.chip(
            label, to: AdminCustomersScreen(query: screen.query, sort: sort.rawValue),
            isChosen: screen.sort ?? Buyer.Sort.latest.rawValue == sort.rawValue)
        }
      }
      table(page.items)
      page.nextCursor.map {
        Element.link(
          say("More buyers"), to: AdminCustomersScreen(query: screen.query, sort: screen.sort, buyersCursor: $0))
      }
    }
  }

  static func table(_ buyers: [Buyer]) -> HTML {
    let rows: [[HTML]] = buyers.map { buyer in
      let spent: String = buyer.spent.sorted { $0.key < $1.key }.map { $0.format($1) }.joined(separator: ", ")
      return [
        Element.link(buyer.email, to: AdminOrdersScreen(query: buyer.email)), "\(buyer.name)", "\(buyer.orders)",
        "\(spent)", "\(buyer.lastOrderAt.shownDay)",
      ]
    }
    return Element.table(
      [say("E-mail"), say("Name"), say("Orders"), say("Spent"), say("Last order")], numbers: [2, 3], rows: rows)
  }
}
