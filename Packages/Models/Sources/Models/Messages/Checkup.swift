/// A feature's trial of what the merchant has set up. `shopd doctor` sends each one that a contract lists.
public protocol Checkup: Workflow where Reply == [Diagnosis] {
  init()
}

/// How one part of a shop's set-up fared when it was tried.
public struct Diagnosis: Codable, Equatable, Sendable {
  /// The verdict.
  public struct Status: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let ok: Self = "ok"
    /// It is not set up, or could not be tried in full. The shop can sell all the same.
    public static let warning: Self = "warning"
    public static let failed: Self = "failed"
    public static let known: [Self] = [ok, warning, failed]
  }

  /// What was tried, such as `Mail`.
  public var subject: String
  public var status: Status
  /// What happened.
  public var detail: String
  /// What to do, unless all is well.
  public var advice: String?

  public init(_ subject: String, _ status: Status, _ detail: String, advice: String? = nil) {
    self.subject = subject
    self.status = status
    self.detail = detail
    self.advice = advice
  }
}
