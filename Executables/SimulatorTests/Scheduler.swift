import CoreServicesMocks

/// Guards the simulator's state. What runs next is up to ``Scheduler``, never to this actor.
@globalActor
actor SimulationActor {
  static let shared = SimulationActor()
}

/// Lets many operations be under way while only one runs, so that the seed alone decides how they interleave.
@SimulationActor
final class Scheduler {
  private struct Paused {
    let until: Int
    let continuation: CheckedContinuation<Void, Never>
  }

  /// How many operations have been started.
  private(set) var started = 0
  /// Whether a few operations run at once instead, as the machine happens to interleave them.
  let overlaps: Bool
  private var running = 0
  private let random: SeededRandom
  private let pauseOdds: Int
  private var paused: [Paused] = []
  /// The run's own task, while it waits for an operation to pause or end.
  private var waiting: CheckedContinuation<Void, Never>?

  init(random: SeededRandom, overlaps: Bool) {
    self.overlaps = overlaps
    self.random = random
    pauseOdds = random.pick([1, 2, 4, 12])
  }

  /// Starts an operation, and then goes on with those whose pause is over.
  func start(_ operation: @escaping @SimulationActor () async -> Void) async {
    started += 1
    if overlaps { return await startBeside(operation) }
    await withCheckedContinuation { continuation in
      waiting = continuation
      Task {
        await operation()
        handBack()
      }
    }
    await resume { $0.until <= started }
  }

  /// May let other operations go first: mostly a few, sometimes dozens.
  func pause() async {
    guard !overlaps, waiting != nil, random.oneIn(pauseOdds) else { return }
    let until = started + random.int(in: random.oneIn(12) ? 0...40 : 0...1)
    await withCheckedContinuation { continuation in
      paused.append(Paused(until: until, continuation: continuation))
      handBack()
    }
  }

  /// Runs every operation to its end.
  func drain() async {
    await resume { _ in true }
    await wait(untilRunning: 0)
  }

  private func startBeside(_ operation: @escaping @SimulationActor () async -> Void) async {
    running += 1
    Task {
      await operation()
      running -= 1
      handBack()
    }
    await wait(untilRunning: 5)
  }

  private func wait(untilRunning most: Int) async {
    while running > most { await withCheckedContinuation { waiting = $0 } }
  }

  private func resume(where isReady: (Paused) -> Bool) async {
    while case let ready = paused.indices.filter({ isReady(paused[$0]) }), !ready.isEmpty {
      let next = paused.remove(at: random.pick(ready))
      await withCheckedContinuation { continuation in
        waiting = continuation
        next.continuation.resume()
      }
    }
  }

  private func handBack() { waiting.take()?.resume() }
}
