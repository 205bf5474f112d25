import AuthUI
import CartUI
import CatalogUI
import CheckoutUI
import CoreServicesInterface
import HealthUI
import NotificationsUI
import OrdersUI
import PricingUI
import UIScreens

/// Every feature's screens.
public enum Screens {
  /// Shows each state of each screen from sample data.
  public static var gallery: any HTTPResponder {
    Gallery(
      [
        CatalogUIBuilder().samples,
        CartUIBuilder().samples,
        CheckoutUIBuilder().samples,
        OrdersUIBuilder().samples,
        AuthUIBuilder().samples,
        PricingUIBuilder().samples,
        NotificationsUIBuilder().samples,
        HealthUIBuilder().samples,
      ].flatMap(\.self))
  }

  static func router() throws -> ScreenRouter {
    var screens = ScreenRouter()
    try CatalogUIBuilder().build(on: &screens)
    try CartUIBuilder().build(on: &screens)
    try CheckoutUIBuilder().build(on: &screens)
    try PricingUIBuilder().build(on: &screens)
    try NotificationsUIBuilder().build(on: &screens)
    try OrdersUIBuilder().build(on: &screens)
    try AuthUIBuilder().build(on: &screens)
    try HealthUIBuilder().build(on: &screens)
    return screens
  }
}
