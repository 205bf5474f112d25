import Foundation
import Synchronization

/// One timed run: a thread and a connection for each shopper.
final class Run: Sendable {
  struct Tally {
    var journeys: Int = 0
    var timings: [String: [Duration]] = [:]
    var failure: (any Error)?
  }

  private let settings: Settings
  private let start: ContinuousClock.Instant = .now
  private let begun: Atomic<Int> = Atomic(0)
  private let tally: Mutex<Tally> = Mutex(Tally())

  init(_ settings: Settings) { self.settings = settings }

  /// Returns once every journey that was begun has ended.
  func finish() throws -> (tally: Tally, elapsed: Duration) {
    let shoppers = DispatchGroup()
    for number in 0..<settings.shoppers {
      shoppers.enter()
      Thread.detachNewThread { [self] in
        do { try shop(as: number) } catch { self.tally.withLock { $0.failure = error } }
        shoppers.leave()
      }
    }
    shoppers.wait()
    let tally = tally.withLock { $0 }
    if let failure = tally.failure { throw failure }
    return (tally, .now - start)
  }

  private func shop(as number: Int) throws {
    var shopper = try Shopper(number: number, settings: settings)
    var journeys = 0
    while case let due = nextStart(), max(due, .now) - start < .seconds(settings.seconds) {
      if due > .now { Thread.sleep(forTimeInterval: (due - .now) / .seconds(1)) }
      shopper.dueAt = due
      try shopper.perform()
      journeys += 1
    }
    tally.withLock { [timings = shopper.timings] tally in
      tally.journeys += journeys
      tally.timings.merge(timings, uniquingKeysWith: +)
    }
  }

  private func nextStart() -> ContinuousClock.Instant {
    settings.rate == 0 ? .now : start + .seconds(begun.add(1, ordering: .relaxed).oldValue) / settings.rate
  }
}
