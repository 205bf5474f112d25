import CoreServicesInterface

/// How one call to a receiver ended.
enum Attempt: Equatable, Sendable {
  case delivered
  case failed(String, obstacle: MailObstacle? = nil)
  /// Trying this delivery again would not help.
  case refused(String)
  /// The receiver wants no call at all for a while.
  case throttled(String, seconds: Int)
  /// The receiver wants no call ever again.
  case gone(String)

  /// How a call ended that may throw instead of saying so.
  static func of(_ call: () async throws -> Attempt) async -> Attempt {
    do {
      return try await call()
    } catch let refusal as MailRefusal {
      return .refused(refusal.description)
    } catch {
      return .failed("\(error)", obstacle: (error as? DeliveryError)?.obstacle)
    }
  }

  var error: String? {
    switch self {
    case .delivered: nil
    case .failed(let cause, _), .refused(let cause), .throttled(let cause, _), .gone(let cause): cause
    }
  }

  var obstacle: MailObstacle? {
    if case .failed(_, let obstacle) = self { obstacle } else { nil }
  }

  var isFinal: Bool {
    switch self {
    case .delivered, .refused: true
    case .failed, .throttled, .gone: false
    }
  }

  /// Whether it speaks of trouble with the receiver, rather than with one buyer's mailbox or a daemon that is stopping.
  var showsOutage: Bool { !isFinal && obstacle != .recipient && obstacle != .shutdown }
}
