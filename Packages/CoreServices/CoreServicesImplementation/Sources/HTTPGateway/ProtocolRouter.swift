import CoreServicesInterface
import Models

/// Hands each request to the module that serves another protocol at its path, or else to the site.
public struct ProtocolRouter: HTTPResponder {
  private let routes: [(root: String, endpoint: any ProtocolEndpoint)]
  private let site: any HTTPResponder
  private let api: Gateway
  private let workflow: @Sendable (Envelope) -> any WorkflowContext

  public init(
    _ endpoints: [any ProtocolEndpoint], before site: any HTTPResponder, api: Gateway,
    workflow: @escaping @Sendable (Envelope) -> any WorkflowContext
  ) {
    routes = endpoints.flatMap { endpoint in endpoint.roots.map { ($0, endpoint) } }
    (self.site, self.api, self.workflow) = (site, api, workflow)
  }

  public func client(of head: HTTPRequestHead) -> String? { site.client(of: head) }
  public func isFromAdmin(_ head: HTTPRequestHead) async -> Bool { await site.isFromAdmin(head) }

  public func bodyLimit(for head: HTTPRequestHead) async throws(Problem) -> Int {
    endpoint(for: head) == nil ? try await site.bodyLimit(for: head) : Limits.bodyBytes
  }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
    guard let endpoint = endpoint(for: head) else { return await site.respond(to: head, body: body) }
    let call: ProtocolCall = api.call(head, body: body, workflow: workflow)
    var response: HTTPResponse = await endpoint.respond(to: call)
    response.headers["Request-Id"] = call.envelope.requestID
    return response
  }

  private func endpoint(for head: HTTPRequestHead) -> (any ProtocolEndpoint)? {
    let target: String.UTF8View = head.target.utf8
    return routes.first {
      target.starts(with: $0.root.utf8) && target.dropFirst($0.root.utf8.count).first.map("/?".utf8.contains) != false
    }?.endpoint
  }
}
