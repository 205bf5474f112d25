import AuthImplementation
import AuthInterface
import BusDriver
import CartImplementation
import CartInterface
import CatalogImplementation
import CatalogInterface
import CheckoutImplementation
import CheckoutInterface
import CoreServicesInterface
import CurlDriver
import HTTPGateway
import HealthImplementation
import HealthInterface
import InventoryImplementation
import InventoryInterface
import Models
import NotificationsImplementation
import NotificationsInterface
import OrdersImplementation
import OrdersInterface
import PaymentsImplementation
import PaymentsInterface
import PricingImplementation
import PricingInterface

/// The whole graph: the only place that knows every feature. Each is built after those that it calls.
enum Features {
  private static let all: [(contract: Contract, migrations: Migrations)] = [
    (.catalog, CatalogBuilder.migrations),
    (.inventory, InventoryBuilder.migrations),
    (.pricing, PricingBuilder.migrations),
    (.cart, CartBuilder.migrations),
    (.checkout, CheckoutBuilder.migrations),
    (.payments, PaymentsBuilder.migrations),
    (.orders, OrdersBuilder.migrations),
    (.auth, AuthBuilder.migrations),
    (.notifications, NotificationsBuilder.migrations),
    (.health, HealthBuilder.migrations),
  ]

  static let contracts: [Contract] = all.map(\.contract)
  static let migrations: [Migrations] = [Bus.migrations] + all.map(\.migrations)

  /// Returns the use cases that the HTTP gateway needs. The subscriptions last as long as the bus.
  static func build(on bus: Bus, drivers: Drivers, settings: ShopSettings) throws -> (
    auth: any AuthUseCase, alerts: any MetricSource
  ) {
    let catalog = try CatalogBuilder(cryptography: drivers.cryptography).build(on: bus).useCase
    let inventory = try InventoryBuilder(catalog: catalog).build(on: bus).useCase
    let pricing = try PricingBuilder(catalog: catalog).build(on: bus).useCase
    let carts = try CartBuilder(catalog: catalog, inventory: inventory, pricing: pricing).build(on: bus).useCase
    let payments = try PaymentsBuilder(
      gateways: drivers.gateways, testPayments: settings.testPayments,
      returnSites: [settings.publicURL] + settings.edge.allowedOrigins,
      log: drivers.log
    ).build(on: bus).useCase
    let orders = try OrdersBuilder(inventory: inventory, payments: payments).build(on: bus).useCase
    _ = try CheckoutBuilder(carts: carts, inventory: inventory, pricing: pricing, payments: payments, orders: orders)
      .build(on: bus)
    _ = try NotificationsBuilder(
      http: drivers.http, mailTransport: drivers.mail, cryptography: drivers.cryptography, log: drivers.log,
      publicURL: settings.publicURL, allowsPrivateWebhooks: settings.allowsPrivateWebhooks,
      isEvidentlyPrivate: CurlClient.isEvidentlyPrivate, contracts: contracts
    ).build(on: bus)
    let auth = try AuthBuilder(
      operatorKey: settings.adminKey, publicURL: settings.publicURL, cryptography: drivers.cryptography,
      passwords: drivers.passwords, contracts: contracts
    ).build(on: bus).useCase
    let alerts = try HealthBuilder(
      database: drivers.database, http: drivers.http, publicURL: settings.publicURL, contracts: contracts,
      standingAlerts: settings.alerts
    ).build(on: bus).useCase
    return (auth, alerts)
  }
}
