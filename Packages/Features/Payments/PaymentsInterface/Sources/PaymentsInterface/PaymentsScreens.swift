import Models

/// The admin's list of attempts to pay, on which one that is stuck can be given up.
public struct AdminPaymentsScreen: Screen {
  public static let path: String = "/admin/payments"

  public var status: Payment.Status?
  public var cursor: String?

  public init(status: Payment.Status? = nil, cursor: String? = nil) {
    self.status = status
    self.cursor = cursor
  }
}
