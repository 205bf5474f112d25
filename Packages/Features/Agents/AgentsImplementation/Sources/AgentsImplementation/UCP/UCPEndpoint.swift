import AgentsInterface
import CoreServicesInterface
import Models

/// Serves discovery, and both bindings of each operation.
struct UCPEndpoint: ProtocolEndpoint {
  private static let discovery: [String] = [".well-known", "ucp"]

  let roots: [String] = ["/.well-known/ucp", "/ucp"]
  let business: BusinessProfile
  let keys: SigningKeys
  let profiles: AgentProfiles
  let replies: KeptReplies
  let log: any Log

  func respond(to call: ProtocolCall) async -> HTTPResponse {
    do {
      let path: [String] = call.path == Self.discovery ? ["ucp", BusinessProfile.versions[0]] + call.path : call.path
      let (isEnabled, now): (Bool, Timestamp) = try await call.workflow.read {
        (try $0.send(GetAgentSettings()).enabled, $0.now)
      }
      guard isEnabled, path.count > 2, BusinessProfile.versions.contains(path[1]) else { throw Self.notFound }
      let rest: [String] = Array(path.dropFirst(2))
      if rest == Self.discovery { return try await profile(in: path[1], call) }
      if rest == ["mcp"] {
        return await MCPServer(tools: ShoppingTools { try await perform($0, call, now: now) }).respond(to: call)
      }
      let request: AgentRequest = try Self.request(at: rest, call)
      let reply: JSON = try await perform(request, call, now: now)
      let madeNothing: Bool =
        reply["ucp"]?["status"] == "error" || reply["messages"]?.elements?.contains(UCPMessage.existing.json) == true
      return HTTPResponse(status: madeNothing ? 200 : request.operation.route.status, json: reply)
    } catch {
      return failure(error, call).response
    }
  }

  private static let notFound: UCPFailure = UCPFailure(
    status: 404, code: "not_found", content: "Nothing is served here.")

  private func profile(in version: String, _ call: ProtocolCall) async throws -> HTTPResponse {
    var response: HTTPResponse = HTTPResponse(
      status: 200, json: business.document(in: version, key: try await keys.current(in: call.workflow).jwk))
    response.headers["Cache-Control"] = "public, max-age=300"
    return response
  }

  private static func request(at path: [String], _ call: ProtocolCall) throws -> AgentRequest {
    let fitting: [Operation] = Operation.allCases.filter { $0.route.match(path) != nil }
    guard let operation = fitting.first(where: { $0.route.method.rawValue == call.head.method }) else {
      throw fitting.isEmpty
        ? notFound : UCPFailure(status: 405, code: "method_not_allowed", content: "This path takes another method.")
    }
    // A dictionary of RFC 8941, of whose strings an address needs no escape.
    let agent: [Substring] = (call.head.headers["ucp-agent"] ?? "").split(separator: "\"")
    func value(of name: String) -> String? {
      zip(agent, agent.dropFirst()).first { $0.0.split { ",; ".contains($0) }.last == "\(name)=" }.map { String($0.1) }
    }
    if let version = value(of: "version"), !BusinessProfile.versions.contains(version) {
      throw UCPFailure.unsupported(version)
    }
    return AgentRequest(
      operation: operation, profileURL: value(of: "profile"), idempotencyKey: call.head.headers["idempotency-key"],
      id: operation.route.match(path)?.first?.value ?? "", body: call.body.isEmpty ? [:] : try JSON(parsing: call.body))
  }

  private func perform(_ request: AgentRequest, _ call: ProtocolCall, now: Timestamp) async throws(UCPFailure) -> JSON {
    do {
      let agent: AgentProfile = try await profiles.profile(at: request.profileURL, now: now, in: call.workflow)
      guard request.body.members != nil else { throw UCPFailure.invalid("The request must be a JSON object.") }
      let guest: Guest = Guest(call: call, agent: agent, business: business, now: now)
      return try await replies.once(request, call) { try await answer(request, guest) }
    } catch {
      throw failure(error, call)
    }
  }

  private func answer(_ request: AgentRequest, _ guest: Guest) async throws -> JSON {
    let root: Capability = request.operation.capability
    do {
      guard guest.agent.capabilities.contains(root) else {
        throw NothingToShow([
          .unrecoverable("capabilities_incompatible", "Your profile does not have \(root.name) \(guest.agent.version).")
        ])
      }
      let fields: [JSON.Member] = try await guest.perform(request).members ?? []
      return .object([JSON.Member("ucp", business.stamp(for: guest.agent, about: root))] + fields)
    } catch let nothing as NothingToShow {
      return [
        "ucp": business.stamp(for: guest.agent, about: root, isError: true),
        "messages": nothing.messages.map(\.json).json,
        "continue_url": "\(business.publicURL)/".json,
      ]
    }
  }

  private func failure(_ error: any Error, _ call: ProtocolCall) -> UCPFailure {
    let failure: UCPFailure = UCPFailure(reporting: error)
    if failure.status == 500 { log.record(.error, "ucp", ["requestId": call.envelope.requestID, "cause": "\(error)"]) }
    return failure
  }
}
