import CoreServicesInterface
import Models

/// Serves the screens, and hands every other request on to the API.
public struct Website: HTTPResponder {
  /// What the site needs of the daemon.
  public struct Services: Sendable {
    public var bus: any MessageSender
    public var clock: any WallClock
    public var random: any RandomSource
    public var cryptography: any Cryptography
    public var log: any Log
    public var publicURL: String
    public var authenticate: @Sendable (_ credential: String) async throws -> Caller
    /// The network that a request came from, for rate limits.
    public var client: @Sendable (HTTPRequestHead) -> String?
    /// Takes the place of `authenticate` in a shop that limits each client's wrong credentials.
    public var identify: (@Sendable (_ credential: String, _ client: String?) async throws -> Caller)?

    public init(
      bus: any MessageSender, clock: any WallClock, random: any RandomSource, cryptography: any Cryptography,
      log: any Log, publicURL: String,
      authenticate: @escaping @Sendable (String) async throws -> Caller,
      client: @escaping @Sendable (HTTPRequestHead) -> String?
    ) {
      self.bus = bus
      self.clock = clock
      self.random = random
      self.cryptography = cryptography
      self.log = log
      self.publicURL = publicURL
      self.authenticate = authenticate
      self.client = client
    }

    func caller(for credential: String, from client: String?) async throws -> Caller {
      if let identify { try await identify(credential, client) } else { try await authenticate(credential) }
    }
  }

  private static let apiRoots: Set<Substring> = ["v1", "healthz", "readyz", "metrics", "openapi.json"]

  let router: ScreenRouter
  let staleForms: StaleForms = StaleForms()
  let services: Services
  private let api: any HTTPResponder
  private let otherRoutes: [Route]

  /// Any route in `contracts` goes to the API too, even one such as `/.well-known/…` that is outside `/v1`.
  public init(router: ScreenRouter, services: Services, api: any HTTPResponder, contracts: [Contract] = []) {
    otherRoutes = contracts.flatMap(\.requests).compactMap { $0.route }.filter { !$0.template.hasPrefix("/v1/") }
    self.router = router
    self.services = services
    self.api = api
  }

  public func bodyLimit(for head: HTTPRequestHead) async throws(Problem) -> Int {
    guard !isForAPI(head) else { return try await api.bodyLimit(for: head) }
    guard case .admin(_, _, let scopes) = await admin(behind: head),
      scopes.contains(where: { $0.rawValue.hasSuffix(":write") })
    else { return Limits.bodyBytes }
    return PostedForm.isMultipart(head.headers["content-type"] ?? "") ? Limits.uploadBytes : PostedForm.textBytes
  }

  public func client(of head: HTTPRequestHead) -> String? { api.client(of: head) }

  public func isFromAdmin(_ head: HTTPRequestHead) async -> Bool {
    guard !isForAPI(head) else { return await api.isFromAdmin(head) }
    return if case .admin = await admin(behind: head) { true } else { false }
  }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
    guard !isForAPI(head) else { return await api.respond(to: head, body: body) }
    if let asset = HTTPResponse(assetAt: head.target) { return asset }
    return await PageRequest(site: self, head: head, body: body).response()
  }

  private func admin(behind head: HTTPRequestHead) async -> Caller? {
    guard let key = StoredCookie.values(in: head.headers["cookie"])[Cookie.admin.stored.name] else { return nil }
    return try? await services.caller(for: key, from: services.client(head))
  }

  private func isForAPI(_ head: HTTPRequestHead) -> Bool {
    if head.target.utf8.starts(with: "/v1/".utf8) { return true }
    let path = head.target.prefix { $0 != "?" }
    if Self.apiRoots.contains(path.dropFirst().prefix { $0 != "/" }) { return true }
    return otherRoutes.contains { $0.match(path.split(separator: "/").map(String.init)) != nil }
  }
}
