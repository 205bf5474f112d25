import Models
import StoreInterface
import UIComponents
import UIMarkup

/// Draws the admin's first page, and the shop's settings.
struct SettingsView {
  let forms: Forms
  /// The time zones to choose from.
  var zones: [String] = []

  @HTMLBuilder static func dashboard(_ cards: [HTML]) -> HTML {
    Element.heading(say("Overview"))
    cards
    if cards.isEmpty {
      Element.empty(say("Nothing to show here"), say("This key may read neither orders nor the catalog."))
    }
  }

  @HTMLBuilder static func results(_ cards: [HTML], for query: String) -> HTML {
    Element.heading(say("Found for \(query.quoted)"))
    cards
    if cards.isEmpty {
      Element.empty(say("Nothing matches"), say("Try a name, an e-mail, an order's number or a SKU."))
    }
  }

  @HTMLBuilder func settings(_ store: Store, previewURL: String? = nil, aside: [HTML]) -> HTML {
    Element.heading(say("Shop settings"))
    Element.split {
      Element.card(say("Name and contact details"), form(for: store))
      Element.stack {
        Element.card(say("Password"), door(of: store, previewURL: previewURL))
        aside
      }
    }
  }

  private func form(for store: Store) -> HTML {
    let zones = Set(self.zones + [TimeZoneID.utc, store.timeZone].map(\.rawValue)).sorted()
    return forms("shop") { form in
      form.input("name", say("Name"), value: store.name, attributes: "required")
      form.textArea(
        "description", say("In a sentence"), value: store.description, rows: 2,
        hint: say("For the footer, and for search engines."))
      Element.row {
        form.input("email", say("E-mail"), value: store.email, type: "email")
        form.input("phone", say("Phone"), value: store.phone, type: "tel")
      }
      form.textArea("address", say("Address"), value: store.address, rows: 3)
      form.select("country", say("Country"), options: [("", "")] + Country.options, value: store.country?.rawValue)
      form.select("timeZone", say("Time zone"), options: zones.map { ($0, $0) }, value: store.timeZone.rawValue)
      form.button(say("Save shop"))
      Element.hint(
        html: say(
          html: "The logo, colours and policies are under \(Element.link(say("Storefront"), to: AdminThemeScreen()))."))
    }
  }

  @HTMLBuilder private func door(of store: Store, previewURL: String?) -> HTML {
    Element.text(
      store.isClosed ? say("Only those who have the password can see the shop.") : say("The shop is open to everyone."))
    forms("password") { form in
      form.input(
        "password", store.isClosed ? say("New password") : say("Password for visitors"),
        attributes: #"required autocomplete="off""#)
      form.button(store.isClosed ? say("Change it") : say("Close the shop"), style: "secondary")
    }
    if store.isClosed {
      Element.inline {
        forms.button("password", id: "none", say("Open the shop"), style: "primary")
        previewURL.map { Element.button(say("Look inside"), toURL: $0, style: "secondary") }
      }
    }
  }
}
