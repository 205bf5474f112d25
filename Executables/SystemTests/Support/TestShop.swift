import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import PaymentsInterface
import ShopComposition
import SodiumDriver

/// The real composition on an empty database, with a clock that the test sets.
struct TestShop: ShopAccess {
  let system: ShopSystem
  let database: TemporaryDatabase
  let clock = ManualClock()
  let log = RecordingLog()
  let receivers = StubReceivers()

  init(currency: Currency = "USD", gateways: [any PaymentGateway] = [], modules: [any ShopModule] = []) async throws {
    database = try await TemporaryDatabase()
    let drivers = Drivers(
      database: database, clock: clock, random: SeededRandom(seed: 7), cryptography: try Sodium(),
      passwords: try Argon2id(memoryKiB: 8), log: log,
      http: receivers, gateways: gateways)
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
