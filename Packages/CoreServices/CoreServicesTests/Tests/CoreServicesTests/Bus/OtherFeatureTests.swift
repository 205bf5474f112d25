import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import HTTPGateway
import Models
import Testing

private struct Post: Command {
  static let declaration = Declaration<Done>(
    "review.post", "", access: .anyone, route: Route(.post, "/v1/reviews"),
    rateLimit: RateLimit(name: "reviews", burst: 2, refillSeconds: 60, forgivesSuccess: false))
}

private struct Flag: Command {
  static let declaration = Declaration<Done>(
    "review.flag", "", access: .anyone, route: Route(.post, "/v1/flags"),
    rateLimit: RateLimit(name: "reviews", burst: 2, refillSeconds: 60, forgivesSuccess: false))
}

private struct Hide: Command {
  static let declaration = Declaration<Done>(
    "review.hide", "", permission: Permission(.catalog, "reviews", title: "Reviews"),
    route: Route(.post, "/v1/admin/reviews"))
}

private struct Show: Query {
  static let declaration = Declaration<Done>(
    "review.show", "", permission: Permission(.catalog, "reviews", title: "Opinions"),
    route: Route(.get, "/v1/admin/reviews"))
}

struct OtherFeatureTests {
  let bench: TestBench
  let http: Gateway

  init() async throws {
    bench = try await TestBench()
    http = try Gateway(
      contracts: [Contract(feature: "Reviews", requests: [Post.self, Hide.self])], version: "0", bus: bench.bus,
      database: bench.database, random: SeededRandom(seed: 1), log: bench.log, authenticate: { _ in .guest })
  }

  @Test(arguments: [(410, 410, 1), (451, 451, 1), (429, 429, 2), (502, 502, 2), (200, 500, 2)])
  func itsOwnCodeKeepsItsStatusWhenRepeated(stated: Int, status: Int, runs: Int) async throws {
    let (code, calls) = (ProblemCode("reviews_closed", status: stated), Recording<Void>())
    _ = try bench.bus.handle(Post.self) { _, _ in
      calls.append(())
      throw Problem(code, field: "product", "takes no reviews")
    }
    let head = HTTPRequestHead(method: "POST", target: "/v1/reviews", headers: ["idempotency-key": "0123456789abcdef"])

    for _ in 1...2 {
      let response = await http.respond(to: head, body: [])
      guard case .bytes(let body) = response.body else { throw CancellationError() }
      let problem = try JSON(parsing: body).decoded(as: Problem.self)
      #expect(response.status == status && problem.status == status && Set([problem.code, code]).count == 1)
      #expect((response.headers["Retry-After"] != nil) == (status == 429))
    }
    #expect(calls.values.count == runs)
  }

  @Test func twoLimitsOfOneNameAreCountedApart() async throws {
    _ = try bench.bus.handle(Post.self) { _, _ in Done() }
    _ = try bench.bus.handle(Flag.self) { _, _ in Done() }
    let envelope = Envelope(caller: .guest, client: "a")

    for _ in 1...2 { _ = try await (bench.bus.send(Post(), envelope), bench.bus.send(Flag(), envelope)) }
    let problem = await #expect(throws: Problem.self) { try await bench.bus.send(Post(), envelope) }
    #expect(problem?.retryAfter == 60)
  }

  @Test func noNumbersOverflowALimit() async throws {
    let limit = RateLimit(name: "all", burst: .max, refillSeconds: .max)
    _ = try bench.bus.handle(Hide.self) { _, transaction in
      for part in [.min] + Array(repeating: Int.max, count: 10) { transaction.adjust(part, of: 0, on: limit, for: "a") }
      return Done()
    }
    #expect(try await bench.send(Hide()) == Done())
  }

  @Test func openAPIOffersAPermissionBesideItsArea() async throws {
    let response = await http.respond(to: HTTPRequestHead(method: "GET", target: "/openapi.json"), body: [])
    guard case .bytes(let body) = response.body else { throw CancellationError() }
    let security = try JSON(parsing: body)["paths"]?["/v1/admin/reviews"]?["post"]?["security"]
    #expect(security == [["adminKey": ["catalog:write"]], ["adminKey": ["catalog.reviews:write"]]])
  }

  @Test func aPermissionHasOneTitle() {
    let error = #expect(throws: (any Error).self) {
      try bench.bus.verify([Contract(feature: "Reviews", requests: [Hide.self, Show.self])])
    }
    #expect(error.map { "\($0)" } == "the permission catalog.reviews is declared with two titles")
  }

  @Test(arguments: [("/a/b/c", false), ("/a/{y}/c", true), ("/{y}/b/c", true)])
  func aFallbackGivesWayOnlyToARouteThatSpellsItOut(template: String, clashes: Bool) {
    let fallback = Route(.post, "/a/{x}/c", isFallback: true)
    #expect(fallback.clashes(with: Route(.post, template)) == clashes)
    #expect(Route(.post, template).clashes(with: fallback) == clashes)
  }
}
