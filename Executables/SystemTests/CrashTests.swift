import CoreServicesMocks
import Foundation
import Models
import OrdersInterface
import PricingInterface
import Testing

/// The real daemon, killed with SIGKILL while it is busy.
struct CrashTests {
  static let kills = ProcessInfo.processInfo.environment["SHOP_TEST_KILLS"].flatMap { Int($0) } ?? 5

  private struct Acknowledged {
    let orders = Recording<OrderID>()
    let shipments = Recording<FulfillmentID>()
    let refunds = Recording<RefundID>()
  }

  #if os(Linux)
    /// A kill leaves what the system has cached. A power cut leaves only what was synced.
    @Test(.enabled(if: TemporaryDatabase.postgresURL == nil))
    func powerCutsLoseNothingThatWasAcknowledged() async throws {
      let folder = try TemporaryFolder()
      let (source, library) = (
        URL(fileURLWithPath: "../../Scripts/PowerCut/Synced.swift", relativeTo: URL(fileURLWithPath: #filePath)),
        folder.path(for: "synced.so")
      )
      let build = try await runTool([
        "swiftc", "-emit-library", "-parse-as-library", "-warnings-as-errors", source.path, "-o", library,
      ])
      try #require(build.status == 0, "\(build.errors)")
      try await trade(environment: ["LD_PRELOAD": library]) { database in
        for file in [database, database + "-wal", database + "-shm"] {
          try? FileManager.default.removeItem(atPath: file)
          try? FileManager.default.copyItem(atPath: file + ".synced", toPath: file)
        }
      }
      withExtendedLifetime(folder) {}
    }
  #endif

  @Test func killsLoseNothingThatWasAcknowledged() async throws { try await trade(environment: [:]) { _ in } }

  private func trade(environment: [String: String], afterEachKill: (_ database: String) -> Void) async throws {
    // This process must not hold a SQLite file open, or the daemon would never have to recover its log.
    let (folder, postgres) = (
      try TemporaryFolder(), TemporaryDatabase.postgresURL == nil ? nil : try await TemporaryDatabase()
    )
    defer { withExtendedLifetime((folder, postgres)) {} }
    let location = postgres?.location ?? folder.path(for: "shop.db")
    let (acknowledged, random) = (Acknowledged(), SeededRandom(seed: 9))

    for round in 0..<Self.kills {
      let daemon = try await Daemon(at: location, environment: environment)
      if round == 0 {
        try await daemon.sell("A", stock: 1_000_000)
        try await daemon.send(
          PutPromotion(promotionId: "off", kind: .fixed, amounts: ["USD": 100], usageLimit: 1_000_000))
      }
      let (target, kill) = (acknowledged.orders.values.count + random.int(in: 1...20), Recording<Void>())
      async let buyers = concurrently(8) { _ in
        do { while true { try await trade(with: daemon, noting: acknowledged) } } catch {
          #expect(!kill.values.isEmpty, "A request failed before the kill: \(error)")
        }
      }
      defer { daemon.program.signal(SIGKILL) }
      try await eventually("orders are placed") { acknowledged.orders.values.count >= target }
      kill.append(())
      #expect(try await daemon.stop(SIGKILL) == SIGKILL)
      _ = await buyers
      afterEachKill(location)
    }

    let check = try Program("shopd", ["check", "--database", location])
    #expect(try await check.exitStatus() == 0, "\(check.output)\(check.errors)")
    let daemon = try await Daemon(at: location)
    var (orders, request) = ([Order](), ListOrders(limit: 250))
    repeat {
      let page = try await daemon.send(request)
      (orders, request.cursor) = (orders + page.items, page.nextCursor)
    } while request.cursor != nil
    let shipments = orders.flatMap(\.fulfillments).map(\.id)
    let refunds = orders.flatMap(\.refunds).filter { $0.status == .succeeded }.map(\.id)
    #expect(Set(acknowledged.orders.values).subtracting(orders.map(\.id)) == [])
    #expect(Set(acknowledged.shipments.values).subtracting(shipments) == [])
    #expect(Set(acknowledged.refunds.values).subtracting(refunds) == [])
    #expect(try await daemon.stock("A").onHand == 1_000_000 - shipments.count)
  }

  private func trade(with daemon: Daemon, noting acknowledged: Acknowledged) async throws {
    let checkout = try await daemon.pay(daemon.checkOut(daemon.cart(["A": 3])))
    acknowledged.orders.append(try #require(checkout.orderId))
    let order = try await daemon.order(of: checkout)
    acknowledged.shipments.append(
      try await daemon.send(FulfillOrder(orderId: order.id, lines: order.units(1))).fulfillments[0].id)
    acknowledged.refunds.append(
      try await daemon.send(RefundOrder(orderId: order.id, lines: order.units(1))).refunds[0].id)
  }
}
