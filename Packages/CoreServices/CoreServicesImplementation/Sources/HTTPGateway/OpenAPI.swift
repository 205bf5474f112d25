import Models

/// Writes the OpenAPI 3.1 document from the declarations.
struct OpenAPI {
  private var schemas: JSONSchemaWriter = JSONSchemaWriter()

  static func document(for contracts: [Contract], version: String) throws -> JSON {
    var writer = OpenAPI()
    var (paths, webhooks): (JSON, JSON) = ([:], [:])
    // Replies claim their names first, and keep them whatever requests come to be called.
    for contract in contracts {
      writer.schemas.feature = contract.feature
      for request in contract.requests where request.route != nil && !(request is any FileQuery.Type) {
        _ = try (writer.schemas.reply(request.replySchema), writer.schemas.reply(Schema(of: Problem.self)))
      }
    }
    for contract in contracts {
      writer.schemas.feature = contract.feature
      for endpoint in try contract.requests.compactMap(Endpoint.init) {
        var item = paths[endpoint.route.template] ?? [:]
        item[endpoint.route.method.rawValue.lowercased()] = try writer.operation(endpoint, tag: contract.feature)
        paths[endpoint.route.template] = item
      }
      for event in contract.events { webhooks[event.name] = try writer.webhook(event, tag: contract.feature) }
    }
    return [
      "openapi": "3.1.0",
      "info": ["title": "shopd", "version": .string(version)],
      "paths": paths,
      "webhooks": webhooks,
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

  private mutating func webhook(_ event: any Event.Type, tag: String) throws -> JSON? {
    guard let data = try (event as? any WebhookEvent.Type)?.dataSchema ?? (event as? any ChangeEvent.Type)?.dataSchema
    else { return nil }
    let body: JSON = [
      "type": "object",
      "properties": [
        "type": ["type": "string", "const": .string(event.name)],
        "timestamp": schemas.reply(Timestamp.schema),
        "data": ["anyOf": [schemas.reply(data), schemas.reply(try Schema(of: Erased.self))]],
      ],
      "required": ["type", "timestamp", "data"],
    ]
    return [
      "post": [
        "summary": "A webhook's body, and an item of event.list.", "tags": [.string(tag)],
        "requestBody": ["required": true, "content": ["application/json": ["schema": body]]],
        "responses": ["2XX": ["description": "Received. Anything else has it sent again."]],
      ]
    ]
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
        "description": .string(property.summary), "schema": property.schema.jsonSchema,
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

  private mutating func body(of endpoint: Endpoint) -> JSON? {
    if endpoint.uploadField != nil {
      return ["required": true, "content": ["application/octet-stream": ["schema": Schema.upload.jsonSchema]]]
    }
    let properties = endpoint.schema.properties.filter { !endpoint.route.pathFields.contains($0.name) }
    guard endpoint.hasJSONBody, !properties.isEmpty else { return nil }
    var schema: JSON = properties.jsonSchema(isClosed: true) { schemas.namedRequest($0) }
    for name in endpoint.route.readOnly { schema["properties"]?[name] = ["description": "Ignored.", "readOnly": true] }
    // `CartAddItemBody` is what generators call the body of `cart.addItem` when it has no name.
    let name: String = endpoint.request.name.split(separator: ".").map { $0.prefix(1).uppercased() + $0.dropFirst() }
      .joined()
    return [
      "required": .bool(properties.contains(where: \.isRequired)),
      "content": ["application/json": ["schema": schemas.add(schema, as: name + "Body")]],
    ]
  }
}

extension Request {
  fileprivate static var carriesSecret: Bool { declaration.carriesSecret }
}

/// What is left of an event's data once its owner has been erased.
struct Erased: Codable {
  let id: String
  let erased: Bool
}

extension WebhookEvent {
  fileprivate static var dataSchema: Schema { get throws { try Schema(of: Payload.self) } }
}

extension ChangeEvent {
  fileprivate static var dataSchema: Schema { get throws { try Schema(of: Lookup.Subject.self) } }
}
