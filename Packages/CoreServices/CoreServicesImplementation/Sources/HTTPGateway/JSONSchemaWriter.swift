import Models

/// Spells a `Schema` as JSON Schema: closed and bounded for requests, open for replies, which may grow.
struct JSONSchemaWriter {
  /// The objects that are referred to, by name.
  private(set) var components: JSON = [:]
  /// Whose replies are being written. It tells a type from another feature's of the same name.
  var feature: String = ""

  /// With everything spelled in place, for a parameter.
  static func request(_ schema: Schema) -> JSON {
    request(schema) { _, properties in object(properties, isClosed: true, spelling: request) }
  }

  /// With each object under its name. One that replies have too is referred to, with a request's limits beside that,
  /// so that a generated client has one class for both. Write the replies first.
  mutating func namedRequest(_ schema: Schema) -> JSON {
    Self.request(schema) { name, properties in
      var closed: JSON = Self.object(properties, isClosed: true) { namedRequest($0) }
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

  private static func request(_ schema: Schema, object: (String, [Schema.Property]) -> JSON) -> JSON {
    switch schema {
    case .boolean: ["type": "boolean"]
    case .integer(let range), .money(let range):
      [
        "type": "integer", "format": "int64", "minimum": .integer(range.lowerBound),
        "maximum": .integer(range.upperBound),
      ]
    case .text(let rule): request(rule)
    case .document: [:]
    case .upload: ["type": "string", "format": "binary"]
    case .list(let element, let count):
      [
        "type": "array", "items": request(element, object: object), "minItems": .integer(count.lowerBound),
        "maxItems": .integer(count.upperBound),
      ]
    case .map(let keys, let values, let count):
      [
        "type": "object", "propertyNames": request(keys), "additionalProperties": request(values, object: object),
        "minProperties": .integer(count.lowerBound), "maxProperties": .integer(count.upperBound),
      ]
    case .object(let name, let properties): object(name, properties)
    }
  }

  mutating func reply(_ schema: Schema) -> JSON {
    switch schema {
    case .boolean, .upload, .document: return Self.request(schema)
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
      let object = Self.object(properties, isClosed: false) { reply($0) }
      return add(object, as: name)
    }
  }

  private static func request(_ rule: TextRule) -> JSON {
    guard rule.choices.isEmpty else { return ["type": "string", "enum": .array(rule.choices.map(JSON.string))] }
    var json: JSON = [
      "type": "string", "minLength": .integer(rule.length.lowerBound), "maxLength": .integer(rule.length.upperBound),
    ]
    json["format"] = rule.format.map { .string($0.name) }
    json["pattern"] = rule.format?.pattern.map(JSON.string)
    json["examples"] = rule.format.map { [.string($0.example)] }
    return json
  }

  static func object(_ properties: [Schema.Property], isClosed: Bool, spelling: (Schema) -> JSON) -> JSON {
    let members = properties.map { property in
      var json = spelling(property.schema)
      if !property.isRequired { json = ["anyOf": [json, ["type": "null"]]] }
      if !property.summary.isEmpty { json["description"] = .string(property.summary) }
      return JSON.Member(property.name, json)
    }
    var json: JSON = [
      "type": "object", "properties": .object(members),
      "required": .array(properties.filter(\.isRequired).map { .string($0.name) }),
    ]
    if isClosed { json["additionalProperties"] = false }
    return json
  }
}
