import Models

/// Says in words what a JSON Schema allows.
struct SchemaProse {
  let api: APIDocument

  /// A link to a heading on the same page.
  static func link(to heading: String) -> String {
    "[\(heading)](#\(heading.lowercased().filter { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }))"
  }

  /// A row for each property: its name, its type, whether it is required, and its meaning.
  func rows(inside object: JSON, prefix: String = "") -> [[String]] {
    object.members(of: "properties").flatMap { property in
      rows(
        for: prefix + property.key, property.value,
        isRequired: object.elements(of: "required").contains(.string(property.key)),
        meaning: property.value["description"]?.string)
    }
  }

  /// A field's row, and those of the fields inside it unless they have a section of their own.
  func rows(for name: String, _ schema: JSON, isRequired: Bool, meaning: String?) -> [[String]] {
    let nested = values(of: schema).flatMap { value in
      rows(inside: value, prefix: "\(name).") + rows(inside: value["items"] ?? [:], prefix: "\(name)[].")
        + rows(inside: value["additionalProperties"] ?? [:], prefix: "\(name).*.")
    }
    return [["`\(name)`", phrase(for: schema), isRequired ? "yes" : "", meaning ?? ""]] + nested
  }

  func phrase(for schema: JSON) -> String { values(of: schema).map(phrase(forOne:)).joined(separator: ", or ") }

  private func values(of schema: JSON) -> [JSON] { api.alternatives(of: schema).filter { $0["type"] != "null" } }

  private func phrase(forOne schema: JSON) -> String {
    if let name = schema["$ref"]?.string?.split(separator: "/").last { return Self.link(to: String(name)) }
    if let choices = (schema["enum"] ?? schema["x-extensible-enum"])?.elements {
      return "one of " + choices.filter { $0 != .null }.map { "`\($0.plainText)`" }.joined(separator: ", ")
    }
    switch schema["type"]?.string {
    case "integer": return "integer" + (range(schema, "minimum", "maximum").map { ", \($0)" } ?? "")
    case "string":
      let example = schema.elements(of: "examples").first.map { "such as `\($0.plainText)`" }
      let length = range(schema, "minLength", "maxLength").map { "\($0) characters" }
      return ["text", length, example ?? schema["format"]?.string].compactMap(\.self).joined(separator: ", ")
    case "array":
      let count = range(schema, "minItems", "maxItems").map { " of \($0)" } ?? ""
      return "list\(count), each \(phrase(for: schema["items"] ?? [:]))"
    case "object":
      guard let values = schema["additionalProperties"], values.members != nil else { return "object" }
      let count = range(schema, "minProperties", "maxProperties").map { " of \($0)" } ?? ""
      return
        "map\(count), from \(phrase(for: schema["propertyNames"] ?? ["type": "string"])), to \(phrase(for: values))"
    case let other: return other ?? "any JSON"
    }
  }

  private func range(_ schema: JSON, _ least: String, _ most: String) -> String? {
    func number(_ value: JSON) -> String { value.integer == Limits.amount ? "2^53 − 1" : value.description }
    return switch (schema[least].map(number), schema[most].map(number)) {
    case (let least?, let most?): least == most ? least : "\(least) to \(most)"
    case (let least?, nil): "at least \(least)"
    case (nil, let most): most.map { "at most \($0)" }
    }
  }
}
