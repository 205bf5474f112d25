import AuthInterface
import BusDriver
import CoreServicesInterface
import DatabaseTools
import HTTPGateway
import HealthInterface
import Models
import PricingInterface
import StoreInterface
import UIScreens

/// A shop with every module on its bus. The daemon, the system tests and the simulator all run this.
package struct ShopSystem: Sendable {
  /// What ``open()`` found, or made.
  package struct Opening: Sendable {
    package let defaultCurrency: Currency
    /// The admin key, if one had to be made. It cannot be read again.
    package let newAdminKey: String?
  }

  /// What `shopd --version`, OpenAPI and the package all say.
  package static let version: String = Release.version
  /// The built-in features' messages.
  package static let contracts: [Contract] = ModuleList.builtIn.contracts

  package let bus: Bus
  package let jobs: JobRunner
  /// The API and, unless the shop is headless, the screens.
  package let http: any HTTPResponder
  package let api: Gateway
  private let database: any Database
  private let settings: ShopSettings
  private let modules: ModuleList

  /// Builds each module and checks the wiring. It does not touch the database.
  ///
  /// `/metrics` serves `metrics` beside the shop's own.
  package init(
    drivers: Drivers, settings: ShopSettings, modules: ModuleList = .builtIn, metrics: [any MetricSource] = []
  ) throws {
    let bus = Bus(
      database: drivers.database, clock: drivers.clock, random: drivers.random, cryptography: drivers.cryptography,
      log: drivers.log, longestWait: settings.longestWait)
    let built: ModuleContext = try ModuleContext(building: modules, on: bus, drivers: drivers, settings: settings)
    try bus.verify(built.contracts)
    let auth: any AuthUseCase = try built.useCase()
    let authenticate: Gateway.Authenticate = { try await auth.caller(for: $0, in: bus.context(for: .system)) }
    let identify: Gateway.Identify = { credential, client in
      try await bus.limitingWrongKeys(credential, from: client) { try await authenticate(credential) }
    }
    let messages = MessageMetrics()
    api = try Gateway(
      contracts: built.contracts, version: Self.version, bus: bus, database: drivers.database, random: drivers.random,
      log: drivers.log, edge: settings.edge, messages: messages,
      metrics: [JobMetrics(database: drivers.database, clock: drivers.clock)] + built.metrics + metrics,
      identify: identify)
    var services = Website.Services(
      bus: messages.measuring(bus), clock: drivers.clock, random: drivers.random, cryptography: drivers.cryptography,
      log: drivers.log,
      publicURL: settings.publicURL, authenticate: authenticate, client: settings.edge.client)
    services.identify = identify
    let site: Website = Website(router: built.screens, services: services, api: api, contracts: built.contracts)
    http = ThriftyResponder(
      ProtocolRouter(built.endpoints, before: settings.isHeadless ? api : site, api: api, workflow: bus.context(in:)))
    jobs = JobRunner(bus: bus)
    database = drivers.database
    self.bus = bus
    self.settings = settings
    self.modules = modules
  }

  /// Migrates the database, and gives a new shop its default market, and an admin key or a closed door.
  @discardableResult
  package func open() async throws -> Opening {
    try await modules.migrator.migrate(database)
    return try await bus.context(for: .system).write { transaction in
      if settings.setupToken != nil, try transaction.send(ListMarkets(limit: 1)).items.isEmpty {
        _ = try transaction.send(SetStorePassword(password: transaction.random.bytes(16).hex))
      }
      return try Opening(
        defaultCurrency: transaction.send(CreateDefaultMarket(currency: settings.currency)).currency,
        newAdminKey: transaction.send(CreateFirstAdminKey()).key)
    }
  }

  /// Has each module check its books, all on one snapshot. It returns what is off, and changes nothing.
  package func audit() async throws -> [String] {
    try await modules.migrator.requireCurrent(database)
    return try await bus.context(for: .system).read { transaction in
      func findings<A: Audit>(of audit: A.Type) throws -> [String] { try transaction.send(A()) }
      try transaction.database.liftTimeouts()
      return try modules.contracts.flatMap { contract in
        try contract.requests.compactMap { $0 as? any Audit.Type }.flatMap { try findings(of: $0) }.map {
          "\(contract.feature): \($0)"
        }
      }
    }
  }

  /// Tries the set-up for real, as the admin's button does.
  package func runDoctor() async throws -> [Diagnosis] {
    try await modules.migrator.requireCurrent(database)
    return try await bus.send(RunDoctor(), Envelope(caller: .system)).checks
  }

  /// Makes an admin key with every right, and returns it.
  package func createAdminKey(named name: String) async throws -> String {
    try await modules.migrator.requireCurrent(database)
    let operatorAtTheMachine = Envelope(caller: .admin(keyID: "command-line", name: "shopd key"))
    return try await bus.send(CreateAdminKey(name: name, scopes: Scope.known), operatorAtTheMachine).key ?? ""
  }

  /// Fills the shop with things to buy, unless it has any product already.
  package func stockDemo() async throws {
    try await bus.context(for: .system).write(DemoShop.stock)
  }
}
