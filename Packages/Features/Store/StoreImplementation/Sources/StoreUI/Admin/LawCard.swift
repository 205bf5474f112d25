import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// What consumer law asks of the storefront, among the shop's settings.
struct LawCard {
  func show(_ store: Store, _ visit: Visit) -> HTML? { Self.html(store, forms: visit.forms) }

  func save(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    var request: UpdateStore = UpdateStore(
      consumerRules: .set(ConsumerRule.known.filter { visit.posted["rules.\($0)"] == "true" }),
      deliveryTime: visit.posted["deliveryTime"].map(Patch.set) ?? .clear)
    // Left as the country has them, they go on following it.
    if try await request.consumerRules?.value == visit.send(GetStore()).consumerRules { request.consumerRules = nil }
    if visit.posted["noNotice"] == "true" { request.guaranteeNoticeUrl = .clear }
    if let url = try await visit.picture(in: "notice") {
      request.guaranteeNoticeUrl = .set(url)
    }
    try await visit.send(request)
    return visit.done(say("The shop's settings are saved."), show: screen)
  }

  static func html(_ store: Store, forms: Forms) -> HTML {
    let rules: KeyValuePairs<ConsumerRule, String> = [
      .orderButton: say("The order button says only that it must be paid"),
      .priceNotice: say("Prices mention VAT and shipping"),
      .priorPrice: say("Sales show the lowest price of the 30 days before"),
      .withdrawal: say("Every page has a withdrawal button"),
    ]
    return Element.card(say("Consumer law")) {
      forms("law", hasFile: true) { form in
        Element.hint(say("A country in the EU switches these on. They help, but are no legal advice."))
        for (rule, label) in rules { form.checkbox("rules.\(rule)", label, isOn: store.consumerRules.contains(rule)) }
        form.input("deliveryTime", say("Delivery time, beside each price"), value: store.deliveryTime)
        form.input(
          "notice", say("The EU's guarantee notice, as a picture"), type: "file", attributes: #"accept="image/*""#)
        if store.guaranteeNoticeUrl != nil { form.checkbox("noNotice", say("Remove the notice that is there")) }
        form.button(say("Save these rules"))
      }
    }
  }
}
