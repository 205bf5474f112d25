import Models

extension Contract {
  /// Agents' messages. Agents themselves speak UCP and MCP, at addresses of their own.
  public static let agents: Contract = Contract(
    feature: "Agents",
    requests: [GetAgentSettings.self, UpdateAgentSettings.self, ListAgentOrders.self, TakeOverFromAgent.self])
}

/// What the merchant has chosen.
public struct AgentSettings: Codable, Equatable, Sendable {
  /// Whether shoppers' agents are served.
  public var enabled: Bool

  public init(enabled: Bool) {
    self.enabled = enabled
  }
}

/// Reads that.
public struct GetAgentSettings: Query {
  public static let declaration: Declaration<AgentSettings> = .init(
    "agent.getSettings", "Shows whether shoppers' agents are served.", permission: .shop,
    route: Route(.get, "/v1/admin/agent-settings"))

  public init() {}
}

/// Orders that have been placed are still reported to their agents.
public struct UpdateAgentSettings: Command {
  public static let declaration: Declaration<AgentSettings> = .init(
    "agent.updateSettings", "Lets shoppers' agents in, or keeps them out.", permission: .shop,
    route: Route(.patch, "/v1/admin/agent-settings"))
  public static let fields: [Field] = [Field("enabled", "Whether to serve the Universal Commerce Protocol.")]

  public var enabled: Bool

  public init(enabled: Bool) {
    self.enabled = enabled
  }
}

/// An order that an agent prepared.
public struct AgentOrder: Codable, Equatable, Sendable {
  public var orderId: OrderID
  public var number: Int
  public var placedAt: Timestamp
  public var currency: Currency
  public var total: Money
  /// The address of its profile. The agent named it itself, so it proves nothing.
  public var agent: String

  public init(orderId: OrderID, number: Int, placedAt: Timestamp, currency: Currency, total: Money, agent: String) {
    self.orderId = orderId
    self.number = number
    self.placedAt = placedAt
    self.currency = currency
    self.total = total
    self.agent = agent
  }
}

/// Finds them.
public struct ListAgentOrders: Query {
  public static let declaration: Declaration<Page<AgentOrder>> = .init(
    "agent.listOrders", "Lists the orders that came from agents, newest first.", permission: .viewOrders,
    route: Route(.get, "/v1/admin/agent-orders"))
  public static let fields: [Field] = [Field("orderId", "Only this one."), .cursor, .limit]

  public var orderId: OrderID?
  public var cursor: String?
  public var limit: Int?

  public init(orderId: OrderID? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.orderId = orderId
    self.cursor = cursor
    self.limit = limit
  }
}

/// Where a buyer goes on from what their agent has prepared.
public struct TakeOver: Codable, Equatable, Sendable {
  public var cartId: CartID
  /// Whether the agent had got as far as checking out.
  public var isCheckout: Bool
  /// Once there is an e-mail address, and the goods could be held.
  public var checkoutId: CheckoutID?
  public var orderId: OrderID?

  public init(cartId: CartID, isCheckout: Bool, checkoutId: CheckoutID? = nil, orderId: OrderID? = nil) {
    self.cartId = cartId
    self.isCheckout = isCheckout
    self.checkoutId = checkoutId
    self.orderId = orderId
  }
}

/// What opening a `continue_url` does. Only now is stock held, and the e-mail address looked at.
public struct TakeOverFromAgent: Workflow {
  public static let declaration: Declaration<TakeOver> = .init(
    "agent.takeOver", "Turns what an agent has prepared into the buyer's own checkout.", access: .anyone,
    route: Route(.post, "/v1/agent-sessions/{sessionId}/take-over"))
  public static let fields: [Field] = [Field("sessionId", "The id of the agent's cart or checkout.", .length(1...64))]

  public var sessionId: String

  public init(sessionId: String) {
    self.sessionId = sessionId
  }
}
