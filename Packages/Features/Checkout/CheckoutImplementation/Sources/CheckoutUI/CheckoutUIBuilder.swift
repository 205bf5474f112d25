import CheckoutInterface
import Models
import UIScreens

/// Routes the screens of checkout.
public struct CheckoutUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { CheckoutSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let checkout = CheckoutPages()
    try screens.show(CheckoutDetailsScreen.self, DetailsPage().show, actions: ["details": DetailsPage().start])
    try screens.show(
      CheckoutPaymentScreen.self, checkout.showPayment,
      actions: [
        "shipping": checkout.chooseShipping, "pay": checkout.pay, "stop": checkout.stopPayment,
        "code": checkout.applyCode, "uncode": checkout.removeCode,
      ])
    try screens.show(CheckoutReturnScreen.self, checkout.comeBack)
    screens.remedy(.paymentInProgress, checkout.clearTheWay)
  }
}
