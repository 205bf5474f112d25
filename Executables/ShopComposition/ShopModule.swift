import CoreServicesInterface
import Models
import PaymentsInterface
import PricingInterface
import UIScreens

/// One part of a shop: a built-in feature, or yours. Each requirement has a default that adds nothing.
public protocol ShopModule: Sendable {
  /// Its name and its messages. `check` sends each `Audit` that is listed, and `doctor` each `Checkup`.
  var contract: Contract { get }

  /// The steps that build its tables.
  var migrations: Migrations { get }

  /// Each state of its screens, for `gallery`.
  var samples: [Sample] { get }

  /// The ways to pay that it adds. Every module is asked before any is built.
  ///
  /// `check` and `key` ask too, so return none, and do not throw, where the provider is not set up.
  func paymentGateways(drivers: Drivers, settings: ShopSettings) throws -> [any PaymentGateway]

  /// The ways to ship that it offers, beside each market's own.
  var shippingRaters: [any ShippingRater] { get }

  /// What it has work out tax, in place of a market's rates.
  var taxCalculators: [any TaxCalculator] { get }

  /// Runs its Builders. The database is not migrated yet, so this must not touch it.
  func build(in context: inout ModuleContext) throws
}

extension ShopModule {
  /// No messages, under the name of the module's type.
  public var contract: Contract { Contract(feature: "\(Self.self)", requests: []) }

  /// No tables.
  public var migrations: Migrations { Migrations(owner: contract.feature.lowercased(), steps: []) }

  /// No samples.
  public var samples: [Sample] { [] }

  /// No gateways.
  public func paymentGateways(drivers: Drivers, settings: ShopSettings) throws -> [any PaymentGateway] { [] }

  /// No raters.
  public var shippingRaters: [any ShippingRater] { [] }

  /// No calculators.
  public var taxCalculators: [any TaxCalculator] { [] }

  /// Nothing to build.
  public func build(in context: inout ModuleContext) throws {}
}
