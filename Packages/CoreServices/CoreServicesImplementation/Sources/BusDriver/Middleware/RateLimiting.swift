import CoreServicesInterface
import Models
import Synchronization

/// What each client has used of each limit, in this daemon's memory. Several daemons each allow the full amount.
final class RateLimiter: Sendable {
  private struct Key: Hashable {
    let limit: RateLimit
    let client: String
  }

  private static let capacity: Int = 50_000
  /// In milliseconds, beyond the longest that any limit takes to refill.
  private static let farthest: Int128 = 1 << 60

  /// When each client will have its whole burst again, in milliseconds. One that has is not listed.
  private let fullAt: Mutex<[Key: Int]> = Mutex([:])

  func spend(
    _ part: Int, of whole: Int, on limit: RateLimit, for client: String?, at time: Timestamp,
    evenBeyondLimit: Bool = false
  ) throws(Problem) {
    guard let client else { return }
    let (key, now, unit) = (Key(limit: limit, client: client), time.milliseconds, limit.refillSeconds * 1000)
    // A handler may pass any numbers, and none may overflow.
    let cost: Int = Int(min(max(Int128(unit) * Int128(part) / Int128(max(whole, 1)), -Self.farthest), Self.farthest))
    let wait = fullAt.withLock { fullAt in
      let next = min(max(now, fullAt[key] ?? now) + cost, Int(Self.farthest))
      let wait = part > 0 ? next - now - limit.burst * unit : 0
      guard wait <= 0 || evenBeyondLimit else { return wait }
      if fullAt.count >= Self.capacity {
        // Those nearest to being forgiven are forgotten.
        fullAt = Dictionary(
          fullAt.sorted { $0.value > $1.value }.prefix(Self.capacity / 2).map { ($0.key, $0.value) },
          uniquingKeysWith: max)
      }
      fullAt[key] = next > now ? next : nil
      return 0
    }
    guard wait > 0 else { return }
    let seconds = (wait + 999) / 1000
    var problem = Problem(
      .rateLimited, say("Too many \(limit.name) from this address. Try again in \(seconds) seconds."))
    problem.retryAfter = seconds
    throw problem
  }
}

/// Charges before the request runs, so that many at once cannot all slip under the limit.
struct RateLimiting: Middleware {
  let limiter: RateLimiter
  let clock: any WallClock

  func concerns<R: Request>(_ type: R.Type, _ envelope: Envelope) -> Bool {
    envelope.limitedClient != nil && R.declaration.rateLimit != nil
  }

  func handle<R: Request>(_ call: Call<R>, next: (Call<R>) async throws -> R.Reply) async throws -> R.Reply {
    guard let limit = R.declaration.rateLimit else { return try await next(call) }
    let client = call.envelope.limitedClient
    try limiter.spend(1, of: 1, on: limit, for: client, at: clock.now)
    let reply = try await next(call)
    if limit.forgivesSuccess { try limiter.spend(-1, of: 1, on: limit, for: client, at: clock.now) }
    return reply
  }
}

extension Envelope {
  /// The client whose allowances the request uses. Admins and jobs have no limits.
  var limitedClient: String? { caller == .guest || caller.customerID != nil ? client : nil }
}
