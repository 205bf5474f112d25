import Synchronization

/// Idle transfers, each with the connection of its last call.
final class TransferPool: Sendable {
  /// An address is judged only as its socket is opened, so a connection serves only calls under the same guard.
  struct Key: Equatable, Sendable {
    let origin: String
    let allowsPrivateAddresses: Bool
  }

  static let limit: Int = 32
  /// So that one busy peer leaves room for the others.
  static let limitForEachKey: Int = 8

  /// The longest idle comes first.
  private let idle: Mutex<[(key: Key, transfer: Transfer)]> = Mutex([])

  func take(for key: Key) throws -> Transfer {
    try idle.withLock { idle in idle.lastIndex { $0.key == key }.map { idle.remove(at: $0).transfer } } ?? Transfer()
  }

  func keep(_ transfer: Transfer, for key: Key) {
    guard (try? transfer.reset()) != nil else { return }
    // Returned, so that its connection is closed outside the lock.
    _ = idle.withLock { idle -> Transfer? in
      idle.append((key, transfer))
      let alike = idle.indices.filter { idle[$0].key == key }
      if alike.count > Self.limitForEachKey { return idle.remove(at: alike[0]).transfer }
      return idle.count > Self.limit ? idle.removeFirst().transfer : nil
    }
  }
}
