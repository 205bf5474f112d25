import Models
import PaymentsInterface
import PricingInterface

/// What modules add to the features that are built before them. It is gathered first, so order does not matter.
public struct Contributions: Sendable {
  /// Payments has these in every shop, offered or not.
  private static let ownProviders: [ProviderID] = ["manual", "test"]

  /// Those that the operator has set up, such as Stripe, and then each module's.
  public let paymentGateways: [any PaymentGateway]
  /// In the order of their modules.
  public let shippingRaters: [any ShippingRater]
  /// In the order of their modules, which is the order in which they are asked.
  public let taxCalculators: [any TaxCalculator]

  init(of modules: [any ShopModule], drivers: Drivers, settings: ShopSettings) throws {
    shippingRaters = modules.flatMap(\.shippingRaters)
    taxCalculators = modules.flatMap(\.taxCalculators)
    paymentGateways =
      try drivers.gateways + modules.flatMap { try $0.paymentGateways(drivers: drivers, settings: settings) }
    if let id = (Self.ownProviders + paymentGateways.map(\.provider.id)).map(\.rawValue).firstRepeated {
      throw ModuleError("two payment gateways have the id \(id.quoted)")
    }
  }
}
