import Synchronization

/// Things of which there are only so many, and of which one client may have only its share.
final class Places: Sendable {
  private let limit: Int
  private let share: Int
  private let taken: Mutex<(total: Int, byClient: [String: Int])> = Mutex((0, [:]))

  init(_ limit: Int, share: Int) {
    self.limit = limit
    self.share = share
  }

  var used: Int { taken.withLock { $0.total } }

  func take(for client: String?, evenBeyondLimit: Bool = false) -> Bool {
    taken.withLock { taken in
      let own = client.flatMap { taken.byClient[$0] } ?? 0
      guard (taken.total < limit && own < share) || evenBeyondLimit else { return false }
      taken.total += 1
      if let client { taken.byClient[client] = own + 1 }
      return true
    }
  }

  func giveBack(for client: String?) {
    taken.withLock { taken in
      taken.total -= 1
      if let client, let own = taken.byClient[client] { taken.byClient[client] = own > 1 ? own - 1 : nil }
    }
  }
}
