import BusDriver
import CoreServicesInterface
import Models
import Testing

@Suite struct VerifyTests {
  struct Namesake: Event { static let name = "note.add" }

  struct Clashing: Query {
    static let declaration = Declaration<Done>("bad", "", access: .anyone, route: Route(.get, "/v1/folders/all"))
  }

  struct OptionalInPath: Query {
    static let declaration = Declaration<Done>("bad", "", access: .anyone, route: Route(.get, "/v1/bad/{limit}"))
    static let fields = [Field.limit]
    var limit: Int?
  }

  struct Undescribed: Query {
    static let declaration = Declaration<Done>("bad", "", access: .anyone, route: Route(.get, "/v1/bad"))
    var colour: String
  }

  struct OpenAdminRoute: Query {
    static let declaration = Declaration<Done>("bad", "", access: .anyone, route: Route(.get, "/v1/admin/bad"))
  }

  struct StrayAdminRoute: Query {
    static let declaration = Declaration<Done>("bad", "", access: .admin(.orders), route: Route(.get, "/v1/bad"))
  }

  struct FloatingReply: Query {
    static let declaration = Declaration<Double>("bad", "", access: .anyone, route: Route(.get, "/v1/bad"))
  }

  let book: Notebook

  init() async throws { book = try await Notebook() }

  @Test func aNameIsDeclaredOnce() {
    #expect(refusal() == nil)
    #expect(refusal(requests: [AddNote.self]) == "note.add is declared twice")
    #expect(refusal(events: [Namesake.self]) == "note.add is declared twice")
  }

  @Test func aRouteThatNoContractHasIsWarnedOf() throws {
    try book.bench.bus.handle(Clashing.self) { _, _ in Done() }
    #expect(refusal() == nil)
    #expect(book.bench.log.lines.contains { $0.hasPrefix("wiring cause=bad has a handler, but is in no contract") })
  }

  @Test func everyRequestNeedsAHandler() {
    #expect(refusal(requests: [Remind.self]) == "note.remind has no handler")
  }

  @Test func routesMustNotClash() throws {
    #expect(try refusal(handling: Clashing.self) == "note.echo and bad have routes that clash")
  }

  @Test func aDeclarationMustFitItsType() throws {
    #expect(try refusal(handling: OptionalInPath.self) == "bad has limit in its path, but not as a required field")
    #expect(try refusal(handling: Undescribed.self) == "bad does not describe its field colour")
    // Replies are described only for OpenAPI, which keeps them out of the daemon's start.
    let unsupported = #expect(throws: (any Error).self) { try FloatingReply.replySchema }
    #expect(unsupported.map { "\($0)" } == "Double must be a plain struct or a Scalar.")
  }

  @Test func adminRoutesAndAdminAccessGoTogether() throws {
    let expected = "bad must be under /v1/admin if, and only if, it needs an admin key"
    #expect(try refusal(handling: OpenAdminRoute.self) == expected)
    #expect(try refusal(handling: StrayAdminRoute.self) == expected)
  }

  private func refusal<R: Query>(handling type: R.Type) throws -> String? {
    let subscription = try book.bus.handle(type) { _, _ in throw Mishap() }
    defer { subscription.cancel() }
    return refusal(requests: [type])
  }

  private func refusal(requests: [any Request.Type] = [], events: [any Event.Type] = []) -> String? {
    do {
      try book.bus.verify([Notebook.contract, Contract(feature: "Other", requests: requests, events: events)])
      return nil
    } catch {
      return "\(error)"
    }
  }
}
