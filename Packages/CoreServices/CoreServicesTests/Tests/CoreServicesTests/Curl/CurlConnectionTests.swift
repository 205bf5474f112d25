import CoreServicesInterface
import Foundation
import Testing

@testable import CurlDriver
@testable import MicrohttpdDriver

@Suite(.timeLimit(.minutes(2))) final class CurlConnectionTests: Sendable {
  let client = CurlClient()
  let socket: ListeningSocket

  init() throws { socket = try ListeningSocket(host: "127.0.0.1", port: 0) }

  deinit { close(socket.descriptor) }

  func post(_ line: String, allowsPrivate: Bool = true) async throws -> OutgoingResponse {
    try await client.send(
      OutgoingRequest(
        method: .post, url: "http://127.0.0.1:\(socket.port)/", body: Array("\(line)\n".utf8), timeoutSeconds: 60,
        allowsPrivateAddresses: allowsPrivate))
  }

  /// Takes one connection for each list, and one request for each of its headers; `nil` hangs up with no answer.
  /// Returns the bodies that came on each connection.
  func serve(_ connections: [[String?]]) async throws -> [[String]] {
    try await onThread { [socket] in
      try connections.map { answers in
        let wire = try Wire(accepting: socket)
        return try answers.compactMap { headers in
          while try wire.line()?.isEmpty == false {}
          let body = try wire.line()
          if let headers { try wire.say("HTTP/1.1 200 OK\r\n\(headers)Content-Length: 0\r\n") }
          return body
        }
      }
    }
  }

  @Test func callsShareAConnectionButNotWithOneThatIsGuarded() async throws {
    async let bodies = serve([["X-First: yes\r\n", "", ""]])
    #expect(try await post("a").headers["x-first"] == "yes")
    await #expect(throws: DeliveryError(description: "The host has a private address, which is not allowed.")) {
      try await self.post("guarded", allowsPrivate: false)
    }
    for line in ["b", "c"] { #expect(try await post(line).headers["x-first"] == nil) }
    #expect(try await bodies == [["a", "b", "c"]])
  }

  @Test func aCallOnAConnectionThatHasDiedIsSentAgainWhole() async throws {
    async let bodies = serve([["", nil], [""]])
    for line in ["a", "b"] { #expect(try await post(line).status == 200) }
    #expect(try await bodies == [["a", "b"], ["b"]])
  }

  @Test func idleConnectionsAreBounded() throws {
    let pool = TransferPool()
    func countKept(of origins: [String]) throws -> Int {
      let keys = origins.map { TransferPool.Key(origin: $0, allowsPrivateAddresses: false) }
      let transfers = try keys.map { _ in try Transfer() }
      for (key, transfer) in zip(keys, transfers) { pool.keep(transfer, for: key) }
      return try keys.map(pool.take).count { taken in transfers.contains { $0 === taken } }
    }
    #expect(try countKept(of: Array(repeating: "one", count: 50)) == TransferPool.limitForEachKey)
    #expect(try countKept(of: (0..<50).map(String.init)) == TransferPool.limit)
  }

  @Test func headersAreBoundedAndThoseWithTooManyMarksAreIgnored() async throws {
    let marks = "X-Marks: a\(String(repeating: "\u{301}", count: 5000))\r\n"
    async let bodies = serve([["X-Tag: a\r\n\(marks)X-Tag: b\r\n", String(repeating: "X-Tag: a\r\n", count: 7000)]])
    #expect(try await post("a").headers == ["x-tag": "a, b", "content-length": "0"])
    await #expect(throws: DeliveryError(description: "The answer's headers are larger than 65536 bytes.")) {
      try await self.post("b")
    }
    #expect(try await bodies == [["a", "b"]])
  }
}
