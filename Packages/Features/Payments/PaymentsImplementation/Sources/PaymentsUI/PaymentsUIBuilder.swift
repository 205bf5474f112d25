import Models
import PaymentsInterface
import StoreInterface
import UIScreens

/// Routes the admin's list of payments, and puts the ways to pay among the shop's settings.
public struct PaymentsUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { PaymentsSamples.all }

  /// Registers the screen and the card, and one handler for each of their forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (payments, manual) = (AdminPaymentsPage(), ManualPaymentsCard())
    try screens.show(AdminPaymentsScreen.self, payments.show, actions: ["giveUp": payments.giveUp])
    try screens.fill(AdminStoreScreen.aside, at: 10, manual.show, actions: ["manual": manual.save])
    let stripe: StripeCard = StripeCard()
    try screens.fill(
      AdminStoreScreen.aside, at: 5, stripe.show, actions: ["stripe": stripe.connect, "noStripe": stripe.disconnect])
    screens.addToMenu(say("Payments"), AdminPaymentsScreen(), at: 15, needs: ListPayments.self)
  }
}
