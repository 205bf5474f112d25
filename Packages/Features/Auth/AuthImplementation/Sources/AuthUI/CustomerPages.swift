import AuthInterface
import Models
import UIScreens

/// Turns the admin's forms about customers into messages.
struct CustomerPages {
  func list(_ screen: AdminCustomersScreen, _ visit: Visit) async throws -> ScreenReply {
    let page = try await visit.send(ListCustomers(email: screen.email?.trimmed, cursor: screen.cursor))
    return .page(title: say("Customers"), CustomerView.list(page, email: screen.email))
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
