import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

@testable import MicrohttpdDriver

@Suite(.timeLimit(.minutes(3))) struct LargeBodyTests {
  struct Responder: HTTPResponder {
    let pause = Pause()
    let targets = Recording<String>()

    func bodyLimit(for head: HTTPRequestHead) -> Int { Limits.bodyBytes }
    func client(of head: HTTPRequestHead) -> String? { head.target == "/other" ? "ada" : "eve" }
    func isFromAdmin(_ head: HTTPRequestHead) -> Bool { head.target == "/admin" }

    func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
      targets.append(head.target)
      if head.target == "/first" { try? await pause.wait() }
      return HTTPResponse(status: 200, json: [:])
    }
  }

  @Test func aClientsLargeBodyWaitsForItsLastAndNothingElseDoes() async throws {
    let (responder, socket) = try (Responder(), ListeningSocket(host: "127.0.0.1", port: 0))
    let server = try MicrohttpdServer(socket: socket, responder: responder)
    func post(_ target: String, bytes: Int = 9000) async throws -> LoopbackClient {
      let client = try LoopbackClient(port: socket.port)
      try await client.send("POST \(target)", "Content-Length: \(bytes)", body: String(repeating: "x", count: bytes))
      return client
    }
    let first = try await post("/first")
    try await responder.pause.reached.wait()
    let second = try await post("/second")
    while server.load.bodyBytes.used < 18_000 { try await Task.sleep(for: .milliseconds(5)) }

    for (target, bytes) in [("/other", 9000), ("/admin", 9000), ("/small", 8192)] {
      _ = try await post(target, bytes: bytes).reply()
    }
    #expect(responder.targets.values == ["/first", "/other", "/admin", "/small"])

    responder.pause.released.open()
    for client in [first, second] { #expect(try await client.reply().head.hasPrefix("HTTP/1.1 200")) }
    #expect(await server.shutDown(within: .seconds(60)))
  }
}
