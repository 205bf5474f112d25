import CoreServicesInterface
import Models

extension Bus {
  /// Refuses duplicate names, clashing routes, a request without a handler and a declaration that does not fit its type.
  public func verify(_ contracts: [Contract]) throws {
    let requests = contracts.flatMap(\.requests)
    var names: Set<String> = []
    for name in requests.map({ $0.name }) + contracts.flatMap(\.events).map({ $0.name }) {
      guard names.insert(name).inserted else { throw WiringError("\(name) is declared twice") }
    }
    for name in registry.routed.subtracting(names).sorted() {
      log.record(
        .warning, "wiring", ["cause": "\(name) has a handler, but is in no contract, so its route is not served"])
    }
    try verify(requests.compactMap { $0.permission })
    var routes: [(name: String, route: Route)] = []
    for request in requests {
      try requireHandler(for: request)
      guard let route = request.route else { continue }
      try verifyFields(of: request, on: route)
      if let other = routes.first(where: { $0.route.clashes(with: route) }) {
        throw WiringError("\(other.name) and \(request.name) have routes that clash")
      }
      routes.append((request.name, route))
    }
  }

  private func verify(_ permissions: [Permission]) throws {
    for permission in permissions {
      guard TextFormat.slug.accepts(String(permission.name.dropFirst(permission.area.rawValue.count + 1))) else {
        throw WiringError("the part of the permission \(permission.name) must be \(TextFormat.slug.expectation)")
      }
      guard !permissions.contains(where: { $0.name == permission.name && $0 != permission }) else {
        throw WiringError("the permission \(permission.name) is declared with two titles")
      }
    }
  }

  private func requireHandler<R: Request>(for type: R.Type) throws { _ = try registry.handler(for: type) }

  private func verifyFields(of request: any Request.Type, on route: Route) throws {
    let schema = try request.schema
    if let field = route.pathFields.first(where: { schema[$0]?.isRequired != true }) {
      throw WiringError("\(request.name) has \(field) in its path, but not as a required field")
    }
    if let property = schema.properties.first(where: \.summary.isEmpty) {
      throw WiringError("\(request.name) does not describe its field \(property.name)")
    }
    let needsAdmin = if case .admin = request.access { true } else { false }
    guard route.template.hasPrefix("/v1/admin/") == needsAdmin else {
      throw WiringError("\(request.name) must be under /v1/admin if, and only if, it needs an admin key")
    }
  }
}
