import AuthInterface
import BusDriver
import CoreServicesInterface
import DatabaseTools
import HTTPGateway
import HealthInterface
import Models
import PricingInterface
import UIScreens

/// A shop with every feature on its bus. The daemon, the system tests and the simulator all run this.
public struct ShopSystem: Sendable {
  /// What ``open()`` found, or made.
  public struct Opening: Sendable {
    public let defaultCurrency: Currency
    /// The admin key, if one had to be made. It cannot be read again.
    public let newAdminKey: String?
  }

  /// What `shopd --version`, OpenAPI and the package all say.
  public static let version: String = Release.version
  /// Every feature's messages.
  public static let contracts: [Contract] = Features.contracts
  /// Knows every feature's tables.
  public static let migrator: Migrator = Migrator(Features.migrations)

  public let bus: Bus
  public let jobs: JobRunner
  /// The API and, unless the shop is headless, the screens.
  public let http: any HTTPResponder
  public let api: Gateway
  private let database: any Database
  private let settings: ShopSettings

  /// Runs each Builder and checks the wiring. It does not touch the database.
  ///
  /// `/metrics` serves `metrics` beside the shop's own.
  public init(drivers: Drivers, settings: ShopSettings, metrics: [any MetricSource] = []) throws {
    let bus = Bus(
      database: drivers.database, clock: drivers.clock, random: drivers.random, cryptography: drivers.cryptography,
      log: drivers.log, longestWait: settings.longestWait)
    let (auth, alerts) = try Features.build(on: bus, drivers: drivers, settings: settings)
    try bus.verify(Self.contracts)
    let authenticate: Gateway.Authenticate = { try await auth.caller(for: $0, in: bus.context(for: .system)) }
    let identify: Gateway.Identify = { credential, client in
      try await bus.limitingWrongKeys(credential, from: client) { try await authenticate(credential) }
    }
    let messages = MessageMetrics()
    api = try Gateway(
      contracts: Self.contracts, version: Self.version, bus: bus, database: drivers.database, random: drivers.random,
      log: drivers.log, edge: settings.edge, messages: messages,
      metrics: [JobMetrics(database: drivers.database, clock: drivers.clock), alerts] + metrics, identify: identify)
    var services = Website.Services(
      bus: messages.measuring(bus), clock: drivers.clock, random: drivers.random, cryptography: drivers.cryptography,
      log: drivers.log,
      publicURL: settings.publicURL, authenticate: authenticate, client: settings.edge.client)
    services.identify = identify
    http = settings.isHeadless ? api : Website(router: try Screens.router(), services: services, api: api)
    jobs = JobRunner(bus: bus)
    database = drivers.database
    self.bus = bus
    self.settings = settings
  }

  /// Migrates the database, and gives a new shop its default market and an admin key.
  @discardableResult
  public func open() async throws -> Opening {
    try await Self.migrator.migrate(database)
    return try await bus.context(for: .system).write { transaction in
      try Opening(
        defaultCurrency: transaction.send(CreateDefaultMarket(currency: settings.currency)).currency,
        newAdminKey: transaction.send(CreateFirstAdminKey()).key)
    }
  }

  /// Has each feature check its books, all on one snapshot. It returns what is off, and changes nothing.
  public func audit() async throws -> [String] {
    try await Self.migrator.requireCurrent(database)
    return try await bus.context(for: .system).read { transaction in
      func findings<A: Audit>(of audit: A.Type) throws -> [String] { try transaction.send(A()) }
      try transaction.database.liftTimeouts()
      return try Self.contracts.flatMap { contract in
        try contract.requests.compactMap { $0 as? any Audit.Type }.flatMap { try findings(of: $0) }.map {
          "\(contract.feature): \($0)"
        }
      }
    }
  }

  /// Tries the set-up for real, as the admin's button does.
  public func runDoctor() async throws -> [Diagnosis] {
    try await Self.migrator.requireCurrent(database)
    return try await bus.send(RunDoctor(), Envelope(caller: .system)).checks
  }

  /// Makes an admin key with every right, and returns it.
  public func createAdminKey(named name: String) async throws -> String {
    try await Self.migrator.requireCurrent(database)
    let operatorAtTheMachine = Envelope(caller: .admin(keyID: "command-line", name: "shopd key"))
    return try await bus.send(CreateAdminKey(name: name, scopes: Scope.known), operatorAtTheMachine).key ?? ""
  }

  /// Fills the shop with things to buy, unless it has any product already.
  public func stockDemo() async throws {
    try await bus.context(for: .system).write(DemoShop.stock)
  }
}
