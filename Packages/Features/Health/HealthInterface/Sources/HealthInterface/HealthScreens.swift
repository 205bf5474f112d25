import Models

/// The admin's page of alerts, with the button that tries the shop's set-up.
public struct AdminHealthScreen: Screen {
  public static let path: String = "/admin/health"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}
