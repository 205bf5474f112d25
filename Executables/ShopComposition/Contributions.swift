import Models
import PaymentsInterface

/// What modules add to the features that are built before them. It is gathered first, so order does not matter.
public struct Contributions: Sendable {
  /// Payments has these in every shop, offered or not.
  private static let ownProviders: [ProviderID] = ["manual", "test"]

  /// Those that the operator has set up, such as Stripe, and then each module's.
  public let paymentGateways: [any PaymentGateway]

  init(of modules: [any ShopModule], drivers: Drivers, settings: ShopSettings) throws {
    paymentGateways =
      try drivers.gateways + modules.flatMap { try $0.paymentGateways(drivers: drivers, settings: settings) }
    if let id = (Self.ownProviders + paymentGateways.map(\.provider.id)).map(\.rawValue).firstRepeated {
      throw ModuleError("two payment gateways have the id \(id.quoted)")
    }
  }
}
