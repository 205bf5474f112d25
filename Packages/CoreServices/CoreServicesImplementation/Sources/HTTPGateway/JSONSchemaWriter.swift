import Models

/// Spells a `Schema` as JSON Schema: closed and bounded for requests, open for replies, which may grow.
struct JSONSchemaWriter {
  /// The objects that are referred to, by name.
  private(set) var components: JSON = [:]
  /// Whose replies are being written. It tells a type from another feature's of the same name.
  var feature: String = ""

  /// With each object under its name. One that replies have too is referred to, with a request's limits beside that,
  /// so that a generated client has one class for both. Write the replies first.
  mutating func namedRequest(_ schema: Schema) -> JSON {
    schema.jsonSchema { name, properties in
      var closed: JSON = properties.jsonSchema(isClosed: true) { namedRequest($0) }
      var scratch: JSONSchemaWriter = self
      let asReply: JSON = scratch.reply(.object(name: name, properties: properties))
      guard scratch.components == components else { return add(closed, as: name) }
      closed["$ref"] = asReply["$ref"]
      return closed
    }
  }

  /// Returns a reference to it.
  mutating func add(_ object: JSON, as name: String) -> JSON {
    var name: String = name
    while components[name] ?? object != object { name = (feature.isEmpty ? "_" : feature) + name }
    components[name] = object
    return ["$ref": "#/components/schemas/\(name)"]
  }

  mutating func reply(_ schema: Schema) -> JSON {
    switch schema {
    case .boolean, .upload, .document: return schema.jsonSchema
    case .integer: return ["type": "integer", "format": "int64"]
    case .money: return ["type": "integer", "format": "int64", "description": "In the currency's minor unit."]
    case .text(let rule):
      var json: JSON = ["type": "string"]
      if rule.format?.name == "date-time" { json["format"] = "date-time" }
      if !rule.choices.isEmpty { json["x-extensible-enum"] = .array(rule.choices.map(JSON.string)) }
      return json
    case .list(let element, _): return ["type": "array", "items": reply(element)]
    case .map(_, let values, _): return ["type": "object", "additionalProperties": reply(values)]
    case .object(let name, let properties):
      let object = properties.jsonSchema(isClosed: false) { reply($0) }
      return add(object, as: name)
    }
  }

}
