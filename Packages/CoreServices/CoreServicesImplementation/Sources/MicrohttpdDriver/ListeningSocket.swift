import CMicrohttpd
import Foundation

/// Why the server could not start.
struct ListenError: Error, CustomStringConvertible {
  let description: String
}

/// A bound socket. It is made here rather than by libmicrohttpd, which does not say why a bind failed.
public struct ListeningSocket: Sendable {
  let descriptor: Int32
  /// The port that was asked for or, for 0, the one that the system picked.
  public let port: Int

  public init(host: String, port: UInt16) throws {
    var hints = addrinfo()
    hints.ai_flags = AI_PASSIVE | AI_NUMERICSERV
    hints.ai_protocol = Int32(IPPROTO_TCP)
    var found: UnsafeMutablePointer<addrinfo>?
    let status = getaddrinfo(host, String(port), &hints, &found)
    guard status == 0, let address = found?.pointee else {
      throw ListenError(description: String(cString: gai_strerror(status)))
    }
    defer { freeaddrinfo(found) }

    let descriptor = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
    var yes: Int32 = 1
    var length = address.ai_addrlen
    guard descriptor >= 0, fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0, fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0,
      setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, socklen_t(MemoryLayout<Int32>.size)) == 0,
      bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, 4096) == 0,
      getsockname(descriptor, address.ai_addr, &length) == 0
    else {
      let cause = String(cString: strerror(errno))
      close(descriptor)
      throw ListenError(description: cause)
    }
    shop_limit_unsent_bytes(descriptor, 64 << 10)
    self.descriptor = descriptor
    // The port is at the same offset in an IPv6 address.
    self.port = address.ai_addr.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
      Int($0.pointee.sin_port.bigEndian)
    }
  }
}
