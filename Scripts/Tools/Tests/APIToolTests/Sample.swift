import Models
import Testing

@testable import APITool

/// A document with one operation, for a test to change.
enum Sample {
  static let text = """
    {"paths": {"/v1/notes/{id}": {"put": {
      "operationId": "note.put", "summary": "Stores a note.", "tags": ["Notes"],
      "security": [{"adminKey": ["orders:read"]}],
      "parameters": [
        {"name": "id", "in": "path", "required": true, "description": "Its id.", "schema": {"type": "string"}},
        {"name": "limit", "in": "query", "required": false, "schema": {"type": "integer", "minimum": 1, "maximum": 9}}],
      "requestBody": {"required": false, "content": {"application/json": {"schema": {
        "type": "object", "additionalProperties": false, "required": ["text"], "properties": {
          "text": {"type": "string", "minLength": 1, "maxLength": 50, "pattern": "^a"},
          "color": {"anyOf": [{"type": "string", "enum": ["red", "blue"]}, {"type": "null"}]},
          "links": {"type": "array", "maxItems": 5, "items": {
            "type": "object", "required": [], "properties": {"url": {"type": "string", "maxLength": 70}}}},
          "labels": {"type": "object", "propertyNames": {"type": "string", "maxLength": 8},
            "additionalProperties": {"type": "string", "maxLength": 20}}}}}}},
      "responses": {
        "200": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Note"}}}},
        "404": {"headers": {"Retry-After": {}}}}}}},
    "components": {"schemas": {"Note": {"type": "object", "required": ["size", "mood"], "properties": {
      "size": {"type": "integer"},
      "mood": {"type": "string", "x-extensible-enum": ["calm"]},
      "side": {"type": "string", "enum": ["left", "right"]},
      "at": {"type": "string", "format": "date-time"},
      "parent": {"anyOf": [{"$ref": "#/components/schemas/Note"}, {"type": "null"}]}}}}}}
    """

  static func document() throws -> APIDocument { try APIDocument(JSON(parsing: text)) }

  static func document(replacing old: String, with new: String) throws -> APIDocument {
    try #require(text.contains(old))
    return try APIDocument(JSON(parsing: text.replacing(old, with: new)))
  }
}
