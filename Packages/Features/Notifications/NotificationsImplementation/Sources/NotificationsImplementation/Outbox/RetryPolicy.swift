import Models

/// When to try again.
enum RetryPolicy {
  static let patienceSeconds: Int = 3 * 86_400
  /// How long a delivery can be read and replayed once its retries would have ended.
  static let retentionSeconds: Int = 27 * 86_400
  /// How long a receiver may take nothing before the merchant is told.
  static let alertSeconds: Int = 3600

  /// Five seconds, doubling up to six hours.
  static func delay(afterAttempts attempts: Int) -> Int { min(5 << min(max(attempts - 1, 0), 16), 6 * 3600) }

  /// The longest that a receiver goes without any call, while something of this age waits for it.
  static func probeDelay(waitingSince since: Timestamp, now: Timestamp) -> Int {
    min(max((now.milliseconds - since.milliseconds) / 1000 / 30, 15), 300)
  }
}
