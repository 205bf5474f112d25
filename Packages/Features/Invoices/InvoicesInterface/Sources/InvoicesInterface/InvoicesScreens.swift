import Models

/// The admin's list of invoices, with their settings.
public struct AdminInvoicesScreen: Screen {
  public static let path: String = "/admin/invoices"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}
