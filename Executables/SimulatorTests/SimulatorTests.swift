import CoreServicesMocks
import Foundation
import Models
import Testing

/// A batch of independent runs with consecutive seeds. `Scripts/simulate` sets the variables.
@SimulationActor
struct SimulatorTests {
  private static let operationsPerRun = 500
  private static let mostFailures = 100
  /// A batch that never met one of these would pass without having shown much.
  private static let landmarks = [
    "restart", "commit fails", "commit loses its reply", "call fails", "call loses its reply", "event lost",
    "charge declined", "charge challenged", "charge debiting", "late money", "refund pending", "refund failed",
    "dashboard refund", "checkout.complete ok", "checkout.start out_of_stock", "order.markPaid ok", "order.fulfill ok",
    "order.refund ok", "order.cancel ok", "announced again", "order.edit ok", "order.pay ok", "order.recordPayment ok",
    "order.cancelFulfillment ok", "return.refund ok", "draft.markPaid ok", "checkout.applyGiftCard ok",
    "giftCard.resetCode ok", "the disk fails", "inventory.transfer ok", "invoices", "auth.login ok",
    "a customer's order",
  ]

  private let overlaps = TemporaryDatabase.postgresURL != nil
  private let environment = ProcessInfo.processInfo.environment

  @Test func theShopKeepsItsGuarantees() async throws {
    let first = try #require(UInt64(environment["SHOP_SIMULATION_SEED"] ?? "1"))
    let total = try #require(Int(environment["SHOP_SIMULATION_OPERATIONS"] ?? (overlaps ? "250" : "4000")))
    var (seed, done, digest, counts) = (first, 0, UInt64(0), [String: Int]())
    var failures = 0
    while done < total {
      let length = min(Self.operationsPerRun, total - done)
      let (journal, operations) = try await Simulation.run(seed: seed, operations: length, overlaps: overlaps)
      if environment["SHOP_SIMULATION_TRACE"] != nil { say(journal.lines.joined(separator: "\n")) }
      done += operations
      if !journal.violations.isEmpty {
        Issue.record(
          """
          Seed \(seed) failed, \(done) operations into the batch:
          \(journal.violations.prefix(10).joined(separator: "\n"))
          Repeat it with: Scripts/simulate --seed \(seed) --operations \(length) --trace
          """)
        failures += 1
        guard failures < Self.mostFailures else { return }
      }
      counts.merge(journal.counts, uniquingKeysWith: +)
      (seed, digest) = (seed &+ 1, digest &* 31 &+ journal.digest)
      if done.isMultiple(of: 50_000), done < total { say("\(done) operations") }
    }
    if environment["SHOP_SIMULATION_OPERATIONS"] == nil {
      // Runs that overlap differ each time, so they are held only to what is common.
      #expect((overlaps ? ["checkout.start ok"] : Self.landmarks).filter { counts[$0] == nil } == [])
    } else if failures == 0 {
      for (kind, count) in counts.sorted(by: <) { say("\(count)\t\(kind)") }
      say("\(done) operations from seed \(first) passed, with the digest \(String(digest, radix: 16)).")
    }
  }

  @Test func theSameSeedGivesTheSameRun() async throws {
    var digests: [UInt64] = []
    for seed: UInt64 in [11, 11, 12] {
      digests.append(try await Simulation.run(seed: seed, operations: 200).journal.digest)
    }

    #expect(digests[0] == digests[1])
    #expect(digests[0] != digests[2])
  }

  /// Unlike `print`, it does not wait for a buffer to fill.
  private func say(_ line: String) { FileHandle.standardOutput.write(Data("\(line)\n".utf8)) }
}
