import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws the admin's lists of orders.
struct OrderListView {
  let screen: AdminOrdersScreen
  let page: Page<Order>
  var forms: Forms = Forms()
  var mayFulfill: Bool = true
  /// Those whom a search could mean.
  var buyers: [Buyer] = []

  @HTMLBuilder var html: HTML {
    Element.heading(say("Orders"))
    search
    if !page.items.isEmpty {
      selection
    } else if !buyers.isEmpty {
      BuyerView.table(buyers)
    } else if screen.url == AdminOrdersScreen().url {
      Element.empty(say("No orders yet"), say("They will be listed here as they come in."))
    } else {
      Element.empty(
        say("No order matches"), say("Try other words, or another status."),
        action: Element.button(say("Show all orders"), to: AdminOrdersScreen()))
    }
    Element.more(page.nextCursor.map(screen(at:)))
  }

  static func toFulfill(_ orders: [Order]) -> HTML {
    Element.card(say("Orders to fulfil")) {
      if orders.isEmpty {
        Element.hint(say("Nothing is waiting to be sent."))
      } else {
        table(orders)
        Element.link(say("All open orders"), to: AdminOrdersScreen(status: .open))
      }
    }
  }

  static func card(_ page: Page<Order>, of customer: CustomerID) -> HTML {
    let rows = page.items.map { order -> [HTML] in
      let tone: Tone = order.status == .canceled ? .bad : order.status == .completed ? .good : .neutral
      return [order.adminLink, "\(order.total)", Element.badge(order.status.label, tone), Element.time(order.placedAt)]
    }
    return Element.card(say("Orders")) {
      if rows.isEmpty {
        Element.hint(say("None yet."))
      } else {
        Element.table([say("Order"), say("Total"), say("Status"), say("Placed")], numbers: [1], rows: rows)
      }
      if page.nextCursor != nil { Element.link(say("All their orders"), to: AdminOrdersScreen(customerId: customer)) }
    }
  }

  private var selection: HTML {
    forms("selection", style: "stack spread choosing") { form in
      Element.inline {
        #"<label class="check" hidden><input type="checkbox" data-tick-all> \#(say("Tick all"))</label>"#
        form.button(say("Print packing slips"), style: "secondary small")
        if mayFulfill {
          form.button(say("Mark as sent"), style: "secondary small", attributes: #"name="act" value="fulfil""#)
        }
      }
      Self.table(page.items) { order in
        let box: HTML = #"<input type="checkbox" name="orders.\#(order.id)" value="true" aria-label="\#(order.name)">"#
        return #"<span class="check">\#(box)\#(order.adminLink)</span>"#
      }
    }
  }

  static func table(_ orders: [Order], first: (Order) -> HTML = { $0.adminLink }) -> HTML {
    let headers = [say("Order"), say("Total"), say("Payment"), say("Fulfilment"), say("Buyer"), say("Placed")]
    let rows = orders.map { order -> [HTML] in
      [
        first(order), "\(order.total)", order.paymentBadge, order.progressBadge, "\(order.buyerLabel)",
        "\(order.placedAt.shownDay)",
      ]
    }
    return Element.table(headers, numbers: [1], rows: rows)
  }

  private var search: HTML {
    Filter.form(for: AdminOrdersScreen(), style: "stack") {
      Filter.kept("customerId", screen.customerId?.rawValue)
      Element.box("inline grow finder") {
        Filter.search("query", say("Number, name or e-mail"), value: screen.query)
        filter("status", say("Status"), screen.status, \.label)
        filter("paymentStatus", say("Payment"), screen.paymentStatus, \.label)
        filter("fulfillmentStatus", say("Fulfilment"), screen.fulfillmentStatus, \.label)
        Element.box {
          Filter.select(
            "oldestFirst", say("Sort by"), options: [("", say("Newest first")), ("true", say("Oldest first"))],
            value: screen.oldestFirst?.description)
        }
        Filter.button(say("Find"))
      }
    }
  }

  private func filter<Value: Choice>(_ field: String, _ title: String, _ chosen: Value?, _ label: (Value) -> String)
    -> HTML
  {
    let options = [("", say("Any"))] + Value.known.map { ($0.rawValue, label($0)) }
    return Element.box { Filter.select(field, title, options: options, value: chosen?.rawValue) }
  }

  private func screen(at cursor: String) -> AdminOrdersScreen {
    var next = screen
    next.cursor = cursor
    return next
  }
}

extension Order {
  fileprivate var buyerLabel: String {
    let known: String? = buyerName ?? email.unlessBlank
    return known ?? (customerId == nil ? say("No customer") : say("Erased"))
  }

  var adminLink: HTML { Element.link("#\(number)", to: AdminOrderScreen(orderId: id)) }
}
