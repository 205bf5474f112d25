import AgentsImplementation
import AgentsInterface
import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import SigningDriver
import SodiumDriver
import Testing

/// A module's messages as tools, with nothing but their declarations.
struct MerchantToolsTests {
  private struct Shout: Command {
    static let declaration: Declaration<[String]> = .init(
      "note.shout", "Shouts.", access: .admin(.catalog), route: Route(.post, "/v1/admin/shouts"))
    static let fields = [Field("text", "What.", .length(1...5))]

    let text: String
  }

  private struct Whisper: Query {
    static let declaration: Declaration<String> = .init(
      "note.whisper", "Tells a secret.", access: .admin(.catalog), route: Route(.get, "/v1/admin/whispers"),
      carriesSecret: true)
  }

  private struct Nowhere: HTTPClient {
    func send(_ request: OutgoingRequest) throws -> OutgoingResponse { throw DeliveryError(description: "No network.") }
  }

  private let bench: TestBench
  private let endpoint: any ProtocolEndpoint

  init() async throws {
    bench = try await TestBench(migrations: [AgentsBuilder.migrations])
    let builder = AgentsBuilder(
      http: Nowhere(), cryptography: try Sodium(), signer: ES256(), log: bench.log, publicURL: "", hasStorefront: false,
      testPayments: false, allowsPrivateAddresses: false,
      contracts: [.agents, Contract(feature: "Notes", requests: [Shout.self, Whisper.self])])
    endpoint = try #require(builder.build(on: bench.bus).useCase.first)
    _ = try bench.bus.handle(Shout.self) { request, _ in [request.text.uppercased()] }
  }

  private func post(_ method: String, _ parameters: JSON = [:], scopes: Set<Scope>?, headers: [String: String] = [:])
    async throws -> (status: Int, json: JSON)
  {
    let message: JSON = ["jsonrpc": "2.0", "id": 1, "method": .string(method), "params": parameters]
    let call = ProtocolCall(
      head: HTTPRequestHead(method: "POST", target: "/mcp", headers: headers), body: message.serialized,
      envelope: Envelope(caller: .guest),
      bus: bench.bus, workflow: bench.bus.context(for: .guest)
    ) { scopes.map { .admin(keyID: "key", name: "Helper", scopes: $0) } ?? .guest }
    let response = await endpoint.respond(to: call)
    guard case .bytes(let bytes) = response.body else { return (response.status, .null) }
    return (response.status, try JSON(parsing: bytes))
  }

  @Test func aKeySeesOnlyWhatItMaySendAndNoSecret() async throws {
    func tools(_ scopes: Set<Scope>) async throws -> [JSON] {
      try await post("tools/list", scopes: scopes).json["result"]?["tools"]?.elements ?? []
    }
    let (reader, writer) = (try await tools(["settings:read", "catalog:read"]), try await tools(["catalog:write"]))
    #expect(reader.map { $0["name"] } == ["agent_getSettings"] && reader[0]["annotations"]?["readOnlyHint"] == true)
    #expect(writer.map { $0["name"] } == ["note_shout"] && writer[0]["annotations"]?["destructiveHint"] == true)
    #expect(writer[0]["inputSchema"]?["properties"]?["text"]?["maxLength"] == 5)
    for (name, scope): (JSON, Scope) in [("note_whisper", "catalog:write"), ("note_shout", "catalog:read")] {
      #expect(try await post("tools/call", ["name": name], scopes: [scope]).json["error"]?["code"] == -32602)
    }
    #expect(try await post("tools/list", scopes: nil).status == 401)
  }

  @Test func aCallIsCheckedAndLogged() async throws {
    let changes = bench.record(AdminChanged.self)
    func shout(_ text: JSON) async throws -> JSON? {
      try await post("tools/call", ["name": "note_shout", "arguments": ["text": text]], scopes: ["catalog:write"]).json[
        "result"]
    }
    #expect(try await shout("hi")?["structuredContent"] == ["value": ["HI"]])
    #expect(try await shout("far too long")?["isError"] == true)
    #expect(changes.values.map(\.keyName) == ["Helper (MCP)"])
  }

  @Test(arguments: [(["mcp-method": "ping"], -32020), (["mcp-protocol-version": "2020-01-01"], -32022)])
  func headersMustAgreeWithTheBody(headers: [String: String], code: Int) async throws {
    let (status, json) = try await post("tools/list", scopes: [], headers: headers)
    #expect(status == 400 && json["error"]?["code"]?.integer == code)
  }
}
