import CheckoutInterface
import CoreServicesInterface
import Models
import PaymentsInterface
import PricingInterface

/// The shop's name and look, for a program that was put together from 0.1.0's Builders and so has no Store.
struct StoreStandIn {
  let pricing: any PricingUseCase
  let payments: any PaymentsUseCase

  func build(on bus: any MessageBus) throws -> [Subscription] {
    try [bus.handle(GetShop.self, get), bus.handle(UpdateShop.self, update)]
  }

  func get(_ request: GetShop, in transaction: any Transaction) throws -> Shop {
    let settings: [String: String] = try transaction.database.rows(
      "SELECT * FROM checkout_shop WHERE value IS NOT NULL"
    )
    .reduce(into: [:]) { $0[try $1["setting"]] = try $1["value"] as String }
    return try Shop(
      name: settings["name"] ?? "Shop", logoUrl: settings["logo"], accentColor: settings["accent"],
      terms: settings["terms"],
      privacy: settings["privacy"], returns: settings["returns"], markets: pricing.markets(in: transaction),
      paymentProviders: payments.providers(in: transaction))
  }

  func update(_ request: UpdateShop, in transaction: any Transaction) throws -> Shop {
    let patches: KeyValuePairs<String, Patch<String>?> = [
      "name": request.name, "logo": request.logoUrl, "accent": request.accentColor, "terms": request.terms,
      "privacy": request.privacy, "returns": request.returns,
    ]
    for case (let setting, let patch?) in patches {
      try transaction.database.perform(
        """
        INSERT INTO checkout_shop (setting, value) VALUES (\(setting), \(patch.value))
        ON CONFLICT (setting) DO UPDATE SET value = excluded.value
        """)
    }
    return try get(GetShop(), in: transaction)
  }
}
