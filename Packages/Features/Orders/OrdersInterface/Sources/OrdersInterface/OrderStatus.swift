import Models

extension Order {
  /// Whether anything is left to do.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let open: Self = "open"
    /// Paid, with nothing left to send and a balance of 0.
    public static let completed: Self = "completed"
    public static let canceled: Self = "canceled"
    public static let known: [Self] = [open, completed, canceled]
  }

  /// Where the money is.
  public struct PaymentStatus: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let pending: Self = "pending"
    public static let paid: Self = "paid"
    /// Money has come, but the `balance` is above zero.
    public static let partiallyPaid: Self = "partiallyPaid"
    public static let partiallyRefunded: Self = "partiallyRefunded"
    public static let refunded: Self = "refunded"
    /// It never came, and is no longer expected.
    public static let failed: Self = "failed"
    public static let known: [Self] = [pending, paid, partiallyPaid, partiallyRefunded, refunded, failed]
  }

  /// Where the goods are.
  public struct FulfillmentStatus: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let unfulfilled: Self = "unfulfilled"
    public static let partial: Self = "partial"
    public static let fulfilled: Self = "fulfilled"
    public static let known: [Self] = [unfulfilled, partial, fulfilled]
  }
}
