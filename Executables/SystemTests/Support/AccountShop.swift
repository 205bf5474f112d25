import AuthInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import HTTPGateway
import Models
import NotificationsMocks
import ShopClient
import ShopComposition
import SodiumDriver
import SystemDriver
import Testing

/// The real composition with a mail server, reached through its HTTP gateway without a socket.
struct AccountShop {
  static let password = "correct horse battery"

  let system: ShopSystem
  let database: TemporaryDatabase
  let clock = ManualClock()
  let log = RecordingLog()
  let mailServer = StubMailServer()
  let receivers = StubReceivers()
  let admin: Visitor

  init(sendsMail: Bool = true, http: (any HTTPClient)? = nil, testPayments: Bool = true) async throws {
    database = try await TemporaryDatabase()
    var drivers = try Drivers(
      database: database, clock: clock, random: SeededRandom(seed: 11), cryptography: Sodium(),
      passwords: Argon2id(memoryKiB: 8), log: log, http: http ?? receivers, mail: sendsMail ? mailServer : nil)
    drivers.printer = RsvgPrinter()
    system = try ShopSystem(drivers: drivers, settings: ShopSettings(testPayments: testPayments))
    admin = Visitor(http: system.http, credential: try await system.open().newAdminKey)
    mailServer.answer.arrange { _ in }
    receivers.answer.arrange { _ in 200 }
  }

  var guest: Visitor { visitor(nil) }

  func visitor(_ credential: String?) -> Visitor { Visitor(http: system.http, credential: credential) }

  func register(_ email: String = "ada@example.com") async throws -> Visitor {
    visitor(try await guest.send(Register(email: email, password: Self.password)).token)
  }

  func signIn(_ email: String = "ada@example.com", bringing cart: CartID? = nil) async throws -> Visitor {
    visitor(try await guest.send(SignIn(email: email, password: Self.password, cartId: cart)).token)
  }

  func wait(seconds: Int = 0) async throws {
    clock.advance(seconds: seconds)
    if let error = try await system.jobs.runDueJobs().first { throw error }
  }

  /// The token of each link that the mail server has been handed.
  var mailedTokens: [String] {
    mailServer.answer.calls.compactMap {
      String(decoding: $0.message, as: UTF8.self).replacingOccurrences(of: "=\r\n", with: "")
        .firstMatch(of: /shop(?:reset|verify)_[0-9a-f]{64}/).map { String($0.output) }
    }
  }

  func tables(holding texts: [String]) async throws -> [String] { try await database.tables(holding: texts) }
}

extension TemporaryDatabase {
  /// The tables that hold any of these texts, whatever the case.
  func tables(holding texts: [String]) async throws -> [String] {
    try await read { database in
      let listing: SQL =
        database.dialect == .sqlite
        ? "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'catalog_search%'"
        : "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()"
      let names: [String] = try database.rows(listing).map { try $0["name"] }
      return try names.sorted().filter { name in
        let content = "\(try database.rows("SELECT * FROM \(identifier: name)").map(\.values))".lowercased()
        return texts.contains { content.contains($0.lowercased()) }
      }
    }
  }
}

/// One device: a credential, if any, and a network address.
struct Visitor: ShopAccess, ClientTransport {
  private struct Writer: HTTPBodyWriter {
    let chunks: AsyncThrowingStream<[UInt8], any Error>.Continuation

    func write(_ bytes: [UInt8]) { chunks.yield(bytes) }
  }

  let http: any HTTPResponder
  var credential: String?
  /// Without one there are no rate limits.
  var address: String?
  var idempotencyKey: String?

  var client: ShopClient { ShopClient(transport: self) }

  func at(_ address: String) -> Visitor { Visitor(http: http, credential: credential, address: address) }
  func keyed(_ key: String) -> Visitor { Visitor(http: http, credential: credential, idempotencyKey: key) }

  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply { try await client.send(request) }

  func send(_ request: ClientRequest) async -> ClientResponse {
    var head = HTTPRequestHead(
      method: request.method.rawValue, target: request.target, headers: request.headers, peer: address)
    head.headers["authorization"] = credential.map { "Bearer \($0)" }
    head.headers["idempotency-key"] = idempotencyKey
    let response = await http.respond(to: head, body: request.body ?? [])
    let headers = Dictionary(uniqueKeysWithValues: response.headers.map { ($0.key.lowercased(), $0.value) })
    switch response.body {
    case .bytes(let bytes): return ClientResponse(status: response.status, headers: headers, body: bytes)
    case .stream(let write):
      let (stream, chunks) = AsyncThrowingStream<[UInt8], any Error>.makeStream()
      let task = Task {
        defer { chunks.finish() }
        try await write(Writer(chunks: chunks))
      }
      chunks.onTermination = { _ in task.cancel() }
      return ClientResponse(status: response.status, headers: headers, stream: stream)
    }
  }
}
