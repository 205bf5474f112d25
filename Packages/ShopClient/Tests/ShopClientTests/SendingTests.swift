import Models
import ShopClient
import Testing

struct SendingTests {
  private func wire(_ message: some Request) async throws -> ClientRequest {
    let transport = ScriptedTransport(.note)
    _ = try await ShopClient(transport: transport).send(message)
    return try #require(transport.requests.first)
  }

  @Test func aQueryTravelsInThePathAndTheQuery() async throws {
    let request = try await wire(FindNotes(book: "a/b c", query: "é&x=+", limit: 5))
    #expect(request.method == .get && request.body == nil)
    #expect(request.target == "/v1/books/a%2Fb%20c/notes?query=%C3%A9%26x%3D%2B&limit=5")
  }

  @Test func aDeleteHasNoBody() async throws {
    let request = try await wire(DeleteNote(id: "..", force: true))
    #expect(request.target == "/v1/notes/%2E%2E?force=true" && request.body == nil)
  }

  @Test func aPatchTellsClearedFromAbsent() async throws {
    let request = try await wire(EditNote(text: .set("x"), title: .clear))
    #expect(request.target == "/v1/notes/n1")
    #expect(request.body == Array(#"{"text":"x","title":null}"#.utf8))
  }

  @Test func anUploadIsTheWholeBody() async throws {
    let request = try await wire(UploadNotes(file: Upload(bytes: [0, 255]), dryRun: true))
    #expect(request.target == "/v1/uploads?dryRun=true" && request.body == [0, 255])
  }

  @Test func fieldsThatAreHeadersTravelAsHeaders() async throws {
    struct Signed: Command {
      static let declaration = Declaration<Note>(
        "note.signed", "", access: .anyone,
        route: Route(.post, "/v1/signed", headers: ["signature": "Signature"], headersField: "others"))
      var file = Upload(bytes: [1])
      var signature = "a"
      var others = ["Acme-Time": "b"]
    }
    let request = try await wire(Signed())
    #expect(
      request.target == "/v1/signed" && request.headers["signature"] == "a" && request.headers["acme-time"] == "b")
  }

  @Test func aFeaturesOwnCodeKeepsItsStatus() async throws {
    let client = ShopClient(transport: ScriptedTransport(try .problem(ProblemCode("note_gone", status: 410))))
    let problem = await #expect(throws: Problem.self) { try await client.send(EditNote()) }
    #expect(problem?.code == "note_gone" && problem?.status == 410 && problem?.title == "Gone")
  }

  @Test func aNewerReplyIsTolerated() async throws {
    let client = ShopClient(transport: ScriptedTransport(.answer(200, #"{"text":"hi","code":"new","more":[1.5]}"#)))
    #expect(try await client.send(EditNote()) == Note(text: "hi", code: "new"))
  }

  @Test func aRefusalIsThrownAsItsProblem() async throws {
    let client = ShopClient(transport: ScriptedTransport(try .problem(.outOfStock)))
    await #expect(throws: Problem(.outOfStock, "No.")) { try await client.send(EditNote()) }
  }

  @Test(arguments: [(502, "<h1>Bad Gateway</h1>"), (200, "{}"), (404, "{}"), (301, "")])
  func anotherServersAnswerIsAClientError(status: Int, body: String) async {
    let client = ShopClient(transport: ScriptedTransport(.answer(status, body)))
    await #expect(throws: ClientError.self) { try await client.send(EditNote()) }
  }

  @Test func whatHasNoRouteIsNotSent() async {
    let client = ShopClient(transport: ScriptedTransport())
    await #expect(throws: ClientError.self) { try await client.send(Sweep()) }
    await #expect(throws: ClientError.self) { try await client.send(WatchNote()) }
    await #expect(throws: Problem(.invalid, field: "id", "must not be empty")) {
      try await client.send(EditNote(id: ""))
    }
  }

  @Test func theCredentialIsABearerToken() async throws {
    let transport = ScriptedTransport(.note)
    _ = try await ShopClient(transport: transport, interceptors: [BearerCredential("k3y")]).send(EditNote())
    #expect(transport.requests.first?.headers["authorization"] == "Bearer k3y")
    #expect(throws: ClientError.invalidCredential) { try BearerCredential("key\r\nx: y") }
  }

  @Test(arguments: [
    "", "shop.test:8080", "ftp://shop.test", "http://", "http://a:b@shop.test", "http://shop.test?x",
    "http://shop.test:99999",
  ])
  func aBadURLIsRefused(url: String) {
    #expect(throws: ClientError.invalidURL) { try ShopClient(url: url) }
  }
}
