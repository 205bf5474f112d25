import Models
import PricingInterface
import ShopServer

/// Takes light parcels across Portland, for $4 and $1 for each kilogram that is begun.
struct BikeCourier: ShopModule, ShippingRater {
  let id: String = "bike"
  var shippingRaters: [any ShippingRater] { [self] }

  func options(for shipment: Shipment) -> [ShippingOption] {
    let isNear: Bool = shipment.destination.country == "US" && shipment.destination.postcode?.hasPrefix("972") == true
    guard isNear, shipment.market.currency == "USD", shipment.grams <= 10_000 else { return [] }
    let kilograms: Int = (shipment.grams + 999) / 1000
    return [ShippingOption(id: "today", name: "Bike courier, today", price: Money(400 + 100 * kilograms))]
  }
}
