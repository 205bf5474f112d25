import CoreServicesInterface
import Models

/// An alert that has been neither cleared nor dismissed.
public struct OpenAlert: Codable, Equatable, Sendable {
  public var id: String
  public var kind: String
  public var summary: String
  public var advice: String
  public var link: String?
  /// When it was first raised. One about how the daemon was started has no time, and cannot be dismissed.
  public var since: Timestamp?

  public init(_ alert: Alert, since: Timestamp?) {
    id = alert.id
    kind = alert.kind
    summary = alert.summary
    advice = alert.advice
    link = alert.link
    self.since = since
  }
}

/// What came of trying the shop's set-up.
public struct DoctorReport: Codable, Equatable, Sendable {
  /// Whether no check failed. There may be warnings.
  public var passed: Bool
  public var checks: [Diagnosis]

  public init(checks: [Diagnosis]) {
    passed = !checks.contains { $0.status == .failed }
    self.checks = checks
  }
}

/// Whether a shop knows a doctor's token.
public struct ProbeAnswer: Codable, Equatable, Sendable {
  public var known: Bool

  public init(known: Bool) {
    self.known = known
  }
}
