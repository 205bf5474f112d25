import AuthInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup

/// Draws customers for the admin.
struct CustomerView {
  let customer: Customer
  let orders: Page<Order>
  /// A key that may only read has none.
  let forms: Forms?

  var html: HTML {
    let export = Element.button("Export data", to: AdminCustomerExportScreen(customerId: customer.id))
    let details: HTML =
      #"<p>\#(customer.email) \#(customer.badge)</p><p class="hint">Joined \#(Element.time(customer.createdAt))</p>"#
    return """
      \(Element.heading(customer.name ?? customer.email, beside: export))<div class="split">
      <div class="stack">\(Element.card("Orders", orderList))\(forms.map(actions))</div>
      <div class="stack">\(Element.card("Account", details))
      \(if: !customer.addresses.isEmpty, Element.card("Addresses", "\(customer.addresses.map(\.html))"))</div></div>
      """
  }

  private var orderList: HTML {
    guard !orders.items.isEmpty else { return #"<p class="hint">None yet.</p>"# }
    let rows = orders.items.map { order -> [HTML] in
      [
        #"<a href="\#(link: AdminOrderScreen(orderId: order.id))">#\#(order.number)</a>"#,
        "\(order.currency.format(order.totals.total))",
        order.status == .canceled
          ? Element.badge("Cancelled", .bad)
          : order.status == .completed ? Element.badge("Completed", .good) : Element.badge("Open"),
        Element.time(order.placedAt),
      ]
    }
    let all: HTML = #"<a href="\#(link: AdminOrdersScreen(customerId: customer.id))">All their orders</a>"#
    return
      "\(Element.table(["Order", "Total", "Status", "Placed"], numbers: [1], rows: rows))\(if: orders.nextCursor != nil, all)"
  }

  private func actions(_ forms: Forms) -> HTML {
    func link(_ purpose: AccountLink.Purpose, _ label: String) -> HTML {
      forms("link", id: purpose.rawValue, style: "inline") {
        "\($0.hidden("purpose", purpose.rawValue))\($0.button(label, style: "secondary"))"
      }
    }
    let links: HTML = """
      <p class="hint">For a customer whom the shop's mail does not reach.</p>
      <div class="inline">\(link(.reset, "Make a reset link"))\(if: !customer.emailVerified, link(.verify, "Make a verification link"))</div>
      """
    let erase = forms("erase") { form in
      """
      <p>Their account, addresses and carts are forgotten. Their orders keep only lines and amounts, so send any open ones first. This cannot be undone.</p>
      \(form.button("Yes, erase for good", style: "danger"))
      """
    }
    return
      "\(Element.card("Links", links))\(Element.card(nil, forms.folded("erase", under: "Erase this customer", erase)))"
  }

  static func list(_ page: Page<Customer>, email: String?) -> HTML {
    let rows = page.items.map { customer -> [HTML] in
      [
        #"<a href="\#(link: AdminCustomerScreen(customerId: customer.id))">\#(customer.email)</a>"#, "\(customer.name)",
        customer.badge, Element.time(customer.createdAt),
      ]
    }
    let empty =
      email == nil
      ? Element.empty(
        "No customers yet", "Those who make an account are listed here. Guests are found through their orders.")
      : Element.empty(
        "No account has that address", "They may have bought as a guest.",
        action: Element.button("Look in orders", to: AdminOrdersScreen(query: email)))
    return """
      \(Element.heading("Customers"))<form class="inline grow" action="\(link: AdminCustomersScreen())" role="search">
      <div class="field"><label for="email">E-mail</label><input type="search" id="email" name="email" maxlength="254" value="\(email)"></div>
      <button class="button secondary">Find</button></form>
      \(rows.isEmpty ? empty : Element.table(["E-mail", "Name", "Status", "Joined"], rows: rows))
      \(Element.more(page.nextCursor.map { AdminCustomersScreen(email: email, cursor: $0) }))
      """
  }

  static func link(_ link: AccountLink, for customer: CustomerID) -> HTML {
    let content: HTML = """
      <p>Give it only to the owner of <strong>\(link.email)</strong>. It works once, until \(Element.time(link.expiresAt)), and is not shown again.</p>
      <p><code>\(link.url)</code></p>\(Element.button("Back to the customer", to: AdminCustomerScreen(customerId: customer)))
      """
    return "\(Element.heading("New link"))\(Element.card(nil, content))"
  }
}
