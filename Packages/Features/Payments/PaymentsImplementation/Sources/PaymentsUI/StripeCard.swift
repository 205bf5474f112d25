import Models
import PaymentsInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Takes Stripe's keys, among the shop's settings.
struct StripeCard {
  private static let events: String = ["payment_intent", "checkout.session", "refund", "charge.dispute"].joined(
    separator: ", ")

  func show(_ store: Store, _ visit: Visit) async throws -> HTML? {
    Self.html(try await visit.send(GetStripe()), forms: visit.forms)
  }

  func connect(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(ConnectStripe.self)
    return visit.done(say("Stripe's keys are saved. To try them, run the checks under Health."), show: screen)
  }

  func disconnect(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DisconnectStripe())
    return visit.done(say("Stripe's keys are removed."), show: screen)
  }

  static func html(_ stripe: StripeConnection, forms: Forms) -> HTML {
    Element.card(say("Cards, through Stripe")) {
      stripe.status.explanation.map(Notice.info)
      if stripe.status == .entered {
        Element.text(
          stripe.isTestMode
            ? say("The keys are for test mode, so no money moves. Enter your live keys before you open.")
            : say("The shop takes cards."))
        forms.folded("stripe", under: say(html: "Enter other keys"), keys(for: stripe, forms))
        forms.folded("noStripe", under: say(html: "Stop using Stripe"), removal(forms))
      } else if stripe.status.canBeEntered {
        keys(for: stripe, forms)
      }
    }
  }

  private static func keys(for stripe: StripeConnection, _ forms: Forms) -> HTML {
    let secret: HTML = #"required autocomplete="new-password""#
    return forms("stripe") { form in
      form.input(
        "secretKey", say("Secret key"), type: "password", hint: say("In Stripe's dashboard, under API keys."),
        attributes: secret)
      Element.text(say("Under Webhooks there, add this address, with all the events of \(events):"))
      "<p><code>\(stripe.eventsUrl)</code></p>"
      form.input(
        "webhookSecret", say("Signing secret"), type: "password", hint: say("Stripe shows it beside that address."),
        attributes: secret)
      form.button(say("Save Stripe's keys"))
    }
  }

  private static func removal(_ forms: Forms) -> HTML {
    forms("noStripe") { form in
      Element.hint(say("Orders that were paid through Stripe can then be refunded only in its dashboard."))
      form.button(say("Remove the keys"), style: "danger")
    }
  }
}
