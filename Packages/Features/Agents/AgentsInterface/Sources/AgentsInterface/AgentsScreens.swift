import Models

/// An agent's `continue_url`.
public struct TakeOverScreen: Screen {
  public static let path: String = "/from-agent/{sessionId}"

  public var sessionId: String

  public init(sessionId: String) {
    self.sessionId = sessionId
  }
}

/// The admin's page about agents and assistants.
public struct AdminAgentsScreen: Screen {
  public static let path: String = "/admin/agents"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}
