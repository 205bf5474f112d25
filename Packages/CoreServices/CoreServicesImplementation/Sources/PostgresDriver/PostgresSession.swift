import CPostgres
import CoreServicesInterface
import DatabaseSupport
import Foundation

/// One libpq connection in pipeline mode: sends statements together and waits, for a bounded time, for their results.
final class PostgresSession {
  /// An error with the server's five-character code. A lost connection has none.
  struct Failure: Error {
    let state: String?
    let message: String
  }

  struct Result {
    var rows: [Row] = []
    var changedRows: Int = 0
  }

  /// What the server has yet to answer, in order.
  private enum Awaited {
    case result
    case preparation(StatementShape)
    case endOfBatch
  }

  /// The URL's own parameters win over these, since they come later.
  private static let defaults: KeyValuePairs<String, String> = [
    "connect_timeout": "5", "fallback_application_name": "shopd", "target_session_attrs": "read-write",
    "keepalives_idle": "10", "keepalives_interval": "5", "keepalives_count": "3",
  ]
  /// Longer than the statement timeout, so that a server that still runs is the one to give up.
  static let usualPatience: Int32 = 15
  private static let preparedLimit: Int = 512
  private static let integerType: Oid = 20
  private static let textType: Oid = 25

  private let handle: OpaquePointer?
  private var preparedNames: [StatementShape: String] = [:]
  private var preparedCount: Int = 0
  private var awaited: [Awaited] = []

  /// How long the server may be silent before it is given up; `nil` is for ever.
  var patienceSeconds: Int32? = PostgresSession.usualPatience

  init(_ url: PostgresURL) throws(Failure) {
    let parameters = Array(Self.defaults) + [(key: "dbname", value: url.text), (key: "client_encoding", value: "UTF8")]
    handle = withCStrings(parameters.map(\.key) + [nil]) { keys in
      withCStrings(parameters.map(\.value) + [nil]) { values in PQconnectdbParams(keys, values, 1) }
    }
    guard PQstatus(handle) == CONNECTION_OK, PQenterPipelineMode(handle) == 1 else { throw lostConnection }
    PQsetNoticeProcessor(handle, { _, _ in }, nil)
  }

  deinit { PQfinish(handle) }

  /// Runs statements in one round trip, and returns their results. None runs after one that fails.
  @discardableResult
  func run(_ statements: [SQL]) throws(Failure) -> [Result] {
    try send(statements)
    return try receive().suffix(statements.count)
  }

  /// Sends statements without waiting. If one fails, the next ``run(_:)`` throws.
  func send(_ statements: [SQL]) throws(Failure) {
    for statement in statements {
      var parameters: [SQLValue] = []
      PostgresSpelling.forEachParameter(of: statement) { parameters.append($0) }
      let name = try preparedName(of: statement, taking: parameters)
      let values: [String?] = parameters.map { Int(sqlValue: $0).map(String.init) ?? String(sqlValue: $0) }
      try expect(
        .result, withCStrings(values) { PQsendQueryPrepared(handle, name, Int32(values.count), $0, nil, nil, 0) })
    }
    try expect(.endOfBatch, PQpipelineSync(handle))
  }

  /// A transaction that has failed refuses to prepare or forget statements, so this does neither.
  func rollBack() throws(Failure) {
    try sendUnprepared("ROLLBACK")
    try run([])
  }

  /// The payloads of the notifications that have come, after waiting up to this long for one.
  func notifications(waitingMilliseconds milliseconds: Int32) throws(Failure) -> [String] {
    _ = try readInput(waitingMilliseconds: milliseconds)
    var payloads: [String] = []
    while let notification = PQnotifies(handle) {
      payloads.append(String(cString: notification.pointee.extra))
      PQfreemem(notification)
    }
    return payloads
  }

  /// A statement is prepared the first time that it is seen with these types.
  private func preparedName(of statement: SQL, taking parameters: [SQLValue]) throws(Failure) -> String {
    let shape = StatementShape(of: statement, typed: true)
    if let name = preparedNames[shape] { return name }
    if preparedNames.count >= Self.preparedLimit {
      try sendUnprepared("DEALLOCATE ALL")
      preparedNames = [:]
    }
    let types: [Oid] = parameters.map { parameter in
      switch parameter {
      case .null: 0
      case .integer: Self.integerType
      case .text: Self.textType
      }
    }
    preparedCount += 1
    let (name, text) = ("s\(preparedCount)", PostgresSpelling.text(of: statement))
    try expect(.preparation(shape), PQsendPrepare(handle, name, text, Int32(types.count), types))
    preparedNames[shape] = name
    return name
  }

  private func sendUnprepared(_ text: String) throws(Failure) {
    try expect(.result, PQsendQueryParams(handle, text, 0, nil, nil, nil, nil, 0))
  }

  private func expect(_ answer: Awaited, _ sent: Int32) throws(Failure) {
    guard sent == 1 else { throw lostConnection }
    awaited.append(answer)
  }

  private func receive() throws(Failure) -> [Result] {
    var (results, firstFailure): ([Result], Failure?) = ([], nil)
    defer { awaited = [] }
    do throws(Failure) {
      for answer in awaited {
        guard let result = try nextResult() else { throw lostConnection }
        defer { PQclear(result) }
        if case .endOfBatch = answer {
          guard PQresultStatus(result) == PGRES_PIPELINE_SYNC else { throw failure(in: result) }
          continue
        }
        if [PGRES_COMMAND_OK, PGRES_TUPLES_OK].contains(PQresultStatus(result)) {
          if case .result = answer { results.append(read(result)) }
        } else {
          firstFailure = firstFailure ?? failure(in: result)
          if case .preparation(let shape) = answer { preparedNames[shape] = nil }
        }
        while let extra = try nextResult() {
          defer { PQclear(extra) }
          firstFailure = firstFailure ?? failure(in: extra)
        }
      }
    } catch { throw firstFailure ?? error }
    if let firstFailure { throw firstFailure }
    return results
  }

  private func nextResult() throws(Failure) -> OpaquePointer? {
    while PQisBusy(handle) == 1 {
      guard try readInput(waitingMilliseconds: patienceSeconds.map { $0 * 1000 } ?? -1) else {
        throw Failure(state: nil, message: "The server has stopped answering.")
      }
    }
    return PQgetResult(handle)
  }

  /// Returns false if nothing came in time.
  private func readInput(waitingMilliseconds milliseconds: Int32) throws(Failure) -> Bool {
    var socket = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
    guard socket.fd >= 0 else { throw lostConnection }
    if poll(&socket, 1, milliseconds) == 0 { return false }
    guard PQconsumeInput(handle) == 1 else { throw lostConnection }
    return true
  }

  private func failure(in result: OpaquePointer) -> Failure {
    func field(_ code: Unicode.Scalar) -> String? {
      PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
    }
    // Only the primary message: the detail quotes the row's values.
    return field("M").map { Failure(state: field("C"), message: $0) } ?? lostConnection
  }

  private func read(_ result: OpaquePointer) -> Result {
    let indices = 0..<(PQntuples(result) > 0 ? PQnfields(result) : 0)
    let columns = indices.map { String(cString: PQfname(result, $0)) }
    let isInteger = indices.map { [Self.integerType, 21, 23].contains(PQftype(result, $0)) }
    let rows = (0..<PQntuples(result)).map { row in
      let values: [SQLValue] = indices.map { column in
        guard PQgetisnull(result, row, column) == 0 else { return .null }
        let text = String(cString: PQgetvalue(result, row, column))
        return (isInteger[Int(column)] ? Int(text) : nil).map(SQLValue.integer) ?? .text(text)
      }
      return Row(columns: columns, values: values)
    }
    return Result(rows: rows, changedRows: Int(String(cString: PQcmdTuples(result))) ?? 0)
  }

  private var lostConnection: Failure {
    Failure(state: nil, message: String(String(cString: PQerrorMessage(handle)).prefix { !$0.isNewline }))
  }
}

private func withCStrings<Value>(_ strings: [String?], _ body: ([UnsafePointer<CChar>?]) -> Value) -> Value {
  let copies = strings.map { $0.flatMap { strdup($0) } }
  defer { for copy in copies { free(copy) } }
  return body(copies.map { UnsafePointer($0) })
}
