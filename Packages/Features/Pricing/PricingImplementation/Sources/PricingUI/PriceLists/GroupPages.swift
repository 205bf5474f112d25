import AuthInterface
import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

struct GroupsScreen: Screen {
  static let path: String = "/admin/groups"
}

/// Groups of customers, and the card that puts a customer in one.
struct GroupPages {
  func list(_ screen: GroupsScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.lockForms(unlessMay: PutGroup.self)
    return .page(title: say("Wholesale"), Self.html(try await visit.send(ListGroups()).items, forms: visit.forms))
  }

  func save(_ screen: GroupsScreen, _ visit: Visit) async throws -> ScreenReply {
    let (name, groups): (String, [CustomerGroup]) = try await (visit.posted.name(), visit.send(ListGroups()).items)
    let free: String = await name.id { id in groups.contains { $0.id.rawValue == id && $0.name != name } }
    try await visit.submit(PutGroup.self, fixed: ["groupId": .string(visit.posted["groupId"] ?? free)])
    return visit.done(say("The group is saved."), show: screen)
  }

  func delete(_ screen: GroupsScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(DeleteGroup.self)
    return visit.done(say("The group is deleted."), show: screen)
  }

  func card(_ customer: Customer, _ visit: Visit) async throws -> HTML? {
    let (terms, groups): (CustomerTerms, [CustomerGroup]) = try await (
      visit.send(GetCustomerTerms(customerId: customer.id)), visit.send(ListGroups()).items
    )
    guard visit.may(PutCustomerTerms.self) else { return nil }
    return Element.card(say("Wholesale")) {
      visit.forms("terms") { form in
        form.select(
          "group", say("Group"), options: [("", say("None"))] + groups.map { ($0.id.rawValue, $0.name) },
          value: terms.group?.rawValue)
        form.input("checkedVatId", say("A VAT ID that you have checked"), value: terms.checkedVatId)
        form.button(say("Save the customer's terms"))
      }
    }
  }

  func saveTerms(_ screen: AdminCustomerScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(PutCustomerTerms.self, fixed: ["customerId": .string(screen.customerId.rawValue)])
    return visit.done(say("The customer's terms are saved."), show: screen)
  }

  @HTMLBuilder static func html(_ groups: [CustomerGroup], forms: Forms) -> HTML {
    Element.heading(say("Wholesale"), beside: Element.button(say("Sales and tiers"), to: PriceListsScreen()))
    Element.hint(say("Give a group its prices with a price list. Put a customer in it on their own page."))
    for group in groups {
      Element.card(group.name) {
        form(for: group, forms)
        forms.button(
          "delete", id: group.id.rawValue, say("Delete the group"), style: "link",
          sending: ["groupId": group.id.rawValue])
      }
    }
    Element.card(say("New group"), form(for: nil, forms))
  }

  private static func form(for group: CustomerGroup?, _ forms: Forms) -> HTML {
    forms("group", id: group?.id.rawValue) { form in
      group.map { form.hidden("groupId", $0.id.rawValue) }
      Element.row {
        form.input("name", say("Name"), value: group?.name, attributes: "required")
        form.number("minQuantity", say("Fewest of each item"), value: group?.minQuantity)
        form.number(
          "daysToPay", say("Days to pay on invoice"), value: group?.daysToPay, hint: say("Empty: not on invoice."))
      }
      form.checkbox("netPrices", say("Its prices are without tax"), isOn: group?.netPrices ?? true)
      form.button(say("Save the group"))
    }
  }
}
