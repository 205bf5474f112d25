import CoreServicesMocks
import Foundation
import Models
import ShopClient
import Testing

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// The real `shopd serve`, on a free port.
struct Daemon: ShopAccess {
  static let adminKey = "a-key-for-the-system-tests"

  let program: Program
  let url: String
  /// It does not retry, so that tests see every failure.
  let client: ShopClient
  private let database: TemporaryDatabase?

  init(_ options: [String] = []) async throws {
    try await self.init(on: TemporaryDatabase(), options)
  }

  init(on database: TemporaryDatabase, _ options: [String] = [], environment: [String: String] = [:]) async throws {
    try await self.init(at: database.location, options, environment: environment, keeping: database)
  }

  init(
    at location: String, _ options: [String] = [], environment: [String: String] = [:],
    keeping database: TemporaryDatabase? = nil
  ) async throws {
    let program = try Program(
      "shopd", ["serve", "--listen", "127.0.0.1:0", "--database", location, "--test-payments"] + options,
      environment: ["SHOP_ADMIN_KEY": Self.adminKey, "SHOP_RATE_LIMIT": "off", "SHOP_MAX_WAIT": "60000"].merging(
        environment
      ) { $1 })
    try await eventually("shopd listens") { !program.isRunning || program.output.contains(/listening on .*\n/) }
    url = String(try #require(program.output.firstMatch(of: /listening on (\S+)/), "\(program.errors)").1)
    client = ShopClient(
      transport: try URLSessionTransport(url: url), interceptors: [try BearerCredential(Self.adminKey)])
    self.program = program
    self.database = database
  }

  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply { try await client.send(request) }

  func stop(_ signal: Int32 = SIGTERM) async throws -> Int32 {
    program.signal(signal)
    return try await program.exitStatus()
  }

  /// Runs `shop` against this daemon, to its end.
  func shop(_ arguments: [String] = [], input: String = "") async throws -> (
    status: Int32, output: String, errors: String
  ) {
    let shop = try Program(
      "shop", arguments, environment: ["SHOP_URL": url, "SHOP_ADMIN_KEY": Self.adminKey], input: input)
    return (try await shop.exitStatus(), shop.output, shop.errors)
  }

  func text(at target: String, headers: [String: String]) async throws -> String {
    var request = URLRequest(url: try #require(URL(string: url + target)), timeoutInterval: 180)
    request.allHTTPHeaderFields = headers
    return String(decoding: try await URLSession.shared.data(for: request).0, as: UTF8.self)
  }

  /// Sends exactly these bytes, as a client that is not ours would.
  func http(_ method: String, _ target: String, body: String? = nil, headers: [String: String] = [:]) async throws -> (
    status: Int, json: JSON
  ) {
    var request = URLRequest(url: try #require(URL(string: url + target)), timeoutInterval: 180)
    (request.httpMethod, request.httpBody, request.allHTTPHeaderFields) = (method, body.map { Data($0.utf8) }, headers)
    let (data, response) = try await URLSession.shared.data(for: request)
    return (
      try #require(response as? HTTPURLResponse).statusCode, data.isEmpty ? .null : try JSON(parsing: Array(data))
    )
  }
}
