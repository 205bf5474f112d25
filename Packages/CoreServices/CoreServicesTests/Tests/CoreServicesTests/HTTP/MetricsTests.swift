import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

@testable import HTTPGateway

@Suite struct MetricsTests {
  let book: Notebook
  let messages = MessageMetrics()
  let gateway: Gateway

  init() async throws {
    book = try await Notebook()
    gateway = try Gateway(
      contracts: [Notebook.contract], version: "1", bus: book.bus, database: book.bench.database,
      random: SeededRandom(seed: 2), log: book.bench.log, messages: messages,
      metrics: [JobMetrics(database: book.bench.database, clock: book.bench.clock)]
    ) { $0 == "sesame" ? .admin(keyID: "k", scopes: ["catalog:read"]) : .customer("cus_1", session: $0) }
  }

  @Test func onlyAnAdminReadsThem() async {
    #expect(await gateway.send("GET /metrics").status == 401)
    #expect(await gateway.send("GET /metrics", headers: ["authorization": "Bearer shopper"]).status == 403)
  }

  @Test func eachRequestCountsOnceUnderItsMessageAndOutcome() async throws {
    for body in [#"{"text":"a"}"#, #"{"text":"b"}"#, "{}", "{"] { _ = await gateway.send("POST /v1/notes", body) }
    _ = book.failChanges(with: Mishap())
    _ = await gateway.send("POST /v1/notes", #"{"text":"c"}"#)
    _ = await gateway.send("GET /v1/made-up")
    let lines = try await scrape()
    #expect(
      lines.filter { $0.hasPrefix("shopd_messages_total") }
        == [("ok", 2), ("internal", 1), ("invalid", 1), ("malformed", 1)].map {
          #"shopd_messages_total{message="note.add",outcome="\#($0)"} \#($1)"#
        })
    #expect(lines.contains(#"shopd_message_duration_seconds_count{message="note.add"} 5"#))
  }

  @Test func aBucketHoldsEverythingUpToItsBound() async throws {
    for milliseconds in [250, 500, 60_000] {
      messages.record(AddNote.self, failure: nil, took: .milliseconds(milliseconds))
    }
    let lines = try await scrape()
    for (bound, count) in [("0.1", 0), ("0.25", 1), ("0.5", 2), ("10.0", 2), ("+Inf", 3)] {
      #expect(lines.contains(#"shopd_message_duration_seconds_bucket{message="note.add",le="\#(bound)"} \#(count)"#))
    }
    #expect(lines.contains(#"shopd_message_duration_seconds_sum{message="note.add"} 60.75"#))
  }

  @Test func jobsAreWaitingOnceDueAndFailingOnceTheyHaveFailed() async throws {
    func jobs() async throws -> [String] { try await scrape().filter { $0.hasPrefix("shopd_jobs") } }
    _ = try book.bus.handle(Remind.self) { _, _ in throw Mishap() }
    try await book.bench.write { try $0.schedule(Remind(text: "a"), key: "a", at: $0.now.adding(seconds: 10)) }
    #expect(try await jobs() == ["shopd_jobs_waiting 0", "shopd_jobs_delay_seconds 0", "shopd_jobs_failing 0"])
    book.bench.clock.advance(seconds: 17)
    #expect(try await jobs() == ["shopd_jobs_waiting 1", "shopd_jobs_delay_seconds 7", "shopd_jobs_failing 0"])
    await #expect(throws: Mishap.self) { try await book.bench.runDueJobs() }
    #expect(try await jobs() == ["shopd_jobs_waiting 0", "shopd_jobs_delay_seconds 0", "shopd_jobs_failing 1"])
  }

  @Test func aScrapeOutlivesTheDatabase() async throws {
    #expect(try await scrape().contains("shopd_database_up 1"))
    await book.bench.database.close()
    #expect(try await scrape().contains("shopd_database_up 0"))
  }

  private func scrape() async throws -> [String] {
    let response = await gateway.send("GET /metrics", headers: ["authorization": "Bearer sesame"])
    guard response.status == 200, case .bytes(let bytes) = response.body else {
      throw Mishap(cause: "\(response.json)")
    }
    return String(decoding: bytes, as: UTF8.self).split(separator: "\n").map(String.init)
  }
}
