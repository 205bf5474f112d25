import CoreServicesInterface
import CoreServicesMocks
import Foundation
import Models
import PaymentsInterface
import PostgresDriver
import SQLiteDriver

/// One run: a new shop, a number of random operations among faults, a calm in which to recover, and a reckoning.
@SimulationActor
struct Simulation {
  private let chaos: Chaos
  private let provider: SimulatedProvider
  private let model: ShopModel
  private let shop: SimulatedShop
  private let shoppers: [Shopper]

  private var random: SeededRandom { chaos.random }
  private var merchant: Merchant { Merchant(shop: shop, model: model, random: random) }
  private var reckoning: Reckoning { Reckoning(shop: shop, model: model, provider: provider, journal: chaos.journal) }

  /// Stops at the first violation, and says how many operations it had started by then.
  ///
  /// - Parameter overlaps: Whether it is on PostgreSQL, with several transactions open at once. The seed then decides less.
  static func run(seed: UInt64, operations: Int, overlaps: Bool = false) async throws -> (
    journal: Journal, operations: Int
  ) {
    if overlaps {
      let database = try await TemporaryDatabase()
      let sideways = try PostgresDatabase(url: PostgresURL(database.location), poolSize: 2)
      return await run(seed: seed, operations: operations, on: database, sideways: sideways)
    }
    // Each commit waits for the disk, unless the folder is in memory.
    let files = FileManager.default
    let parent = files.isWritableFile(atPath: "/dev/shm") ? URL(fileURLWithPath: "/dev/shm") : files.temporaryDirectory
    let folder = parent.appendingPathComponent("shopd-simulation-\(UUID())")
    try files.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? files.removeItem(at: folder) }
    let database = try SQLiteDatabase(path: folder.appendingPathComponent("shop.db").path)

    return await run(seed: seed, operations: operations, on: database, sideways: nil)
  }

  private static func run(seed: UInt64, operations: Int, on database: any Database, sideways: (any Database)?) async
    -> (journal: Journal, operations: Int)
  {
    let chaos = Chaos(seed: seed, overlaps: sideways != nil)
    do {
      try await Simulation(on: database, sideways: sideways, chaos: chaos).run(operations: operations)
    } catch {
      chaos.journal.report("the run could not go on: \(error)")
    }
    await chaos.scheduler.drain()
    await database.close()
    await sideways?.close()
    return (chaos.journal, chaos.scheduler.started)
  }

  private init(on database: any Database, sideways: (any Database)?, chaos: Chaos) throws {
    let (provider, model) = (SimulatedProvider(chaos: chaos), ShopModel(journal: chaos.journal))
    model.expectsOrdersInSequence = sideways == nil
    let shop = try SimulatedShop(database: database, sideways: sideways, chaos: chaos, provider: provider, model: model)
    (self.chaos, self.provider, self.model, self.shop) = (chaos, provider, model, shop)
    shoppers = (0..<chaos.random.int(in: 2...8)).map { _ in Shopper(shop: shop, model: model, random: chaos.random) }
  }

  private func run(operations: Int) async throws {
    defer {
      for record in model.orders where !chaos.journal.violations.isEmpty {
        chaos.journal.note("as it was left", (try? JSON(encoding: record.order))?.description ?? "")
      }
    }
    try await Assortment.open(shop, model: model, random: random)
    while chaos.scheduler.started < operations, chaos.journal.violations.isEmpty {
      if random.oneIn(120) { try await closeForStocktaking() } else { await start(actAtRandom) }
    }
    await chaos.scheduler.drain()
    guard chaos.journal.violations.isEmpty else { return }
    try await settle()
    try await reckoning.checkBooks(isSettled: true)
    try await reckoning.checkOutcome()
  }

  private func start(_ operation: @escaping @SimulationActor () async throws -> Void) async {
    await chaos.scheduler.start {
      do { try await operation() } catch { chaos.journal.report("an operation could not go on: \(error)") }
    }
  }

  private func actAtRandom() async throws {
    switch random.int(in: 1...100) {
    case 1...42: try await random.pick(shoppers).act()
    case 43...56: try await AfterSales(shop: shop, model: model, random: random).act()
    case 57...68: try await merchant.handleOrder()
    case 69...74: try await merchant.changeShop()
    case 75...78: provider.settleSomething()
    case 79: provider.surprise()
    case 80...90 where !provider.outbox.isEmpty: try await deliverEvent()
    case 80...92: if !chaos.landDelayedCall() { provider.settleSomething() }
    default:
      chaos.clock.advance(seconds: random.pick([0, 1, 5, 16, 16, 60, 310, 1000]))
      try await shop.runJobs()
    }
  }

  /// Any waiting event may come next, and one that was acknowledged may come again.
  private func deliverEvent() async throws {
    let payment = provider.outbox.remove(at: random.int(in: 0...provider.outbox.count - 1))
    let result = try await shop.send(ReceiveStripeEvent(body: Upload(bytes: Array(payment.rawValue.utf8))))
    if case .failure(let problem) = result { return chaos.journal.report("an event was refused: \(problem)") }
    if result == nil || random.oneIn(6) { provider.outbox.append(payment) }
  }

  /// Days pass only here, since a client that is still retrying would outlast its idempotency key.
  private func closeForStocktaking() async throws {
    await chaos.scheduler.drain()
    try await reckoning.checkBooks(isSettled: false)
    await start(merchant.recount)
    await chaos.scheduler.drain()
    chaos.clock.advance(seconds: random.pick([0, 3600, 2 * 86_400]))
  }

  /// Faults stop and shoppers leave. What is left open, the shop must finish by itself.
  private func settle() async throws {
    chaos.isCalm = true
    while chaos.landDelayedCall() {}
    for _ in 0..<6 { try await wait(seconds: 5) }
    try await reckoning.checkRecovery()
    for _ in 0..<3 { try await letEverythingArrive() }
    // A refund that fails, or for late money keeps failing, is reported and left to the merchant.
    for (index, intent) in provider.intents.enumerated() where intent.kept > 0 {
      let order = model.orders.map(\.order).first { $0.tender(for: intent.charge.id) != nil }
      // What one tender could not take back may still be on another.
      let isOwed = order.map { $0.balance ?? 0 < 0 && $0.refunds.contains { $0.status == .failed } } == true
      guard intent.hasFailedRefund || isOwed, order?.status ?? .canceled == .canceled else { continue }
      provider.refundAtDashboard(index, amount: intent.kept)
    }
    for _ in 0..<2 { try await letEverythingArrive() }
  }

  private func letEverythingArrive() async throws {
    // Challenges stay unanswered: their holds must run out.
    for index in provider.intents.indices where provider.intents[index].state != .challenged { provider.settle(index) }
    while !provider.outbox.isEmpty { try await deliverEvent() }
    try await wait(seconds: 3601)
  }

  private func wait(seconds: Int) async throws {
    chaos.clock.advance(seconds: seconds)
    try await shop.runJobs()
  }
}
