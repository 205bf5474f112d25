import Models

/// A request's body, and its claim on the server's memory.
final class RequestBody {
  /// A body up to this size claims nothing, so that ordinary requests go on while large ones are refused.
  static let freeBytes: Int = 8 << 10

  let limit: Int
  private(set) var bytes: [UInt8] = []
  private let memory: SharedMemory?
  private var claim: SharedMemory.Claim

  /// One that can only be small.
  init(length: Int) {
    limit = length
    memory = nil
    claim = SharedMemory.Claim(client: nil, bytes: 0)
  }

  /// `revoke` is called on libmicrohttpd's thread, if the body must give way before it is whole.
  init(limit: Int, in memory: SharedMemory, for client: String?, revoke: (@Sendable () -> Void)?) {
    self.limit = limit
    self.memory = memory
    claim = SharedMemory.Claim(client: client, bytes: 0, revoke: revoke)
  }

  /// Makes sure of room for the body to reach this size.
  func reserve(_ size: Int, load: ServerLoad) throws(Problem) {
    guard size <= limit else { throw .tooLarge(limit: limit) }
    guard let memory, size > max(Self.freeBytes, claim.bytes) else { return }
    claim.bytes = size
    guard memory.take(claim, for: self) else { throw load.overloadOfBodies() }
    if bytes.isEmpty { bytes.reserveCapacity(size) }
  }

  func append(_ chunk: UnsafeRawBufferPointer, load: ServerLoad) throws(Problem) {
    try reserve(bytes.count + chunk.count, load: load)
    bytes.append(contentsOf: chunk)
  }

  /// The body is whole, and is being worked on.
  func pin() { memory?.pin(for: self) }

  func release() {
    (bytes, claim.revoke) = ([], nil)
    memory?.release(for: self)
  }
}

extension ServerLoad {
  func overloadOfBodies() -> Problem { overload("large requests arriving") }
}

extension Problem {
  static func tooLarge(limit: Int) -> Problem {
    Problem(.tooLarge, "The body is larger than the limit of \(limit >> 20) MiB.")
  }
}
