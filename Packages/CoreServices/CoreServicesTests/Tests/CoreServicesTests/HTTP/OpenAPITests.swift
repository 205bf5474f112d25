import Models
import Testing

// Both kinds of line are PoemLine in a schema.
enum Poem {
  struct Line: Codable { var text: String }
}
struct PoemLine: Codable { var number: Int }
struct BothLines: Codable {
  var nested: Poem.Line
  var flat: PoemLine
}

private struct GetOtherLine: Query {
  static let declaration = Declaration<BothLines>("lines", "", access: .anyone, route: Route(.get, "/v1/lines"))
}

@Suite struct OpenAPITests {
  let document: JSON

  init() async throws { document = try await Notebook().gateway().send("GET /openapi.json").json }

  @Test func everyRoutedMessageIsAnOperationThatStatesItsSecurity() throws {
    #expect(document["openapi"] == "3.1.0" && document["info"]?["version"] == "1.2.3")
    let names = Notebook.contract.requests.map { $0.name }
    #expect(values(of: "operationId", in: document).compactMap(\.string).sorted() == names.sorted())
    for request in Notebook.contract.requests {
      let operation = try operation(request)
      #expect(operation["operationId"]?.string == request.name)
      let expected =
        request.access == .anyone ? #"[{},{"customerToken":[]},{"adminKey":[]}]"# : #"[{"adminKey":["catalog:write"]}]"#
      #expect(operation["security"]?.description == expected)
    }
    #expect(document["components"]?["securitySchemes"]?["adminKey"]?["scheme"] == "bearer")
  }

  @Test func everyReferenceResolves() {
    let references = Set(values(of: "$ref", in: document).compactMap(\.string))
    #expect(references.isSuperset(of: ["#/components/schemas/Note", "#/components/schemas/ProblemFieldError"]))
    for reference in references {
      let target = reference.split(separator: "/").dropFirst().reduce(Optional(document)) { $0?[String($1)] }
      #expect(target?["type"] == "object", "\(reference)")
    }
  }

  @Test func eachFieldIsListedWhereItTravels() throws {
    func places(_ request: any Request.Type) throws -> [String]? {
      try operation(request)["parameters"]?.elements?.map { "\($0["in"]?.string ?? "") \($0["name"]?.string ?? "")" }
    }
    #expect(try places(EchoFolder.self) == ["path folder", "query query", "query limit"])
    #expect(try places(FileNote.self) == ["path folder", "header Idempotency-Key"])
    #expect(try places(ImportNote.self) == ["query folder", "header Idempotency-Key"])
    #expect(try operation(EchoFolder.self)["requestBody"] == nil)
    #expect(try operation(WatchNotes.self)["responses"]?["200"]?["content"]?["text/event-stream"] != nil)
  }

  @Test func requestsAreClosedAndBoundedAndRepliesAreOpen() throws {
    let reference = try operation(FileNote.self)["requestBody"]?["content"]?["application/json"]?["schema"]?["$ref"]
    #expect(reference == "#/components/schemas/NoteFileBody")
    let body = try #require(document["components"]?["schemas"]?["NoteFileBody"])
    #expect(body["required"]?.description == #"["text"]"#)
    #expect(body["additionalProperties"]?.bool == false)
    #expect(body["properties"]?["text"]?["maxLength"]?.integer == 20)
    let reply = try #require(document["components"]?["schemas"]?["Note"])
    #expect(reply["additionalProperties"] == nil)
    #expect(reply["properties"]?["folder"]?.description == #"{"anyOf":[{"type":"string"},{"type":"null"}]}"#)
  }

  @Test func twoRepliesWithOneNameKeepTheirOwnShapes() async throws {
    let document = try await Notebook().gateway(adding: GetOtherLine.self).send("GET /openapi.json").json
    let properties = document["components"]?["schemas"]?["BothLines"]?["properties"]
    let shapes = ["nested", "flat"].map { name in
      let component = properties?[name]?["$ref"]?.string?.split(separator: "/").last
      return component.flatMap { document["components"]?["schemas"]?[String($0)]?["required"]?.description }
    }
    #expect(shapes == [#"["text"]"#, #"["number"]"#])
  }

  @Test func anIdempotencyKeyIsDescribedAsItIsTreated() throws {
    func shortest(_ request: any Request.Type) throws -> Int? {
      try operation(request)["parameters"]?.elements?.first { $0["name"] == "Idempotency-Key" }?["schema"]?[
        "minLength"]?
        .integer
    }
    let requests: [any Request.Type] = [AddNote.self, FileNote.self, ImportNote.self, SignIn.self]
    #expect(try requests.map(shortest) == [16, 1, 1, nil])
  }

  private func operation(_ request: any Request.Type) throws -> JSON {
    guard let route = request.route else { throw Mishap(cause: "\(request.name) has no route.") }
    return try #require(document["paths"]?[route.template]?[route.method.rawValue.lowercased()])
  }

  private func values(of key: String, in json: JSON) -> [JSON] {
    let children = json.elements ?? json.members?.map(\.value) ?? []
    return [json[key]].compactMap(\.self) + children.flatMap { values(of: key, in: $0) }
  }
}
