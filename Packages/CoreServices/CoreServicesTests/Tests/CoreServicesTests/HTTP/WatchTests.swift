import CoreServicesInterface
import CoreServicesMocks
import HTTPGateway
import Models
import Testing

@Suite(.timeLimit(.minutes(2))) struct WatchTests {
  /// A client that takes its first event only when the test says so.
  struct SlowClient: HTTPBodyWriter {
    let pause = Pause()
    let events = AsyncStream<String>.makeStream()

    func write(_ bytes: [UInt8]) async throws {
      try await pause.wait()
      if bytes.first != UInt8(ascii: ":") { events.continuation.yield(String(decoding: bytes, as: UTF8.self)) }
    }

    func next() async -> String? { await events.stream.first { _ in true } }
  }

  struct WatchGone: Watch {
    static let declaration = Declaration<Done>("gone", "", access: .anyone, route: Route(.get, "/v1/gone"))
    var topic: String { "notes" }
  }

  struct WatchTopic: Watch {
    static let declaration = Declaration<Done>("topic", "", access: .anyone, route: Route(.get, "/v1/topics/{topic}"))
    static let fields = [Field("topic", "Which.")]
    var topic: String
  }

  let book: Notebook
  let client = SlowClient()

  init() async throws { book = try await Notebook() }

  @Test func aSlowClientSkipsToTheLatestState() async throws {
    let watcher = try follow(await book.gateway().send("GET /v1/events"))
    try await client.pause.reached.wait()
    for text in ["a", "b", "c"] { try await book.bench.send(AddNote(text: text)) }
    client.pause.released.open()
    #expect(await client.next() == #"data: {"items":[],"nextCursor":null}"# + "\n\n")
    #expect(await client.next() == #"data: {"items":["a","b","c"],"nextCursor":null}"# + "\n\n")
    try await book.bench.send(AddNote(text: "d"))
    #expect(await client.next() == #"data: {"items":["a","b","c","d"],"nextCursor":null}"# + "\n\n")
    watcher.cancel()
    try await watcher.value
  }

  @Test func aRefusalEndsAStreamAndKeepsAnotherFromStarting() async throws {
    _ = try book.bus.handle(WatchGone.self) { _, transaction in
      guard try transaction.database.notes().isEmpty else { throw Problem(.notFound, nil) }
      return Done()
    }
    let gateway = try book.gateway(adding: WatchGone.self)
    client.pause.released.open()
    let watcher = try follow(await gateway.send("GET /v1/gone"))
    #expect(await client.next() == "data: {}\n\n")
    try await book.bench.send(AddNote(text: "a"))
    #expect(await client.next()?.hasPrefix("event: problem\ndata: {\"title\":\"Not Found\"") == true)
    try await watcher.value
    #expect(await gateway.send("GET /v1/gone").status == 404)
  }

  @Test func oneChangeIsReadOnceHoweverManyWatchAndHoweverTheyAsk() async throws {
    let (gateway, clients) = (try book.gateway(), (1...20).map { _ in SlowClient() })
    var watchers: [Task<Void, any Error>] = []
    for (index, client) in clients.enumerated() {
      client.pause.released.open()
      let (line, spaces) = (
        "GET /v1/events?" + String(repeating: "&", count: index), String(repeating: " ", count: index)
      )
      let response = await gateway.send(line, headers: ["authorization": "Bearer \(spaces)sesame"])
      guard case .stream(let produce) = response.body else { throw Mishap() }
      watchers.append(Task { try await produce(client) })
      _ = await client.next()
    }
    defer { for watcher in watchers { watcher.cancel() } }
    #expect(await gateway.send("GET /v1/events").json["code"] == "rate_limited")
    let reads = { book.bench.log.lines.count { $0.contains(WatchNotes.name) } }
    let before = reads()

    try await book.bench.send(AddNote(text: "a"))

    for client in clients { #expect(await client.next()?.contains(#"["a"]"#) == true) }
    // The heartbeat may add one.
    #expect((1...2).contains(reads() - before))
  }

  @Test(arguments: [(20, true), (100, false)])
  func atALimitTheClientsOwnOldestWatchGivesWayThoughItIsStuck(limit: Int, isOneTopic: Bool) async throws {
    _ = try book.bus.handle(WatchTopic.self) { _, _ in Done() }
    let gateway = try book.gateway(adding: WatchTopic.self)
    func watch(_ number: Int, from peer: String = "203.0.113.7") async -> HTTPResponse {
      let head = HTTPRequestHead(method: "GET", target: "/v1/topics/t\(isOneTopic ? 0 : number)", peer: peer)
      return await gateway.respond(to: head, body: [])
    }
    let neighbour = await watch(0, from: "203.0.113.8")
    let oldest = try follow(await watch(0))
    try await client.pause.reached.wait()
    var others: [HTTPResponse] = []
    for number in 1...(isOneTopic ? limit - 1 : limit) { others.append(await watch(number)) }

    #expect(others.allSatisfy { $0.status == 200 })
    await #expect(throws: CancellationError.self) { try await oldest.value }
    #expect(await watch(0, from: "203.0.113.9").status == (isOneTopic ? 429 : 200))
    client.pause.released.open()
    for response in [neighbour, others[0]] {
      let reader = SlowClient()
      reader.pause.released.open()
      guard case .stream(let produce) = response.body else { throw Mishap() }
      let watcher = Task { try await produce(reader) }
      #expect(await reader.next() == "data: {}\n\n")
      watcher.cancel()
      try await watcher.value
    }
  }

  private func follow(_ response: HTTPResponse) throws -> Task<Void, any Error> {
    #expect(response.headers["Content-Type"] == "text/event-stream")
    guard case .stream(let produce) = response.body else { throw Mishap(cause: "\(response.json)") }
    return Task { try await produce(client) }
  }
}
