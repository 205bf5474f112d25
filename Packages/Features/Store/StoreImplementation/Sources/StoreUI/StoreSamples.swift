import Models
import StoreInterface
import UIComponents
import UIScreens

/// The states of Store's screens.
enum StoreSamples {
  static var all: [Sample] {
    let view = StoreView(forms: Forms())
    let markets = [
      MarketSummary(id: .default, currency: "USD"),
      MarketSummary(id: "europe", currency: "EUR", countries: ["DE", "FR"]),
    ]
    let policy = "<p>Send it back within <b>30 days</b>.</p><ul><li>Unworn</li><li>With its label</li></ul>"
    return [
      Sample("Shop: a policy", StoreView.policy("Returns", text: policy)),
      Sample("Shop: markets", view.markets(markets, chosen: nil)),
      Sample("Admin: shop settings", isAdmin: true, view.settings(Store(name: "Harbour Goods"), aside: [])),
      Sample("Overview: no rights", isAdmin: true, StoreView.dashboard([])),
    ]
  }
}
