import Synchronization

/// Memory that clients share. When it runs short, whoever holds the most gives way, so a client uses up only its own.
final class SharedMemory: Sendable {
  /// What one request or reply holds.
  struct Claim: Sendable {
    let client: String?
    var bytes: Int
    /// Makes its holder let go. Without one, it cannot be taken back.
    var revoke: (@Sendable () -> Void)?
  }

  private struct State {
    var claims: [ObjectIdentifier: Claim] = [:]
    var held: [String?: Int] = [:]
    var used: Int = 0

    mutating func set(_ claim: Claim?, of holder: ObjectIdentifier) {
      if let old = claims[holder] { add(-old.bytes, to: old.client) }
      if let claim { add(claim.bytes, to: claim.client) }
      claims[holder] = claim
    }

    private mutating func add(_ bytes: Int, to client: String?) {
      let sum = held[client, default: 0] + bytes
      held[client] = sum > 0 ? sum : nil
      used += bytes
    }
  }

  private let limit: Int
  private let state: Mutex<State> = Mutex(State())

  /// One client may have a quarter of the limit.
  init(_ limit: Int) { self.limit = limit }

  var used: Int { state.withLock { $0.used } }

  /// Takes the place of the holder's last claim, unless nobody who holds more can give way. One that `insists` is
  /// never refused, and its own client's others give way whatever their size.
  func take(_ claim: Claim, for holder: AnyObject, insisting insists: Bool = false) -> Bool {
    let share = claim.client == nil ? limit : limit / 4
    var claim = claim
    // However large, one alone must fit.
    claim.bytes = min(claim.bytes, share)
    let (isTaken, revoked): (Bool, [Claim]) = state.withLock { state in
      var revoked: [Claim] = []
      state.set(nil, of: ObjectIdentifier(holder))
      while case let own = state.held[claim.client, default: 0] + claim.bytes,
        own > share || state.used + claim.bytes > limit
      {
        var payer = claim.client
        if own <= share, let heaviest = state.held.max(by: { $0.value < $1.value }), heaviest.value > own {
          payer = heaviest.key
        }
        let candidates = state.claims.lazy.filter { $0.value.client == payer && $0.value.revoke != nil }
        guard let largest = candidates.max(by: { $0.value.bytes < $1.value.bytes }),
          insists || payer != claim.client || largest.value.bytes > claim.bytes
        else {
          if insists { break }
          return (false, revoked)
        }
        state.set(nil, of: largest.key)
        revoked.append(largest.value)
      }
      state.set(claim, of: ObjectIdentifier(holder))
      return (true, revoked)
    }
    for claim in revoked { claim.revoke?() }
    return isTaken
  }

  /// From now on the holder's claim cannot be taken back.
  func pin(for holder: AnyObject) { state.withLock { $0.claims[ObjectIdentifier(holder)]?.revoke = nil } }

  func release(for holder: AnyObject) { state.withLock { $0.set(nil, of: ObjectIdentifier(holder)) } }
}
