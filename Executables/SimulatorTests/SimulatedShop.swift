import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import OrdersInterface
import ShopComposition
import SodiumDriver
import Synchronization

/// The real composition as its clients meet it: it is started again whenever it has died, and replies can be lost.
@SimulationActor
final class SimulatedShop {
  /// Keeps the causes that a caller is not told.
  private struct ErrorLog: Log {
    let causes: Recording<String>

    func record(_ level: LogLevel, _ message: String, _ fields: KeyValuePairs<String, String?>) {
      guard level == .error, let cause = fields.first(where: { $0.key == "cause" })?.value else { return }
      causes.append(cause)
    }
  }

  /// Nothing here reads a PDF, and a child process would not keep to the seed's order.
  private struct BlankPrinter: PDFPrinter {
    let isReady = true

    func pdf(of pages: [String], dated date: Timestamp) async throws -> [UInt8] { [] }
  }

  /// A second composition on the same database, which meets no faults. It sets the shop up, and reads it for the model.
  let inspector: ShopSystem
  private var drivers: Drivers
  private let gate: CommitGate?
  private let chaos: Chaos
  private let provider: SimulatedProvider
  private let model: ShopModel
  private let causes = Recording<String>()
  private nonisolated let changedOrders = Mutex<[OrderID]>([])
  private var process: (system: ShopSystem, life: Life)?
  private var keyCount = 0
  /// Not every change to an order has an event, so these are looked at after every commit.
  private var watched: [OrderID] = []

  func watch(_ order: OrderID) { watched.append(order) }

  func unwatch(_ order: OrderID) { if let index = watched.firstIndex(of: order) { watched.remove(at: index) } }

  /// - Parameter sideways: Connections of the inspector's own, for when the shop's may all be waiting to commit.
  init(database: any Database, sideways: (any Database)?, chaos: Chaos, provider: SimulatedProvider, model: ShopModel)
    throws
  {
    gate = sideways.map { _ in CommitGate() }
    (self.chaos, self.provider, self.model) = (chaos, provider, model)
    drivers = Drivers(
      database: sideways ?? database, clock: chaos.clock, random: SeededRandom(seed: chaos.random.next()),
      cryptography: try Sodium(), passwords: try Argon2id(memoryKiB: 8), log: ErrorLog(causes: causes),
      http: StubReceivers())
    drivers.printer = BlankPrinter()
    inspector = try ShopSystem(drivers: drivers, settings: ShopSettings())
    drivers.database = database
  }

  @discardableResult
  func inspect<R: Request>(_ request: R) async throws -> R.Reply {
    try await inspector.bus.send(request, Envelope(caller: .testAdmin))
  }

  /// Sends a request once. With `nil`, the sender cannot tell what came of it.
  func send<R: Request>(_ request: R, as caller: Caller = .guest, key: String? = nil) async throws
    -> Result<R.Reply, Problem>?
  {
    let (system, life) = try await running()
    let result: Result<R.Reply, Problem>
    do {
      result = .success(try await system.bus.send(request, Envelope(caller: caller, idempotencyKey: key)))
    } catch {
      chaos.journal.require(error.code != .internal, "\(R.name) failed inside the shop: \(causes.values.last ?? "")")
      result = .failure(error)
    }
    let code = result.problemCode
    let isLost = life.isOver || chaos.strikes()
    chaos.journal.note("\(R.name) \(code?.rawValue ?? "ok")", "\(key ?? "")\(isLost ? " (never heard)" : "")")
    return isLost || code == .unavailable || code == .requestInProgress ? nil : result
  }

  /// Sends a request under one idempotency key until it is answered, or `tries` are used up.
  func insist<R: Request>(on request: R, as caller: Caller = .guest, tries: Int? = nil) async throws
    -> Result<R.Reply, Problem>?
  {
    keyCount += 1
    let key = "simulated-request-\(keyCount)"
    for _ in 0..<(tries ?? 200) {
      if let result = try await send(request, as: caller, key: key) { return result }
      chaos.clock.advance(seconds: chaos.random.pick([0, 1, 5, 31]))
      await chaos.scheduler.pause()
    }
    chaos.journal.require(tries != nil, "\(R.name) was never answered")
    return nil
  }

  func runJobs() async throws {
    let jobs = try await running().system.jobs
    let errors: [any Error]
    do { errors = try await jobs.runDueJobs() } catch { errors = [error] }
    for error in errors where !(error is Chaos.Fault) && Problem(reporting: error).code != .unavailable {
      chaos.journal.report("a job failed: \(error)")
    }
    chaos.journal.note("jobs", "at \(chaos.clock.now.milliseconds)")
  }

  private func running() async throws -> (system: ShopSystem, life: Life) {
    if let process, !process.life.isOver { return process }
    if process != nil { chaos.journal.note("restart") }
    let life = Life()
    var drivers = drivers
    drivers.gateways = [SimulatedGateway(books: provider, chaos: chaos, life: life)]
    drivers.database = FaultyDatabase(base: drivers.database, chaos: chaos, life: life, gate: gate) { [unowned self] in
      await showChangesToModel()
    }
    let system = try ShopSystem(drivers: drivers, settings: ShopSettings())
    try follow(OrderPlaced.self, on: system.bus, in: life)
    try follow(OrderPaid.self, on: system.bus, in: life)
    try follow(OrderFulfilled.self, on: system.bus, in: life)
    try follow(OrderRefunded.self, on: system.bus, in: life)
    try follow(OrderRefundFailed.self, on: system.bus, in: life)
    try follow(OrderCanceled.self, on: system.bus, in: life)
    _ = system.bus.subscribe(to: OrderPaymentReceived.self) { [unowned self] event, _ in
      changedOrders.withLock { $0.append(event.order.id) }
    }
    try await system.open()
    life.isStarting = false
    process = (system, life)
    return (system, life)
  }

  private func follow<E: OrderEvent>(_ type: E.Type, on bus: Bus, in life: Life) throws {
    _ = bus.subscribe(to: type) { [unowned self] event, _ in changedOrders.withLock { $0.append(event.order.id) } }
    _ = try bus.subscribe(to: type, durablyAs: "simulator.\(E.name)") { [unowned self] stored, _ in
      try await announce(E.name, of: stored.event.order.id, as: stored.id, from: life)
    }
  }

  private func announce(_ name: String, of order: OrderID, as id: String, from life: Life) async throws {
    try await chaos.call(from: life) { [model] in model.hear(name, of: order, as: id) }
  }

  /// An event says only where to look: its transaction may have been undone.
  private func showChangesToModel() async {
    let changed = changedOrders.withLock { changed in
      // Where transactions overlap, the last few may be of those that have yet to commit.
      defer { changed = gate == nil ? [] : changed.suffix(12) }
      return changed
    }
    for id in Set(changed + watched).sorted() {
      if let order = try? await inspect(GetOrder(orderId: id)), order != model.order(id)?.order { model.observe(order) }
    }
  }
}
