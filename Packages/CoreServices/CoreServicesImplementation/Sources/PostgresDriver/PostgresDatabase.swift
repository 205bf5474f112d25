import CoreServicesInterface
import DatabaseSupport

/// A shop in PostgreSQL, which any number of daemons may share. Each has a bounded pool, with a thread for each connection.
public final class PostgresDatabase: Database {
  /// Work that has waited this long is refused, so that a server that hangs does not build a backlog.
  private static let longestWait: Duration = .seconds(20)

  private let queue: WorkQueue = WorkQueue()
  private let listener: PostgresListener
  private let trouble: StorageTrouble = StorageTrouble()

  /// Connects once, so that a wrong address or password shows at the start.
  public init(url: PostgresURL, poolSize: Int) throws {
    listener = PostgresListener(url: url)
    let caches = CacheShelf()
    let pool = (0..<max(1, poolSize)).map { [trouble] _ in
      PostgresConnection(url: url, trouble: trouble, caches: caches)
    }
    try pool[0].perform(readOnly: true, Self.checkServer)
    for connection in pool {
      queue.startWorker(named: "postgres") { batch in
        for work in batch { Self.perform(work, on: connection) }
      } onExit: {
        connection.close()
      }
    }
  }

  public func read<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    try await queue.submit(readOnly: true, body)
  }

  public func write<Value: Sendable>(_ body: @escaping @Sendable (any SQLConnection) throws -> Value) async throws
    -> Value
  {
    try await queue.submit(body)
  }

  public func requireWritable() async throws {
    // A read-only server refuses this, though it changes no row.
    _ = try await write { try $0.execute("DELETE FROM core_jobs WHERE false") }
    try trouble.requireNone()
  }

  /// Whether a daemon is serving this shop. Each listens on a connection that does nothing else.
  public func isBeingServed() async throws -> Bool {
    try await read {
      try $0.row(
        """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND query = 'LISTEN "' || \(sql: PostgresListener.channel) || '"'
        """) != nil
    }
  }

  public func backlog(ofWrites: Bool) -> Duration { queue.backlog }

  public func signals(on topic: String) -> AsyncStream<Void> { listener.signals(on: topic) }

  public func close() async {
    listener.stop()
    await queue.close()
  }

  private static func perform(_ work: any Work, on connection: PostgresConnection) {
    do {
      guard work.age < longestWait else { throw DatabaseError.unavailable("No connection came free in time.") }
      try connection.perform(readOnly: work.isReadOnly, work.run)
      work.finish(nil)
    } catch {
      work.finish(error)
    }
  }

  private static func checkServer(_ connection: any SQLConnection) throws {
    let encoding: String? = try connection.row("SELECT current_setting('server_encoding') AS name")?["name"]
    guard encoding == "UTF8" else {
      throw DatabaseError.failed("its encoding is \(encoding ?? "unknown"); create it with ENCODING UTF8")
    }
  }
}
