import CoreServicesInterface

/// The real database, as one process of the daemon sees it.
@SimulationActor
struct FaultyDatabase: Database {
  private struct Undone: Error {}

  let base: any Database
  let chaos: Chaos
  let life: Life
  /// Only where transactions overlap.
  let gate: CommitGate?
  /// Runs after each commit, before anything else can.
  let didCommit: @SimulationActor () async -> Void

  func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
    if life.isStarting { return try await base.read(body) }
    await chaos.scheduler.pause()
    guard !life.isOver, !chaos.strikes() else { throw DatabaseError.unavailable("simulated") }
    let value = try await base.read(body)
    await gate?.pass()
    return value
  }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
    if life.isStarting { return try await base.write(body) }
    await chaos.scheduler.pause()
    guard !life.isOver else { throw DatabaseError.unavailable("simulated") }
    let fate = chaos.fateOfCommit()
    if fate == .diesBefore || fate == .diesAfter { life.isOver = true }
    if [.fails, .stumbles, .diesBefore].contains(fate) {
      // The body still runs, so that anything it changes outside its transaction shows.
      try? await base.write { connection in
        _ = try body(connection)
        throw Undone()
      }
      guard fate == .stumbles else { throw DatabaseError.unavailable("simulated") }
    }
    let value = try await commit(body)
    guard fate == .works || fate == .stumbles else { throw DatabaseError.outcomeUnknown("simulated") }
    return value
  }

  private func commit<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    let turn = gate.map(CommitGate.Turn.init)
    defer { turn?.end() }
    do {
      let value = try await base.write { connection in
        turn?.end()
        let value = try body(connection)
        // Statements that were put off must not wait for a lock while this holds the gate.
        if turn != nil { _ = try connection.row("SELECT 1") }
        turn?.take()
        return value
      }
      await didCommit()
      return value
    } catch {
      turn?.end()
      await gate?.pass()
      throw error
    }
  }

  nonisolated func backlog(ofWrites: Bool) -> Duration { .zero }
  nonisolated func signals(on topic: String) -> AsyncStream<Void> { base.signals(on: topic) }
  func close() async { await base.close() }
}
