import CoreServicesInterface
import Models
import Synchronization

/// Random ids, drawn many at a time, since each draw is a system call. A counter would tell strangers the shop's traffic.
final class RequestIDs: Sendable {
  private static let length: Int = 8

  private let random: any RandomSource
  private let unused: Mutex<ArraySlice<UInt8>> = Mutex([])

  init(random: any RandomSource) { self.random = random }

  func next() -> String {
    unused.withLock { unused in
      if unused.isEmpty { unused = random.bytes(32 * Self.length)[...] }
      defer { unused = unused.dropFirst(Self.length) }
      return Array(unused.prefix(Self.length))
    }.hex
  }
}
