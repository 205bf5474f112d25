import Models

/// An OpenAPI 3.1 document in which every reference leads somewhere.
struct APIDocument {
  struct Invalid: Error, CustomStringConvertible {
    let description: String
  }

  /// One message on HTTP.
  struct Operation {
    let name: String
    /// `POST /v1/carts`
    let route: String
    let json: JSON
    let parameters: [JSON]
    let body: JSON?
    let responses: [JSON.Member]
    /// The ways to be let in, of which a caller needs one. Each has scopes by scheme, and an empty one admits anyone.
    let security: [JSON]
  }

  private static let methods: Set<String> = ["get", "put", "post", "patch", "delete", "head", "options"]
  private static let longestChainOfReferences: Int = 16

  let json: JSON
  private(set) var operations: [Operation] = []

  init(_ json: JSON) throws {
    self.json = json
    guard let paths = json["paths"]?.members else { throw Invalid(description: "it has no paths") }
    try checkReferences(in: json)
    for path in paths {
      for method in path.value.members ?? [] where Self.methods.contains(method.key) {
        let (route, operation) = ("\(method.key.uppercased()) \(path.key)", method.value)
        guard let name = operation["operationId"]?.string else {
          throw Invalid(description: "\(route) has no operationId")
        }
        let security = (operation["security"] ?? json["security"])?.elements ?? []
        operations.append(
          Operation(
            name: name, route: route, json: operation,
            parameters: (operation.elements(of: "parameters") + path.value.elements(of: "parameters")).map(resolved),
            body: operation["requestBody"].map(resolved),
            responses: operation.members(of: "responses").map { JSON.Member($0.key, resolved($0.value)) },
            security: security.isEmpty ? [[:]] : security))
      }
    }
  }

  /// What a `$ref` points to, or else the value itself. A whole schema beside a `$ref` is the narrower of the two.
  func resolved(_ value: JSON) -> JSON {
    guard value["$ref"] != nil, value["type"] != nil else { return target(of: value) ?? value }
    var own: JSON = value
    own["$ref"] = nil
    return own
  }

  /// The same document with every request's objects spelled in place, and only the objects of replies under names.
  func withRequestsInPlace() throws -> APIDocument {
    func inPlace(_ value: JSON) -> JSON {
      let value: JSON = resolved(value)
      if let members = value.members { return .object(members.map { JSON.Member($0.key, inPlace($0.value)) }) }
      return value.elements.map { .array($0.map(inPlace)) } ?? value
    }
    var document: JSON = json
    for path in json.members(of: "paths") {
      for method in path.value.members ?? [] {
        document["paths"]?[path.key]?[method.key]?["requestBody"] = method.value["requestBody"].map(inPlace)
      }
    }
    let objects: [JSON.Member] = json["components"]?.members(of: "schemas") ?? []
    document["components"]?["schemas"] = .object(objects.filter { $0.value["additionalProperties"] != false })
    return try APIDocument(document)
  }

  /// The schemas that a value may match, each of one type. One that may be null has `null` among them.
  func alternatives(of schema: JSON, depth: Int = 0) -> [JSON] {
    let target = resolved(schema)
    if let parts = (target["anyOf"] ?? target["oneOf"])?.elements, depth < Self.longestChainOfReferences {
      return parts.flatMap { alternatives(of: $0, depth: depth + 1) }
    }
    guard let types = target["type"]?.elements else { return [schema] }
    return types.map { type in
      var single = target
      single["type"] = type
      return single
    }
  }

  private func target(of value: JSON) -> JSON? {
    var current: JSON? = value
    for _ in 0..<Self.longestChainOfReferences {
      guard let reference = current?["$ref"]?.string else { return current }
      guard reference.hasPrefix("#/") else { return nil }
      current = reference.split(separator: "/").dropFirst().reduce(json) { (node: JSON?, key) in node?[String(key)] }
    }
    return nil
  }

  private func checkReferences(in value: JSON) throws {
    if let reference = value["$ref"]?.string, target(of: value) == nil {
      throw Invalid(description: "the reference \(reference) leads nowhere")
    }
    try (value.elements ?? value.members?.map(\.value) ?? []).forEach(checkReferences)
  }
}
