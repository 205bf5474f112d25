import CartInterface
import UIScreens

/// Routes the cart's screen.
public struct CartUIBuilder {
  public init() {}

  /// Its states, for the gallery.
  public var samples: [Sample] { CartView.samples }

  /// Registers one handler for the screen, and one for each of its forms.
  public func build(on screens: inout ScreenRouter) throws {
    let page = CartPage()
    try screens.show(
      CartScreen.self, page.show,
      actions: [
        "quantity": page.setQuantity, "remove": page.setQuantity, "code": page.applyCode, "uncode": page.removeCode,
        "estimate": page.setPlace,
      ])
    screens.addToMenu(of: .storefront, at: 90, page.menuLink)
  }
}
