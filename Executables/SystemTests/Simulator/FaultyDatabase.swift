import CoreServicesInterface

/// The real database, as one process of the daemon sees it.
@SimulationActor
struct FaultyDatabase: Database {
  private struct Undone: Error {}

  let base: any Database
  let chaos: Chaos
  let life: Life
  /// Runs after each commit, before anything else can.
  let didCommit: @SimulationActor () async -> Void

  func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
    if life.isStarting { return try await base.read(body) }
    await chaos.scheduler.pause()
    guard !life.isOver, !chaos.strikes() else { throw DatabaseError.unavailable("simulated") }
    return try await base.read(body)
  }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
    if life.isStarting { return try await base.write(body) }
    await chaos.scheduler.pause()
    guard !life.isOver else { throw DatabaseError.unavailable("simulated") }
    let fate = chaos.fate(of: "commit")
    if fate == .diesBefore || fate == .diesAfter { life.isOver = true }
    if [.fails, .stumbles, .diesBefore].contains(fate) {
      // The body still runs, so that anything it changes outside its transaction shows.
      try? await base.write { connection in
        _ = try body(connection)
        throw Undone()
      }
      guard fate == .stumbles else { throw DatabaseError.unavailable("simulated") }
    }
    let value = try await base.write(body)
    await didCommit()
    guard fate == .works || fate == .stumbles else { throw DatabaseError.outcomeUnknown("simulated") }
    return value
  }

  nonisolated func backlog(ofWrites: Bool) -> Duration { .zero }
  nonisolated func signals(on topic: String) -> AsyncStream<Void> { base.signals(on: topic) }
  func close() async { await base.close() }
}
