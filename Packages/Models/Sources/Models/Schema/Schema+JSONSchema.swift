extension Schema {
  /// As JSON Schema for a request: closed, bounded, and with every object spelled in place.
  public var jsonSchema: JSON {
    jsonSchema { _, properties in properties.jsonSchema(isClosed: true, spelling: \.jsonSchema) }
  }

  /// The same, with each outermost object as `object` spells it, given its name and properties.
  public func jsonSchema(object: (String, [Property]) -> JSON) -> JSON {
    switch self {
    case .boolean: ["type": "boolean"]
    case .integer(let range), .money(let range):
      [
        "type": "integer", "format": "int64", "minimum": .integer(range.lowerBound),
        "maximum": .integer(range.upperBound),
      ]
    case .text(let rule): rule.jsonSchema
    case .document: [:]
    case .upload: ["type": "string", "format": "binary"]
    case .list(let element, let count):
      [
        "type": "array", "items": element.jsonSchema(object: object), "minItems": .integer(count.lowerBound),
        "maxItems": .integer(count.upperBound),
      ]
    case .map(let keys, let values, let count):
      [
        "type": "object", "propertyNames": keys.jsonSchema, "additionalProperties": values.jsonSchema(object: object),
        "minProperties": .integer(count.lowerBound), "maxProperties": .integer(count.upperBound),
      ]
    case .object(let name, let properties): object(name, properties)
    }
  }
}

extension [Schema.Property] {
  /// The JSON Schema of an object with these. One that is not required may be null.
  public func jsonSchema(isClosed: Bool, spelling: (Schema) -> JSON) -> JSON {
    let members: [JSON.Member] = map { property in
      var json: JSON = spelling(property.schema)
      if !property.isRequired { json = ["anyOf": [json, ["type": "null"]]] }
      if !property.summary.isEmpty { json["description"] = .string(property.summary) }
      return JSON.Member(property.name, json)
    }
    var json: JSON = [
      "type": "object", "properties": .object(members),
      "required": .array(filter(\.isRequired).map { .string($0.name) }),
    ]
    if isClosed { json["additionalProperties"] = false }
    return json
  }
}

extension TextRule {
  fileprivate var jsonSchema: JSON {
    guard choices.isEmpty else { return ["type": "string", "enum": .array(choices.map(JSON.string))] }
    var json: JSON = [
      "type": "string", "minLength": .integer(length.lowerBound), "maxLength": .integer(length.upperBound),
    ]
    json["format"] = format.map { .string($0.name) }
    json["pattern"] = format?.pattern.map(JSON.string)
    json["examples"] = format.map { [.string($0.example)] }
    return json
  }
}
