import Models

/// The parts of UCP that the shop has.
enum Capability: String, CaseIterable, Codable, Sendable {
  case checkout, cart, order, fulfillment, discount
  case search = "catalog.search"
  case lookup = "catalog.lookup"

  var name: String { "dev.ucp.shopping.\(rawValue)" }

  /// For an extension, what it extends.
  var parents: [Capability] { self == .fulfillment ? [.checkout] : self == .discount ? [.checkout, .cart] : [] }
}

/// What the shop says of itself, at discovery and in each reply.
struct BusinessProfile: Sendable {
  /// The newest first.
  static let versions: [String] = ["2026-08-25", "2026-04-08"]
  static let testHandlerID: String = "test"

  let publicURL: String
  let hasTestHandler: Bool

  func document(in version: String, key: JSON) -> JSON {
    let (site, isNewest): (String, Bool) = ("https://ucp.dev/\(version)", version == Self.versions[0])
    let services: [JSON] = [("rest", "", "rest.openapi"), ("mcp", "/mcp", "mcp.openrpc")].map {
      transport, path, schema in
      [
        "version": version.json, "spec": "\(site)/specification/overview".json, "transport": transport.json,
        "endpoint": "\(publicURL)/ucp/\(version)\(path)".json,
        "schema": "\(site)/services/shopping/\(schema).json".json,
      ]
    }
    let capabilities: [JSON.Member] = Capability.allCases.map {
      let page: String = (isNewest && $0.parents.isEmpty ? "shopping/" : "") + $0.rawValue.replacing(".", with: "/")
      let parents: [JSON] = $0.parents.map(\.name.json)
      let entry: JSON = .fields([
        "version": version.json, "spec": "\(site)/specification/\(page)".json,
        "schema": "\(site)/schemas/shopping/\($0.rawValue.replacing(".", with: "_")).json".json,
        "extends": parents.count > 1 ? parents.json : parents.first,
      ])
      return JSON.Member($0.name, [entry])
    }
    let older: [String: String] = Self.versions.dropFirst().reduce(into: [:]) { $0[$1] = profileURL(in: $1) }
    let ucp: JSON = .fields([
      "version": version.json, "supported_versions": isNewest ? JSON(older) : nil,
      "services": ["dev.ucp.shopping": services.json],
      "capabilities": .object(capabilities), "payment_handlers": handlers(in: version),
    ])
    return .object([JSON.Member("ucp", ucp), JSON.Member(isNewest ? "keys" : "signing_keys", [key])])
  }

  func profileURL(in version: String) -> String {
    publicURL + (version == Self.versions[0] ? "" : "/ucp/\(version)") + "/.well-known/ucp"
  }

  /// The `ucp` of a reply: the capabilities that both sides have and that bear on it.
  func stamp(for agent: AgentProfile, about root: Capability, isError: Bool = false) -> JSON {
    let active: [Capability] = agent.capabilities.filter { $0 == root || $0.parents.contains(root) }
    return .fields([
      "version": agent.version.json, "status": isError ? "error" : "success",
      "capabilities": .object(active.map { JSON.Member($0.name, [["version": agent.version.json]]) }),
      "payment_handlers": root == .checkout && !isError ? handlers(in: agent.version) : nil,
    ])
  }

  func link(to screen: some Screen) -> JSON { (publicURL + screen.plainURL).json }

  /// A picture that was uploaded has only a path.
  func absolute(_ url: String) -> JSON { (url.hasPrefix("/") ? publicURL + url : url).json }

  private func handlers(in version: String) -> JSON {
    hasTestHandler ? ["local.shopd.test": [["id": Self.testHandlerID.json, "version": version.json]]] : [:]
  }
}
