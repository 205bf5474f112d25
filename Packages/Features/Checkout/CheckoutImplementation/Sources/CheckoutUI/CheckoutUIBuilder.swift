import CheckoutInterface
import Models
import PaymentsInterface
import UIScreens

/// Routes the screens of checkout, and of the shop as a whole.
public struct CheckoutUIBuilder {
  public init() {}

  /// Their states, for the gallery.
  public var samples: [Sample] { CheckoutSamples.all }

  /// Registers one handler for each screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let (checkout, shop, payments) = (CheckoutPages(), ShopPages(), AdminPaymentsPage())
    try screens.show(CheckoutDetailsScreen.self, checkout.showDetails, actions: ["details": checkout.start])
    try screens.show(
      CheckoutPaymentScreen.self, checkout.showPayment,
      actions: ["shipping": checkout.chooseShipping, "pay": checkout.pay, "stop": checkout.stopPayment])
    try screens.show(CheckoutReturnScreen.self, checkout.comeBack)
    try screens.show(PolicyScreen.self, shop.showPolicy)
    try screens.show(MarketScreen.self, shop.showMarkets, actions: ["market": shop.chooseMarket])
    try screens.show(
      AdminShopScreen.self, shop.showSettings, actions: ["shop": shop.saveShop, "manual": shop.saveManualPayments])
    try screens.show(AdminPaymentsScreen.self, payments.show, actions: ["giveUp": payments.giveUp])
    screens.remedy(.paymentInProgress, checkout.clearTheWay)
    screens.brand(shop.branding)
    screens.addToMenu("Payments", AdminPaymentsScreen(), at: 15, needs: ListPayments.self)
    screens.addToMenu("Shop settings", AdminShopScreen(), at: 80, needs: UpdateShop.self)
  }
}
