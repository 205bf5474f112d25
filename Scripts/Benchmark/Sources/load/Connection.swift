import Foundation

/// Why a run cannot be counted.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// A kept-alive HTTP connection to a port on loopback. It does as little as it can: it shares the daemon's cores.
final class Connection {
  private let descriptor: Int32
  private var buffer: [UInt8] = Array(repeating: 0, count: 16_384)

  private let header: String

  init(port: UInt16, header: String) throws {
    self.header = header
    descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    var address = sockaddr_in()
    (address.sin_family, address.sin_port) = (sa_family_t(AF_INET), port.bigEndian)
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var patience = timeval(tv_sec: 30, tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
    let result = withUnsafeBytes(of: address) {
      connect(descriptor, $0.assumingMemoryBound(to: sockaddr.self).baseAddress, socklen_t($0.count))
    }
    guard result == 0 else { throw Failure("Cannot connect to port \(port): \(String(cString: strerror(errno)))") }
  }

  deinit { close(descriptor) }

  /// `line` is the method and the path.
  func send(_ line: String, _ body: String = "", idempotencyKey: String? = nil) throws -> Reply {
    var request =
      "\(line) HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: \(body.utf8.count)\r\n"
      + (idempotencyKey.map { "Idempotency-Key: \($0)\r\n" } ?? "") + header + "\r\n" + body
    guard request.withUTF8({ Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) == $0.count }) else {
      throw Failure("\(line) could not be sent")
    }
    var count = 0
    while true {
      if count == buffer.count { buffer += buffer }
      let received = buffer.withUnsafeMutableBytes { read(descriptor, $0.baseAddress! + count, $0.count - count) }
      guard received > 0 else { throw Failure("\(line) got no reply") }
      count += received
      if let reply = Reply(ifWhole: buffer[..<count]) { return reply }
    }
  }
}

/// An HTTP reply, searched rather than parsed.
struct Reply: CustomStringConvertible {
  let status: Int
  private let body: [UInt8]

  init?(ifWhole bytes: ArraySlice<UInt8>) {
    guard let start = bytes.end(of: "\r\n\r\n"), let length = bytes[..<start].number(after: "Content-Length: "),
      bytes.count >= start + length, let status = bytes.number(after: "HTTP/1.1 ")
    else { return nil }
    self.status = status
    body = Array(bytes[start...])
  }

  var description: String { "\(status) \(String(decoding: body, as: UTF8.self))" }

  /// The first string with this key.
  func text(_ key: String) throws -> String {
    guard let start = body[...].end(of: "\"\(key)\":\"") else { throw Failure("There is no \(key) in \(self)") }
    return String(decoding: body[start...].prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self)
  }

  func total() throws -> Int {
    guard let start = body[...].end(of: "\"totals\":"), let total = body[start...].number(after: "\"total\":") else {
      throw Failure("There is no total in \(self)")
    }
    return total
  }
}

extension ArraySlice<UInt8> {
  /// The index that follows the first occurrence of a text.
  fileprivate func end(of text: String) -> Int? {
    withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress, let first = text.utf8.first else { return nil }
      let length = text.utf8.count
      return text.withCString { wanted in
        stride(from: 0, through: bytes.count - length, by: 1)
          .first { bytes[$0] == first && memcmp(start + $0, wanted, length) == 0 }.map { startIndex + $0 + length }
      }
    }
  }

  fileprivate func number(after text: String) -> Int? {
    end(of: text).flatMap { Int(String(decoding: self[$0...].prefix { (0x30...0x39).contains($0) }, as: UTF8.self)) }
  }
}
