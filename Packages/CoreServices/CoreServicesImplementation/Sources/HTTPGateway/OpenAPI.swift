import Models

/// Writes the OpenAPI 3.1 document from the declarations.
struct OpenAPI {
  private var schemas: JSONSchemaWriter = JSONSchemaWriter()

  static func document(for contracts: [Contract], version: String) throws -> JSON {
    var writer = OpenAPI()
    var paths: JSON = [:]
    for contract in contracts {
      writer.schemas.feature = contract.feature
      for endpoint in try contract.requests.compactMap(Endpoint.init) {
        var item = paths[endpoint.route.template] ?? [:]
        item[endpoint.route.method.rawValue.lowercased()] = try writer.operation(endpoint, tag: contract.feature)
        paths[endpoint.route.template] = item
      }
    }
    return [
      "openapi": "3.1.0",
      "info": ["title": "shopd", "version": .string(version)],
      "paths": paths,
      "components": [
        "securitySchemes": [
          "adminKey": ["type": "http", "scheme": "bearer", "description": "An admin key."],
          "customerToken": ["type": "http", "scheme": "bearer", "description": "A token from signing in."],
        ],
        "schemas": writer.schemas.components,
      ],
    ]
  }

  private mutating func operation(_ endpoint: Endpoint, tag: String) throws -> JSON {
    let request = endpoint.request
    let fileType: String? = (request as? any FileQuery.Type)?.contentType
    let replyType = fileType ?? (request.kind == .watch ? "text/event-stream" : "application/json")
    let reply: JSON = fileType == nil ? schemas.reply(try request.replySchema) : ["type": "string", "format": "binary"]
    let problem = schemas.reply(try Schema(of: Problem.self))
    var operation: JSON = [
      "operationId": .string(request.name),
      "summary": .string(request.summary),
      "tags": [.string(tag)],
      "security": security(of: request),
      "parameters": .array(parameters(of: endpoint)),
      "responses": [
        String(endpoint.route.status): [
          "description": request.kind == .watch ? "Server-sent events, each with this as its data." : "Success.",
          "content": [replyType: ["schema": reply]],
        ],
        "default": ["description": "A problem.", "content": ["application/problem+json": ["schema": problem]]],
      ],
    ]
    operation["requestBody"] = body(of: endpoint)
    return operation
  }

  private func security(of request: any Request.Type) -> JSON {
    switch request.access {
    case .anyone: [[:], ["customerToken": []], ["adminKey": []]]
    case .customer: [["customerToken": []]]
    case .admin(let area):
      .array(
        [Scope(area, writes: request.kind.writes), request.permission.map { Scope($0, writes: request.kind.writes) }]
          .compactMap { $0.map { ["adminKey": [.string($0.rawValue)]] } })
    case .system: []
    }
  }

  private func parameters(of endpoint: Endpoint) -> [JSON] {
    var parameters: [JSON] = endpoint.schema.properties.compactMap { property in
      let isInPath = endpoint.route.pathFields.contains(property.name)
      guard isInPath || !endpoint.hasJSONBody, property.name != endpoint.uploadField,
        property.name != endpoint.route.headersField
      else { return nil }
      let header = endpoint.route.headers[property.name]
      let place: JSON = isInPath ? "path" : header == nil ? "query" : "header"
      return [
        "name": .string(header ?? property.name), "in": place, "required": .bool(property.isRequired),
        "description": .string(property.summary), "schema": JSONSchemaWriter.request(property.schema),
      ]
    }
    if endpoint.request.kind.writes, !endpoint.request.carriesSecret {
      // A guest's key has nothing to belong to but an id in the path.
      let mayHaveNoOwner = endpoint.request.access == .anyone && endpoint.route.pathFields.isEmpty
      parameters.append([
        "name": "Idempotency-Key", "in": "header", "required": false,
        "description": "For 24 hours, a repeat with the same key gets the first reply.",
        "schema": ["type": "string", "minLength": mayHaveNoOwner ? 16 : 1, "maxLength": 255],
      ])
    }
    return parameters
  }

  private func body(of endpoint: Endpoint) -> JSON? {
    if endpoint.uploadField != nil {
      return ["required": true, "content": ["application/octet-stream": ["schema": JSONSchemaWriter.request(.upload)]]]
    }
    let properties = endpoint.schema.properties.filter { !endpoint.route.pathFields.contains($0.name) }
    guard endpoint.hasJSONBody, !properties.isEmpty else { return nil }
    var schema = JSONSchemaWriter.request(.object(name: "", properties: properties))
    for name in endpoint.route.readOnly { schema["properties"]?[name] = ["description": "Ignored.", "readOnly": true] }
    return [
      "required": .bool(properties.contains(where: \.isRequired)), "content": ["application/json": ["schema": schema]],
    ]
  }
}

extension Request {
  fileprivate static var carriesSecret: Bool { declaration.carriesSecret }
}
