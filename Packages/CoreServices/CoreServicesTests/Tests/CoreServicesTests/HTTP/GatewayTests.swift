import CoreServicesInterface
import CoreServicesMocks
import HTTPGateway
import Models
import Testing

@Suite struct GatewayTests {
  let book: Notebook
  let gateway: Gateway
  let admin = ["authorization": "bearer sesame"]

  init() async throws {
    book = try await Notebook()
    gateway = try book.gateway()
  }

  @Test func aCommandRepliesWithItsStatusAndEveryKey() async throws {
    let response = await gateway.send("POST /v1/notes", #"{"text":"a"}"#)
    #expect(response.status == 201)
    #expect(response.headers["Content-Type"] == "application/json")
    #expect(response.json["text"] == "a" && response.json["folder"] == .null)
    #expect(try await book.notes == ["a"])
  }

  @Test(arguments: [
    ("GET /v1/folders/a%2Fb+c%3F", #"{"folder":"a/b+c?","query":null,"limit":null}"#),
    ("GET /v1/folders/7?limit=7&query=7", #"{"folder":"7","query":"7","limit":7}"#),
    ("HEAD /v1/folders/%C3%A9?query=a+b%26c=d&", #"{"folder":"é","query":"a b&c=d","limit":null}"#),
  ])
  func fieldsAreDecodedAfterTheTargetIsSplit(line: String, seen: String) async {
    #expect(await gateway.send(line).json.description == seen)
  }

  @Test(
    arguments: [
      ("GET /v1/nothing", "", 404, "no such route"), ("GET /v1/folders/", "", 404, "no such route"),
      ("GET /v1/folders/a/b", "", 404, "no such route"), ("GET /v1%2Ffolders/a", "", 404, "no such route"),
      ("POST /v1/notes%00", #"{"text":"a"}"#, 404, "no such route"), ("OPTIONS *", "", 404, "no such route"),
      ("GET /v1/folders/a%00b", "", 422, "U+0000"), ("GET /v1/folders/%FF", "", 400, "percent escape"),
      ("GET /v1/folders/a?query=%", "", 400, "percent escape"),
      ("GET /v1/folders/a?limit=99999999999999999999", "", 422, "limit must be a whole number"),
      ("GET /v1/folders/a?limt=1", "", 422, "did you mean limit?"),
      ("GET /v1/folders/a?limit=1&limit=2", "", 422, "limit is given twice"),
      ("PUT /v1/folders/a", #"{"folder":"b","text":"a"}"#, 422, "folder is given twice"),
      ("POST /v1/notes?text=a", "", 422, "text is in the query"), ("POST /v1/notes", "", 422, "text is required"),
      ("POST /v1/notes", #"{"text":"a","qty":1}"#, 422, "qty is not a known field"),
      ("POST /v1/notes", #"{"text":"#, 400, "at byte 8"), ("POST /v1/notes", "[]", 400, "must be a JSON object"),
    ] as [(String, String, Int, String)])
  func aBadRequestNamesItsCauseAndChangesNothing(line: String, body: String, status: Int, cause: String) async throws {
    let response = await gateway.send(line, body)
    #expect(response.status == status)
    #expect(response.json["detail"]?.string?.contains(cause) == true, "\(response.json)")
    #expect(try await book.notes == [])
  }

  @Test func aWrongMethodIsToldTheRightOnes() async {
    let response = await gateway.send("DELETE /v1/folders/a")
    #expect(response.status == 405)
    #expect(response.headers["Allow"] == "PUT, GET")
  }

  @Test(arguments: [nil, "Bearer wrong", "Bearer", "Basic sesame", "sesame"])
  func anAdminRouteNeedsTheKeyBeforeAnythingIsRead(authorization: String?) async {
    let headers = authorization.map { ["authorization": $0] } ?? ["cookie": "key=sesame"]
    let response = await gateway.send("POST /v1/admin/imports?stray=1", headers: headers)
    #expect(response.status == 401)
    #expect(response.headers["WWW-Authenticate"] == "Bearer")
  }

  @Test func aWrongKeyIsNotTakenForAGuest() async {
    #expect(await gateway.send("GET /v1/folders/a", headers: ["authorization": "Bearer wrong"]).status == 401)
  }

  @Test func anUploadIsTheBodyAndOnlyAnAdminsMayBeLarge() async throws {
    let note = await gateway.send("POST /v1/admin/imports?folder=f", "{", headers: admin).json
    #expect(note["text"] == "7b" && note["folder"] == "f")
    #expect(try await gateway.bodyLimit(for: HTTPRequestHead("POST /v1/admin/imports", headers: admin)) == 256 << 20)
    #expect(try await gateway.bodyLimit(for: HTTPRequestHead("POST /v1/notes", headers: admin)) == 1 << 20)
    let problem = await #expect(throws: Problem.self) {
      try await gateway.bodyLimit(for: HTTPRequestHead("POST /v1/admin/imports"))
    }
    #expect(problem?.code == .unauthorized)
  }

  @Test func aProblemHasItsShapeAndOneLineInTheLog() async throws {
    let response = await gateway.send("POST /v1/notes", "{}")
    let id = try #require(response.headers["Request-Id"])
    #expect(response.headers["Content-Type"] == "application/problem+json")
    #expect(
      response.json.description
        == #"{"title":"Unprocessable Content","status":422,"code":"invalid","detail":"text is required.","#
        + #""errors":[{"field":"text","detail":"is required"}],"requestId":"\#(id)"}"#)
    #expect(book.bench.log.lines.count { $0.contains(id) } == 1)
  }

  @Test func anInternalErrorShowsOnlyItsRequestID() async throws {
    _ = book.failChanges(with: Mishap())
    let response = await gateway.send("POST /v1/notes", #"{"text":"a"}"#)
    let id = try #require(response.headers["Request-Id"])
    #expect(
      response.json == ["title": "Internal Server Error", "status": 500, "code": "internal", "requestId": .string(id)])
    #expect(book.bench.log.lines.count { $0.contains(id) } == 1)
  }

  @Test func everyReplyHasAnIDOfItsOwnTheServersRefusalsToo() async throws {
    let refusal = gateway.refusal(Problem(.unavailable, "Busy."), of: HTTPRequestHead("GET /"))
    #expect(refusal.status == 503 && refusal.headers["Retry-After"] == "1")
    var ids = [try #require(refusal.json["requestId"]?.string)]
    #expect(refusal.headers["Request-Id"] == ids[0])
    for _ in 1..<100 { ids.append(await gateway.send("GET /healthz").headers["Request-Id"] ?? "") }
    #expect(Set(ids).count == 100 && ids.allSatisfy { $0.count == 16 })
  }

  @Test func aFixedSegmentDoesNotHideAFieldInItsPlace() async throws {
    struct EmptyTrash: Command {
      static let declaration = Declaration<Done>(
        "trash", "", access: .anyone, route: Route(.delete, "/v1/folders/trash"))
    }
    let gateway = try book.gateway(adding: EmptyTrash.self)
    #expect(await gateway.send("GET /v1/folders/trash").json["folder"] == "trash")
    #expect(await gateway.send("POST /v1/folders/trash").headers["Allow"] == "DELETE, PUT, GET")
  }

  @Test func anIdempotencyKeyMayBeQuotedOrBare() async throws {
    let bare = await gateway.send("PUT /v1/folders/f", #"{"text":"a"}"#, headers: ["idempotency-key": "k"])
    let quoted = await gateway.send("PUT /v1/folders/f", #"{ "text": "a" }"#, headers: ["idempotency-key": #""k""#])
    #expect(bare.json == quoted.json)
    #expect(try await book.notes == ["a"])
  }

  @Test func readinessFollowsTheDatabaseAndHealthDoesNot() async {
    #expect(await gateway.send("GET /readyz").status == 200)
    await book.bench.database.close()
    let response = await gateway.send("GET /readyz")
    #expect(response.status == 503 && response.headers["Retry-After"] != nil)
    #expect(await gateway.send("GET /healthz").status == 200)
  }
}
