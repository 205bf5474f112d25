import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import PaymentsInterface
import PostgresDriver
import SQLiteDriver
import ShopComposition
import SodiumDriver
import SystemDriver

/// The real composition on an empty database, with a clock that the test sets.
struct TestShop: ShopAccess {
  let system: ShopSystem
  let database: TemporaryDatabase
  let clock = ManualClock()
  let log = RecordingLog()
  let receivers = StubReceivers()

  init(
    currency: Currency = "USD", gateways: [any PaymentGateway] = [], modules: [any ShopModule] = [],
    pictures: VipsResizer = VipsResizer()
  ) async throws {
    let database = try await TemporaryDatabase()
    try await self.init(
      database, through: database, seed: 7, currency: currency, gateways: gateways, modules: modules, pictures: pictures
    )
  }

  /// Another daemon of the same shop, with connections, caches and a clock of its own. Close `connections` afterwards.
  static func beside(_ other: TestShop) async throws -> (shop: TestShop, connections: any Database) {
    let location = other.database.location
    let own: any Database =
      try location.hasPrefix("/")
      ? SQLiteDatabase(visiting: location) : PostgresDatabase(url: PostgresURL(location), poolSize: 2)
    return (try await TestShop(other.database, through: own, seed: 8, currency: "USD", gateways: [], modules: []), own)
  }

  private init(
    _ database: TemporaryDatabase, through connections: any Database, seed: UInt64, currency: Currency,
    gateways: [any PaymentGateway], modules: [any ShopModule], pictures: VipsResizer = VipsResizer()
  ) async throws {
    self.database = database
    var drivers = Drivers(
      database: connections, clock: clock, random: SeededRandom(seed: seed), cryptography: try Sodium(),
      passwords: try Argon2id(memoryKiB: 8), log: log,
      http: receivers, gateways: gateways)
    drivers.pictures = pictures
    system = try ShopSystem(
      drivers: drivers, settings: ShopSettings(currency: currency, testPayments: true),
      modules: ModuleList(adding: modules))
    try await system.open()
  }

  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply { try await send(request, key: nil) }

  @discardableResult
  func send<R: Request>(_ request: R, key: String?) async throws -> R.Reply {
    do {
      return try await system.bus.send(request, Envelope(caller: .testAdmin, idempotencyKey: key))
    } catch {
      throw log.explaining(error)
    }
  }

  /// Moves the clock on, and runs the jobs that are then due.
  func wait(seconds: Int) async throws {
    clock.advance(seconds: seconds)
    if let error = try await system.jobs.runDueJobs().first { throw error }
  }

  func rowCount(of table: String) async throws -> Int {
    try await database.read { try $0.row("SELECT COUNT(*) AS n FROM \(identifier: table)")?["n"] ?? -1 }
  }
}
