import CZlib

/// One gzip stream. One task at a time uses it.
package final class Gzip: @unchecked Sendable {
  package static let memoryBytes: Int = 200 << 10

  private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)

  package init?() {
    stream.initialize(to: z_stream())
    // 16 more than the window's bits asks for gzip's header.
    let size: Int32 = Int32(MemoryLayout<z_stream>.size)
    guard deflateInit2_(stream, 2, Z_DEFLATED, 15 + 16, 7, Z_DEFAULT_STRATEGY, ZLIB_VERSION, size) == Z_OK else {
      return nil
    }
  }

  deinit {
    deflateEnd(stream)
    stream.deallocate()
  }

  /// All of the bytes can be read from what it returns.
  package func compress(_ bytes: [UInt8], isLast: Bool) -> [UInt8] {
    let room: Int = Int(deflateBound(stream, uLong(bytes.count))) + 64
    return [UInt8](unsafeUninitializedCapacity: room) { output, count in
      bytes.withUnsafeBufferPointer { input in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.avail_in = uInt(input.count)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_out = uInt(room)
        deflate(stream, isLast ? Z_FINISH : Z_SYNC_FLUSH)
      }
      count = room - Int(stream.pointee.avail_out)
    }
  }
}
