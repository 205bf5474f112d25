import Models

/// UCP's operations as MCP tools.
struct ShoppingTools: MCPTools {
  let isPublic: Bool = true
  let instructions: String =
    "Universal Commerce Protocol. Amounts are in minor units. Mend a checkout's recoverable messages, then give the buyer its continue_url."
  let perform: @Sendable (AgentRequest) async throws -> JSON

  func list() -> [JSON] {
    let agent: JSON = [
      "type": "object", "properties": ["profile": ["type": "string", "format": "uri"]], "required": ["profile"],
    ]
    let meta: JSON = [
      "type": "object", "properties": ["ucp-agent": agent, "idempotency-key": ["type": "string"]],
      "required": ["ucp-agent"],
    ]
    return Operation.allCases.map { operation in
      let properties: [JSON.Member] =
        [JSON.Member("meta", meta)] + operation.route.pathFields.map { JSON.Member($0, ["type": "string"]) }
        + (operation.bodyName.map { [JSON.Member($0, ["type": "object"])] } ?? [])
      return [
        "name": operation.rawValue.json, "description": operation.summary.json,
        "inputSchema": [
          "type": "object", "properties": .object(properties), "required": properties.map(\.key.json).json,
        ],
        "annotations": ["readOnlyHint": .bool(!operation.writes)],
      ]
    }
  }

  func call(_ name: String, with arguments: JSON) async throws(MCPServer.Failure) -> (content: JSON, isError: Bool) {
    guard let operation = Operation(rawValue: name) else { throw .unknownTool(name) }
    let request: AgentRequest = AgentRequest(
      operation: operation, profileURL: arguments["meta"]?["ucp-agent"]?["profile"]?.string,
      idempotencyKey: arguments["meta"]?["idempotency-key"]?.string, id: arguments["id"]?.string ?? "",
      body: operation.bodyName.flatMap { arguments[$0] } ?? [:])
    do { return (try await perform(request), false) } catch {
      let failure: UCPFailure = UCPFailure(reporting: error)
      let isOfProfile: Bool = failure.code.contains("profile") || failure.code == "version_unsupported"
      throw MCPServer.Failure(
        code: isOfProfile ? -32001 : failure.status == 400 ? -32602 : -32000, message: failure.content,
        status: failure.status,
        data: failure.json, retryAfter: failure.retryAfter)
    }
  }
}
