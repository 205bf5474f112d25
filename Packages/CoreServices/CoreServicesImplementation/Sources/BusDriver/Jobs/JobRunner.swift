import CoreServicesInterface
import Models
import Synchronization

/// Runs scheduled jobs, and delivers stored events. Any number of daemons may each run one.
public struct JobRunner: Sendable {
  private static let concurrency: Int = 64

  private let bus: Bus
  private let context: any WorkflowContext

  public init(bus: Bus) {
    self.bus = bus
    context = bus.context(for: .system)
  }

  /// Runs jobs as they fall due. When its task is cancelled it lets those under way finish, and returns.
  public func run() async {
    let (wakeUps, waker) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let signals = bus.database.signals(on: JobTable.topic)
    let running = Places()
    await withDiscardingTaskGroup { group in
      group.addTask { for await _ in signals { waker.yield() } }
      group.addTask { await every(.seconds(1)) { waker.yield() } }
      group.addTask { await every(.seconds(60), doChores) }
      for await _ in wakeUps where !Task.isCancelled {
        // While the database is away there is nothing to claim, and requests are already logging why.
        let room = Self.concurrency - running.value
        let jobs = (try? await claim(upTo: room)) ?? []
        running.isWanted = jobs.count == room
        if running.isWanted, running.value + room < Self.concurrency { waker.yield() }
        for job in jobs {
          running.add(1)
          group.addTask {
            // A task of its own, so that shutting down does not cancel a call to a provider halfway.
            await Task { await performKeepingLease(job) }.value
            running.add(-1)
            if running.isWanted { waker.yield() }
          }
        }
      }
    }
  }

  /// Runs what is due, one job after another, until nothing is. It is for tests, which set the clock themselves.
  ///
  /// - Returns: The errors of the jobs that failed, and will be tried again.
  @discardableResult
  public func runDueJobs() async throws -> [any Error] {
    var errors: [any Error] = []
    while let job = try await claim(upTo: 1).first {
      if let error = await perform(job) { errors.append(error) }
    }
    await doChores()
    return errors
  }

  private func claim(upTo limit: Int) async throws -> [ClaimedJob] {
    let (names, lease) = (bus.registry.names, bus.random.bytes(8).hex)
    return try await withJobs { try $0.claim(upTo: limit, named: names, lease: lease) }
  }

  private func performKeepingLease(_ job: ClaimedJob) async {
    let interval = Duration.seconds(JobTable.leaseSeconds / 3)
    let renewal = Task {
      while (try? await Task.sleep(for: interval)) != nil { try? await withJobs { try $0.renew(job) } }
    }
    _ = await perform(job)
    renewal.cancel()
  }

  private func perform(_ job: ClaimedJob) async -> (any Error)? {
    var failure: (any Error)?
    do {
      try await bus.registry.job(named: job.name)(JSON(parsing: job.payload), context)
    } catch {
      failure = error
      bus.log.record(
        .warning, job.name, ["outcome": "will retry", "failures": String(job.failures + 1), "cause": "\(error)"])
    }
    // If this is lost, the lease runs out and the job runs again.
    try? await withJobs { [failure] in try $0.finish(job, succeeded: failure == nil) }
    return failure
  }

  private func doChores() async {
    for chore in [IdempotencyRecord.prune] + bus.registry.chores {
      do {
        while !Task.isCancelled, try await context.write(chore) {}
      } catch {
        bus.log.record(.warning, "Housekeeping failed", ["cause": "\(error)"])
      }
    }
  }

  private func withJobs<Value: Sendable>(_ body: @escaping @Sendable (JobTable) throws -> Value) async throws -> Value {
    try await context.write { try body(JobTable(database: $0.database, now: $0.now)) }
  }

  private func every(_ interval: Duration, _ work: () async -> Void) async {
    repeat { await work() } while (try? await Task.sleep(for: interval)) != nil
  }
}

/// Counts the jobs that are running.
private final class Places: Sendable {
  private let wanted: Atomic<Bool> = Atomic(false)
  private let count: Atomic<Int> = Atomic(0)

  var value: Int { count.load(ordering: .sequentiallyConsistent) }

  /// Whether the last claim took every free place, so that a job may be waiting for one.
  var isWanted: Bool {
    get { wanted.load(ordering: .sequentiallyConsistent) }
    set { wanted.store(newValue, ordering: .sequentiallyConsistent) }
  }

  func add(_ change: Int) { count.add(change, ordering: .sequentiallyConsistent) }
}
