import Models

/// A request's body, charged to the server's allowance as it arrives.
struct RequestBody {
  /// A body up to this size is not charged, so that ordinary requests go on while large ones are refused.
  private static let freeBytes: Int = 8 << 10

  private(set) var bytes: [UInt8] = []
  private var charge: (allowance: ServerLoad.Allowance, amount: Int)?

  mutating func append(_ chunk: UnsafeRawBufferPointer, limit: Int, load: ServerLoad) throws(Problem) {
    let size = bytes.count + chunk.count
    guard size <= limit else { throw .tooLarge(limit: limit) }
    if size > Self.freeBytes {
      let allowance = limit > Limits.bodyBytes ? load.uploadBytes : load.bodyBytes
      guard allowance.take(size - (charge?.amount ?? 0)) else { throw load.overload("large requests arriving") }
      charge = (allowance, size)
    }
    bytes.append(contentsOf: chunk)
  }

  mutating func release() {
    bytes = []
    if let charge = charge.take() { charge.allowance.giveBack(charge.amount) }
  }
}

extension Problem {
  static func tooLarge(limit: Int) -> Problem {
    Problem(.tooLarge, "The body is larger than the limit of \(limit >> 20) MiB.")
  }
}
