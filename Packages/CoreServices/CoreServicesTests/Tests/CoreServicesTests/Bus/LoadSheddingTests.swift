import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import SodiumDriver
import Synchronization
import Testing

@Suite(.timeLimit(.minutes(2))) struct LoadSheddingTests {
  /// The real database, with a backlog of writes that the test sets.
  private final class Behind: Database {
    let base: any Database
    let writes = Mutex(Duration.zero)

    init(_ base: any Database) { self.base = base }

    func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
      try await base.read(body)
    }

    func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws -> Value {
      try await base.write(body)
    }

    func backlog(ofWrites: Bool) -> Duration { ofWrites ? writes.withLock { $0 } : .zero }
    func signals(on topic: String) -> AsyncStream<Void> { base.signals(on: topic) }
    func close() async {}
  }

  @Test func newChangesAreRefusedButReadsAndBegunWorkflowsGoOn() async throws {
    let bench = try await TestBench(migrations: [Notebook.migrations])
    let database = Behind(bench.database)
    let bus = try Bus(
      database: database, clock: bench.clock, random: SeededRandom(seed: 1), cryptography: Sodium(), log: bench.log,
      longestWait: .seconds(1))
    _ = try bus.handle(EchoFolder.self) { request, _ in request }
    _ = try bus.handle(MailNote.self) { request, workflow in
      database.writes.withLock { $0 = .milliseconds(1001) }
      try await workflow.write { try $0.database.addNote(request.text) }
      return Note(id: "1", text: request.text, folder: nil)
    }
    let admin = Envelope(caller: .testAdmin)

    database.writes.withLock { $0 = .seconds(1) }
    _ = try await bus.send(MailNote(text: "begun"), admin)
    let refusal = await #expect(throws: Problem.self) { try await bus.send(MailNote(text: "late"), admin) }
    #expect(refusal?.code == .unavailable)
    #expect(try await bench.database.notes == ["begun"])
    #expect(try await bus.send(EchoFolder(folder: "read"), admin).folder == "read")
  }
}
