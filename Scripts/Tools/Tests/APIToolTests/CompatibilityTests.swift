import Models
import Testing

@testable import APITool

struct CompatibilityTests {
  /// Each of these is harmless the other way round.
  static let narrowings: [(old: String, new: String, expected: String)] = [
    (#""orders:read""#, #""orders:write""#, #"access is stricter: {"adminKey":["orders:read"]} is now refused"#),
    (#""query", "required": false"#, #""query", "required": true"#, "query parameter limit is now required"),
    (#""minimum": 1"#, #""minimum": 2"#, "query parameter limit had minimum 1, and now has 2"),
    (#""maximum": 9"#, #""maximum": 8"#, "query parameter limit had maximum 9, and now has 8"),
    (#"{"required": false"#, #"{"required": true"#, "a body is now required"),
    (#"["text"]"#, #"["text", "color"]"#, "body.color is now required"),
    (#""required": []"#, #""required": ["url"]"#, "body.links[].url is now required"),
    (#""minLength": 1"#, #""minLength": 2"#, "body.text had minLength 1, and now has 2"),
    (#""maxLength": 70"#, #""maxLength": 69"#, "body.links[].url had maxLength 70, and now has 69"),
    (#""maxLength": 8"#, #""maxLength": 7"#, "body.labels's keys had maxLength 8, and now has 7"),
    (#""maxLength": 20"#, #""maxLength": 19"#, "body.labels.* had maxLength 20, and now has 19"),
    (#""maxItems": 5"#, #""maxItems": 4"#, "body.links had maxItems 5, and now has 4"),
    (#""maxItems": 5"#, #""maxItems": 5, "minItems": 1"#, "body.links had minItems"),
    (#""maxItems": 5"#, #""maxItems": 5, "uniqueItems": true"#, "body.links had uniqueItems"),
    (#""required": []"#, #""required": [], "additionalProperties": false"#, "body.links[] has changed in whether"),
    (#"["red", "blue"]"#, #"["red"]"#, #"body.color no longer accepts "blue""#),
    (#""pattern": "^a""#, #""pattern": "^a", "enum": ["a"]"#, #"body.text is now one of ["a"]"#),
    (#""blue"]}, {"type": "null"}"#, #""blue"]}"#, "body.color was string or null, and is now string"),
    (#""url": {"type": "string", "maxLength": 70}"#, "", "body.links[].url is gone"),
    (#""size": {"type": "integer"},"#, "", "reply 200.size is gone"),
    (#"["size", "mood"]"#, #"["size"]"#, "reply 200.mood is no longer guaranteed"),
    (
      #"{"type": "integer"}"#, #"{"type": ["integer", "null"]}"#,
      "reply 200.size was integer, and is now integer or null"
    ),
    (#"["left", "right"]"#, #"["left", "right", "up"]"#, #"reply 200.side may now be "up""#),
    (#", "format": "date-time""#, "", "reply 200.at had format"),
    (#""Retry-After": {}"#, "", "reply 404 has lost the header Retry-After"),
  ]

  static let changes: [(old: String, new: String, expected: String)] = [
    ("note.put", "note.store", "the operation is gone"),
    ("/v1/notes", "/v1/memos", "the route PUT /v1/notes/{id} is now PUT /v1/memos/{id}"),
    (#"{"put""#, #"{"post""#, "the route PUT /v1/notes/{id} is now POST /v1/notes/{id}"),
    ("orders:read", "catalog:read", "access is stricter"),
    (#"{"adminKey": ["orders:read"]}"#, #"{"customerToken": []}"#, "access is stricter"),
    (#""in": "query""#, #""in": "header""#, "query parameter limit is gone"),
    (#""integer", "minimum""#, #""string", "minimum""#, "query parameter limit was integer, and is now string"),
    ("^a", "^b", #"body.text had pattern "^a", and now has "^b""#),
    (
      #"false, "content": {"application/json""#, #"false, "content": {"text/csv""#, "body is no longer application/json"
    ),
    (#"{"type": "integer"}"#, #"{"type": "string"}"#, "reply 200.size was integer, and is now string"),
    (#""404""#, #""410""#, "the status 404 is gone"),
    (#""404""#, #""202": {}, "404""#, "success may now be 202"),
  ]

  @Test(arguments: narrowings + changes)
  func aBreakIsNamed(old: String, new: String, expected: String) throws {
    let breaks = try Compatibility(old: Sample.document(), new: Sample.document(replacing: old, with: new)).breaks()
    #expect(breaks.count == 1, "\(breaks)")
    #expect(breaks.first?.hasPrefix("note.put: \(expected)") == true, "\(breaks)")
  }

  @Test(arguments: narrowings)
  func itsOppositeIsNone(old: String, new: String, _: String) throws {
    #expect(try Compatibility(old: Sample.document(replacing: old, with: new), new: Sample.document()).breaks() == [])
  }

  @Test(arguments: [
    ("Stores a note.", "Keeps a note."),
    ("Note", "Memo"),
    (#"["calm"]"#, #"["calm", "cross"]"#),
    (#"[{"adminKey": ["orders:read"]}]"#, "[{}]"),
    (#""maxItems": 5"#, #""maxItems": 5, "minItems": 0, "description": "Where else.""#),
    (#""404""#, #""409": {}, "404""#),
    (#""parameters": ["#, #""parameters": [{"name": "page", "in": "query"}, "#),
    (#"{"paths": {"#, #"{"paths": {"/v1/more": {"get": {"operationId": "note.more"}}, "#),
  ])
  func aHarmlessChange(old: String, new: String) throws {
    #expect(try Compatibility(old: Sample.document(), new: Sample.document(replacing: old, with: new)).breaks() == [])
  }

  @Test func aMessageForAnyoneComesToNeedAKey() throws {
    let open = try Sample.document(replacing: #"[{"adminKey""#, with: #"[{}, {"adminKey""#)
    #expect(
      try Compatibility(old: open, new: Sample.document()).breaks() == [
        "note.put: access is stricter: a caller with no credential is now refused"
      ])
  }

  @Test(arguments: [
    ("paths", "roads"), ("operationId", "name"), ("schemas/Note", "schemas/Lost"),
    (#""Note": {"#, ##""Note": {"$ref": "#/components/schemas/Note", "##),
  ])
  func aDocumentThatCannotBeComparedIsRefused(old: String, new: String) {
    #expect(throws: APIDocument.Invalid.self) { try Sample.document(replacing: old, with: new) }
  }
}
