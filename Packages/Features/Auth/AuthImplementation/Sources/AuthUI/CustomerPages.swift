import AuthInterface
import Models
import UIMarkup
import UIScreens

/// Turns the admin's forms about customers into messages.
struct CustomerPages {
  func list(_ screen: AdminCustomersScreen, _ visit: Visit) async throws -> ScreenReply {
    let email: String? = (screen.query ?? screen.email)?.trimmed
    let page = try await visit.send(ListCustomers(cursor: screen.cursor, query: email))
    let buyers: [HTML] = screen.cursor == nil ? await visit.cards(in: AdminCustomersScreen.buyers, about: screen) : []
    return .page(title: say("Customers"), CustomerView.list(page, email: email, buyers: buyers))
  }

  func found(_ query: String, _ visit: Visit) async throws -> HTML? {
    CustomerView.card(try await visit.send(ListCustomers(limit: 5, query: query)).items)
  }

  func show(_ screen: AdminCustomerScreen, _ visit: Visit) async throws -> ScreenReply {
    let customer = try await visit.send(GetCustomer(customerId: screen.customerId))
    let view = CustomerView(
      customer: customer, forms: visit.may(EraseCustomer.self) ? visit.forms : nil,
      cards: await visit.cards(in: AdminCustomerScreen.cards, about: customer))
    return .page(title: say("Customer"), view.html)
  }

  func export(_ screen: AdminCustomerExportScreen, _ visit: Visit) async throws -> ScreenReply {
    let data = try await visit.send(ExportCustomer(customerId: screen.customerId))
    return .file(
      try JSON(encoding: data, absence: .null).serialized, type: "application/json", name: "\(screen.customerId).json")
  }

  /// The link is a secret, so it is shown in the reply and never carried through a redirect.
  func createLink(_ screen: AdminCustomerScreen, _ visit: Visit) async throws -> ScreenReply {
    let link = try await visit.submit(
      CreateAccountLink.self, fixed: ["customerId": .string(screen.customerId.rawValue)])
    return .page(title: say("New link"), CustomerView.link(link, for: screen.customerId))
  }

  func erase(_ screen: AdminCustomerScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(EraseCustomer(customerId: screen.customerId))
    return visit.done(say("The customer is erased."), show: AdminCustomersScreen())
  }
}
