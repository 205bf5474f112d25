import CoreServicesInterface
import Models

/// Runs scheduled jobs, and delivers stored events. Any number of daemons may each run one.
public struct JobRunner: Sendable {
  /// How many are claimed in one transaction.
  private static let batchSize: Int = 64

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
    let places = JobPlaces()
    await withDiscardingTaskGroup { group in
      group.addTask { for await _ in signals { waker.yield() } }
      group.addTask { await every(.seconds(1)) { waker.yield() } }
      group.addTask { await every(.seconds(60), doChores) }
      for await _ in wakeUps where !Task.isCancelled {
        // While the database is away there is nothing to claim, and requests are already logging why.
        let room = places.room(for: bus.registry.names)
        let jobs = (try? await claim(upTo: Self.batchSize, within: room)) ?? []
        // A kind that filled up, or a full batch, may have stood in front of other jobs.
        if places.take(jobs.map(\.name), outOf: room) || jobs.count == Self.batchSize { waker.yield() }
        for job in jobs {
          group.addTask {
            // A task of its own, so that shutting down does not cancel a call to a provider halfway.
            await Task { await performKeepingLease(job) }.value
            if places.giveBack(job.name) { waker.yield() }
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
    while let job = try await claim(upTo: 1, within: JobPlaces().room(for: bus.registry.names)).first {
      if let error = await perform(job) { errors.append(error) }
    }
    await doChores()
    return errors
  }

  private func claim(upTo limit: Int, within room: [String: Int]) async throws -> [ClaimedJob] {
    let lease = bus.random.bytes(8).hex
    return try await withJobs { try $0.claim(upTo: limit, within: room, lease: lease) }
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
