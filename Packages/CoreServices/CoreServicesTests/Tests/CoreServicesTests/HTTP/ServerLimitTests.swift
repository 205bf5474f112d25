import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

@testable import MicrohttpdDriver

@Suite(.timeLimit(.minutes(3))) struct ServerLimitTests {
  struct Responder: HTTPResponder {
    let pause = Pause()
    let targets = Recording<String>()

    func bodyLimit(for head: HTTPRequestHead) -> Int { head.target == "/upload" ? 2 << 20 : Limits.bodyBytes }

    func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
      targets.append(head.target)
      switch head.target {
      case "/slow": try? await pause.wait()
      case "/huge": return HTTPResponse(status: 200, body: .bytes(huge))
      case "/flood": return HTTPResponse(status: 200, body: .stream { [huge] in try await $0.write(huge) })
      case "/whole", "/broken", "/paused":
        return HTTPResponse(
          status: 200,
          body: .stream { writer in
            try await writer.write(Array("half".utf8))
            if head.target == "/paused" { try await pause.wait() }
            if head.target == "/broken" { throw Mishap() }
          })
      default: break
      }
      return HTTPResponse(status: 200, json: ["length": .integer(body.count)])
    }

    /// More than the sockets' buffers hold.
    private var huge: [UInt8] { [UInt8](repeating: 0, count: 32 << 20) }
  }

  let responder = Responder()
  let load = ServerLoad(requests: 1, bodyBytes: 200_000, uploadBytes: 2 << 20, neverRefused: ["/healthz"])
  let port: Int
  let server: MicrohttpdServer
  let client: LoopbackClient

  init() async throws {
    let socket = try ListeningSocket(host: "127.0.0.1", port: 0)
    port = socket.port
    server = try MicrohttpdServer(socket: socket, responder: responder, load: load)
    server.ticker.cancel()
    await server.ticker.value
    client = try LoopbackClient(port: port)
  }

  @Test(arguments: [
    "GET /a-line-that-never-en", "GET / HTTP/1.1\r\nHost: local",
    "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\n",
  ])
  func aClientThatTricklesIsHungUpOn(start: String) async throws {
    try await client.send(text: start)
    try await until { load.connections.used == 1 }
    for _ in 0..<1000 where slowClients == 0 {
      try await client.send(text: "x")
      server.clients.advance(seconds: 1)
    }
    #expect(slowClients == 1)
    try await until { load.connections.used == 0 }
    #expect(responder.targets.values == [])
    await stop()
  }

  @Test func aBodyEarnsTimeAsItArrivesAndItsMemoryIsGivenBack() async throws {
    try await client.send("POST /", "Transfer-Encoding: chunked", body: "2ffff\r\n" + text(10 * 16384))
    try await until { load.bodyBytes.used == 10 * 16384 }
    server.clients.advance(seconds: 30)
    #expect(slowClients == 0)
    server.clients.advance(seconds: 1)
    #expect(slowClients == 1)
    try await until { load.bodyBytes.used == 0 }
    await stop()
  }

  @Test func aClientThatDoesNotReadItsReplyIsHungUpOn() async throws {
    try await client.send("GET /huge")
    _ = try await client.read(through: "\r\n\r\n")
    server.clients.advance(seconds: 20 + 2048)
    #expect(slowClients == 0)
    server.clients.advance(seconds: 1)
    try await until { load.connections.used == 0 }
    #expect(slowClients == 1)
    await stop()
  }

  @Test(arguments: [("/slow", "}"), ("/paused", "0\r\n\r\n")])
  func theDaemonsOwnTimeIsNotHeldAgainstAClient(target: String, ending: String) async throws {
    try await client.send("GET \(target)")
    try await responder.pause.reached.wait()
    server.clients.advance(seconds: 100_000)
    responder.pause.released.open()
    _ = try await client.read(through: ending)
    #expect(slowClients == 0)
    await stop()
  }

  @Test func aRequestBeyondTheLimitIsRefusedAtOnceAndItsConnectionGoesOn() async throws {
    try await client.send("GET /slow")
    try await responder.pause.reached.wait()
    let other = try LoopbackClient(port: port)
    try await other.send("POST /refused", "Content-Length: 2", body: "{}")
    try await expectOverload(on: other)
    try await other.send("POST /refused", "Transfer-Encoding: chunked", body: "2\r\n{}\r\n0\r\n\r\n")
    try await expectOverload(on: other)
    try await other.send("GET /healthz")
    #expect(try await other.reply().json["length"] == 0)

    responder.pause.released.open()
    _ = try await client.reply()
    try await other.send("GET /later")
    #expect(try await other.reply().json["length"] == 0)
    #expect(responder.targets.values == ["/slow", "/healthz", "/later"])
    let metrics = load.metrics().flatMap { metric in metric.samples.map { "\(metric.name) \($0.labels) \($0.value)" } }
    #expect(metrics.contains("shopd_http_requests_refused_total [:] 2.0"))
    #expect(metrics.contains("shopd_http_requests_in_flight [:] 0.0"))
    #expect(metrics.contains(#"shopd_http_responses_total ["status": "503"] 2.0"#))
    await stop()
  }

  @Test func bodiesShareAnAllowanceThatSmallOnesAndUploadsDoNotNeed() async throws {
    try await client.send("POST /", "Content-Length: 200000", body: text(199_999))
    try await until { load.bodyBytes.used == 200_000 }
    let other = try LoopbackClient(port: port)
    try await other.send("POST /", "Content-Length: 200000", body: text(200_000))
    try await expectOverload(on: other)
    for (target, length) in [("/", 8192), ("/upload", 2 << 20)] {
      try await other.send("POST \(target)", "Content-Length: \(length)", body: text(length))
      #expect(try await other.reply().json["length"]?.integer == length)
    }
    try await client.send(text: "x")
    #expect(try await client.reply().json["length"] == 200_000)
    #expect(load.bodyBytes.used == 0 && load.uploadBytes.used == 0)
    await stop()
  }

  @Test func aStalledBodyGivesWayToASmallerOne() async throws {
    try await client.send("POST /", "Content-Length: 200000", body: text(199_999))
    try await until { load.bodyBytes.used == 200_000 }
    let other = try LoopbackClient(port: port)
    try await other.send("POST /", "Content-Length: 12000", body: text(12000))
    #expect(try await other.reply().json["length"] == 12000)
    try await client.send(text: "x")
    try await expectOverload(on: client)
    await stop()
  }

  @Test func largeCookiesAreServedAndAHeadHasNoChunk() async throws {
    try await client.send("HEAD /whole", "Cookie: a=\(text(12 << 10))")
    #expect(try await client.read(through: "\r\n\r\n").hasPrefix("HTTP/1.1 200"))
    try await client.send("GET /")
    #expect(try await client.reply().head.hasPrefix("HTTP/1.1 200"))
    await stop()
  }

  @Test(arguments: [0, 1, 1500]) func aQueryOfManyFieldsReachesTheResponder(fields: Int) async throws {
    let target = "/?" + (0..<fields).map { "\($0).a.a.a.a.a.a.a" }.joined(separator: "&")
    try await client.send("GET \(target)")
    #expect(try await client.reply().head.hasPrefix("HTTP/1.1 200"))
    #expect(responder.targets.values == [target])
    await stop()
  }

  @Test func aHeaderOfCombiningMarksIsRefusedUnread() async throws {
    try await client.send("GET /", "Idempotency-Key: a\(String(repeating: "\u{301}", count: 5000))")
    #expect(try await client.reply().json["code"] == "malformed")
    #expect(responder.targets.values == [])
    await stop()
  }

  @Test(arguments: [("/whole", true), ("/broken", false)])
  func onlyAStreamThatIsWholeHasALastChunk(target: String, isWhole: Bool) async throws {
    try await client.send("GET \(target)", "Connection: Keep-Alive")
    _ = try await client.read(through: "half\r\n")
    #expect((try? await client.read(through: "0\r\n\r\n")) == (isWhole ? "0\r\n\r\n" : nil))
    await stop()
  }

  @Test(arguments: ["/flood", "/paused"])
  func aStalledStreamDoesNotHoldUpShutdown(target: String) async throws {
    try await client.send("GET \(target)")
    _ = try await client.read(through: "\r\n\r\n")
    // Shorter than the time after which an idle connection is closed anyway.
    async let drained = server.shutDown(within: .seconds(50))
    try await until {
      server.clients.advance(seconds: 1)
      return load.connections.used == 0
    }
    #expect(await drained)
    responder.pause.released.open()
  }

  private var slowClients: Int { load.timeouts.load(ordering: .relaxed) }

  private func text(_ length: Int) -> String { String(repeating: "x", count: length) }

  private func expectOverload(on client: LoopbackClient) async throws {
    let (head, json) = try await client.reply()
    #expect(head.hasPrefix("HTTP/1.1 503") && head.contains("Retry-After: 1") && json["code"] == "unavailable")
  }

  /// Waits for the server's thread. The suite's time limit turns a hang into a failure.
  private func until(_ condition: () -> Bool) async throws {
    while !condition() { try await Task.sleep(for: .milliseconds(5)) }
  }

  private func stop() async { #expect(await server.shutDown(within: .seconds(60))) }
}
