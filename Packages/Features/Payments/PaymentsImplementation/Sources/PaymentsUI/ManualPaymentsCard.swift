import Models
import PaymentsInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The settings for paying by transfer or on delivery.
struct ManualPaymentsCard {
  private static let day: Int = 86_400

  func show(_ store: Store, _ visit: Visit) async throws -> HTML? {
    Self.html(try await visit.send(GetManualPayments()), forms: visit.forms)
  }

  func save(_ screen: AdminStoreScreen, _ visit: Visit) async throws -> ScreenReply {
    var request = try visit.posted.message(UpdateManualPayments.self)
    // Whole days cannot show every setting, so an untouched field leaves it alone.
    if let text = visit.posted["days"], text != visit.posted["daysShown"] {
      guard let days = Int(text), (0...366).contains(days) else {
        throw Problem(.invalid, field: "days", say("must be from 0 to 366"))
      }
      request.cancelAfterSeconds = .set(days * Self.day)
    }
    try await visit.send(request)
    return visit.done(say("The payment settings are saved."), show: screen)
  }

  static func html(_ manual: ManualPayments, forms: Forms) -> HTML {
    let days = (manual.cancelAfterSeconds + day - 1) / day
    let limitHint = say("From one network address, so that nobody can take your stock off sale. 0 is no limit.")
    return Element.card(say("Bank transfer or cash on delivery")) {
      forms("manual") { form in
        form.checkbox("enabled", say("Offer bank transfer"), isOn: manual.enabled)
        form.checkbox("cashOnDelivery", say("Offer cash on delivery"), isOn: manual.cashOnDelivery == true)
        form.input("iban", say("IBAN"), value: manual.iban, hint: say("Orders in euros show it as a QR code too."))
        form.input("accountHolder", say("Account holder"), value: manual.accountHolder)
        form.hidden("daysShown", String(days))
        form.textArea(
          "instructions", say("Instructions"), value: manual.instructions,
          hint: say("Shown on the order, and in its confirmation."))
        form.number(
          "days", say("Days to pay"), value: days, hint: say("Then an unpaid order cancels itself. 0 is never."))
        form.number("unpaidOrderLimit", say("Most unpaid orders"), value: manual.unpaidOrderLimit, hint: limitHint)
        form.number("unpaidUnitLimit", say("Most unpaid units"), value: manual.unpaidUnitLimit, hint: limitHint)
        form.button(say("Save payments"))
      }
    }
  }
}
