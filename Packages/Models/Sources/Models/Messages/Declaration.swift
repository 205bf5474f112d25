/// What the bus, the HTTP gateway, OpenAPI and the REPL know about a request.
public struct Declaration<Reply>: Sendable {
  public let name: String
  public let summary: String
  public let access: Access
  public let route: Route?
  /// Whether the request or its reply holds a password, token or key. Neither is then ever stored.
  public let carriesSecret: Bool
  public let rateLimit: RateLimit?
  /// The part of its area that is enough to send it.
  public private(set) var permission: Permission?

  /// Declares a request that can be sent from outside.
  public init(
    _ name: String, _ summary: String, access: Access, route: Route, carriesSecret: Bool = false,
    rateLimit: RateLimit? = nil
  ) {
    self.name = name
    self.summary = summary
    self.access = access
    self.route = route
    self.carriesSecret = carriesSecret
    self.rateLimit = rateLimit
  }

  /// Declares a request for an admin key that has a permission, or the whole of that permission's area.
  public init(_ name: String, _ summary: String, permission: Permission, route: Route, carriesSecret: Bool = false) {
    self.init(name, summary, access: .admin(permission.area), route: route, carriesSecret: carriesSecret)
    self.permission = permission
  }

  /// Declares a request that only features and jobs can send. It has no route.
  public init(internal name: String, _ summary: String) {
    self.name = name
    self.summary = summary
    access = .system
    route = nil
    rateLimit = nil
    carriesSecret = false
  }
}

/// Every message that one feature declares.
public struct Contract: Sendable {
  public let feature: String
  public let requests: [any Request.Type]
  public let events: [any Event.Type]

  public init(feature: String, requests: [any Request.Type], events: [any Event.Type] = []) {
    self.feature = feature
    self.requests = requests
    self.events = events
  }
}
