import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import HealthInterface
import InventoryInterface
import Models
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import PricingInterface

/// Every message that can be typed. A new feature adds its contract here; a new message needs nothing.
struct Messages {
  static let shop: Messages = Messages([
    Contract.catalog,
    Contract.cart,
    Contract.checkout,
    Contract.orders,
    Contract.auth,
    Contract.inventory,
    Contract.pricing,
    Contract.payments,
    Contract.notifications,
    Contract.health,
  ])

  let all: [any Request.Type]

  init(_ contracts: [Contract]) {
    all = contracts.flatMap(\.requests).filter { $0.route != nil }
  }

  var names: [String] { all.map { $0.name } }

  subscript(name: String) -> (any Request.Type)? {
    name == "watch" ? WatchCart.self : all.first { $0.name == name }
  }
}
