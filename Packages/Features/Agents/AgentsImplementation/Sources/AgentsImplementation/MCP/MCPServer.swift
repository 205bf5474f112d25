import CoreServicesInterface
import Models

/// Some tools that an MCP client can call.
protocol MCPTools: Sendable {
  /// Whether the list is the same for everyone.
  var isPublic: Bool { get }
  var instructions: String { get }

  func list() throws -> [JSON]
  /// The result's structured content, and whether it is a refusal for the model to read.
  func call(_ name: String, with arguments: JSON) async throws(MCPServer.Failure) -> (content: JSON, isError: Bool)
}

/// The Model Context Protocol over one POST route, with no session. Clients that still shake hands are answered too.
struct MCPServer {
  /// A JSON-RPC error.
  struct Failure: Error {
    let code: Int
    let message: String
    var status: Int = 200
    var data: JSON?
    var retryAfter: Int?

    static func unknownTool(_ name: String) -> Failure {
      Failure(code: -32602, message: "There is no tool \(name.quoted).")
    }
  }

  private static let current: String = "2026-07-28"
  private static let older: [String] = ["2025-11-25", "2025-06-18", "2025-03-26"]
  private static let identity: JSON = ["name": "shopd", "version": .string(Release.version)]

  let tools: any MCPTools

  func respond(to call: ProtocolCall) async -> HTTPResponse {
    guard call.head.method == "POST" else {
      return HTTPResponse(status: 405, headers: ["Allow": "POST"], body: .bytes([]))
    }
    let message: JSON? = try? JSON(parsing: call.body)
    let id: JSON = message?["id"] ?? .null
    do throws(Failure) {
      guard let message else { throw Failure(code: -32700, message: "The body is not JSON.", status: 400) }
      guard message["jsonrpc"] == "2.0", let method = message["method"]?.string else {
        throw Failure(code: -32600, message: "Send one JSON-RPC 2.0 request.", status: 400)
      }
      guard id != .null else { return HTTPResponse(status: 202, body: .bytes([])) }
      let parameters: JSON = message["params"] ?? [:]
      try Self.check(call.head.headers, against: method, parameters)
      var result: JSON = try await answer(method, parameters)
      result["resultType"] = "complete"
      return HTTPResponse(status: 200, json: ["jsonrpc": "2.0", "id": id, "result": result])
    } catch {
      let body: JSON = .fields(["code": .integer(error.code), "message": error.message.json, "data": error.data])
      var response: HTTPResponse = HTTPResponse(
        status: error.status, json: ["jsonrpc": "2.0", "id": id, "error": body])
      response.headers["Retry-After"] = error.retryAfter.map(String.init)
      return response
    }
  }

  private static func check(_ headers: [String: String], against method: String, _ parameters: JSON) throws(Failure) {
    let stated: String? = parameters["_meta"]?["io.modelcontextprotocol/protocolVersion"]?.string
    for (header, value) in [
      ("mcp-method", method), ("mcp-name", parameters["name"]?.string), ("mcp-protocol-version", stated),
    ] {
      guard let sent = headers[header], let value, sent != value else { continue }
      throw Failure(code: -32020, message: "The header \(header) differs from the body.", status: 400)
    }
    guard let version = stated ?? headers["mcp-protocol-version"], !([current] + older).contains(version) else {
      return
    }
    throw Failure(
      code: -32022, message: "Unsupported protocol version", status: 400,
      data: ["supported": ([current] + older).map(\.json).json, "requested": version.abridged.json])
  }

  private func answer(_ method: String, _ parameters: JSON) async throws(Failure) -> JSON {
    let scope: JSON = tools.isPublic ? "public" : "private"
    switch method {
    case "server/discover":
      return [
        "supportedVersions": [Self.current.json], "capabilities": ["tools": [:]],
        "instructions": tools.instructions.json,
        "ttlMs": 60_000, "cacheScope": scope, "_meta": ["io.modelcontextprotocol/serverInfo": Self.identity],
      ]
    case "initialize":
      let version: String = Self.older.first { $0 == parameters["protocolVersion"]?.string } ?? Self.older[0]
      return [
        "protocolVersion": version.json, "capabilities": ["tools": [:]], "serverInfo": Self.identity,
        "instructions": tools.instructions.json,
      ]
    case "ping": return [:]
    case "tools/list":
      guard let list = try? tools.list() else { throw Failure(code: -32603, message: "Internal error", status: 500) }
      return ["tools": list.json, "ttlMs": 60_000, "cacheScope": scope]
    case "tools/call":
      let arguments: JSON = parameters.given("arguments") ?? [:]
      guard let name = parameters["name"]?.string, arguments.members != nil else {
        throw Failure(code: -32602, message: "A call needs a name, and its arguments as an object.")
      }
      let (content, isError): (JSON, Bool) = try await tools.call(name, with: arguments)
      return [
        "content": [["type": "text", "text": content.description.json]], "structuredContent": content,
        "isError": .bool(isError),
      ]
    default: throw Failure(code: -32601, message: "Method not found", status: 404)
    }
  }
}
