import Foundation

@testable import MicrohttpdDriver

/// The server's end of one loopback connection, which can turn to TLS. Every call blocks.
final class Wire {
  private typealias Pointer = OpaquePointer?
  private typealias Move = @convention(c) (Pointer, UnsafeMutableRawPointer?, Int32) -> Int32

  private let descriptor: Int32
  private var session: Pointer = nil

  /// Waits for a connection. The deadlines only turn a hang into a failure.
  init(accepting socket: ListeningSocket) throws {
    var waiting = pollfd(fd: socket.descriptor, events: Int16(POLLIN), revents: 0)
    guard poll(&waiting, 1, 60_000) == 1 else { throw Mishap(cause: "Nobody connected.") }
    descriptor = accept(socket.descriptor, nil, nil)
    _ = fcntl(descriptor, F_SETFL, 0)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    var deadline = timeval(tv_sec: 150, tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &deadline, socklen_t(MemoryLayout<timeval>.size))
    // OpenSSL may write to a client that has gone.
    var signals = sigset_t()
    sigemptyset(&signals)
    sigaddset(&signals, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &signals, nil)
  }

  deinit {
    if session != nil { try? Self.openSSL("SSL_free", as: (@convention(c) (Pointer) -> Void).self)(session) }
    close(descriptor)
  }

  var isEncrypted: Bool { session != nil }

  /// Returns whether the client went through with the handshake.
  func startTLS(with certificates: Certificates) throws -> Bool {
    typealias Make = @convention(c) (Pointer) -> Pointer
    typealias Load = @convention(c) (Pointer, UnsafePointer<CChar>, Int32) -> Int32
    let method = try Self.openSSL("TLS_server_method", as: (@convention(c) () -> Pointer).self)()
    let (context, pem) = (try Self.openSSL("SSL_CTX_new", as: Make.self)(method), Int32(1))
    guard try Self.openSSL("SSL_CTX_use_certificate_file", as: Load.self)(context, certificates.server, pem) == 1,
      try Self.openSSL("SSL_CTX_use_PrivateKey_file", as: Load.self)(context, certificates.key, pem) == 1
    else { throw Mishap(cause: "The certificate could not be read.") }
    session = try Self.openSSL("SSL_new", as: Make.self)(context)
    try Self.openSSL("SSL_CTX_free", as: (@convention(c) (Pointer) -> Void).self)(context)
    _ = try Self.openSSL("SSL_set_fd", as: (@convention(c) (Pointer, Int32) -> Int32).self)(session, descriptor)
    return try Self.openSSL("SSL_accept", as: (@convention(c) (Pointer) -> Int32).self)(session) == 1
  }

  /// `nil` once the client has gone.
  func line() throws -> String? {
    let decrypt = try isEncrypted ? Self.openSSL("SSL_read", as: Move.self) : nil
    var (bytes, byte) = ([UInt8](), UInt8(0))
    while (decrypt.map { Int($0(session, &byte, 1)) } ?? recv(descriptor, &byte, 1, 0)) == 1 {
      if byte == 10 { return String(decoding: bytes, as: UTF8.self) }
      if byte != 13 { bytes.append(byte) }
    }
    return nil
  }

  func say(_ line: String) throws {
    var bytes = Array((line + "\r\n").utf8)
    let count = bytes.count
    if isEncrypted {
      _ = try Self.openSSL("SSL_write", as: Move.self)(session, &bytes, Int32(count))
    } else {
      _ = send(descriptor, bytes, count, Int32(MSG_NOSIGNAL))
    }
  }

  /// The library comes with the `openssl` program. Loading it here spares the build its headers.
  private static func openSSL<Function>(_ name: String, as type: Function.Type) throws -> Function {
    guard let library = dlopen("libssl.so.3", RTLD_NOW), let symbol = dlsym(library, name) else {
      throw Mishap(cause: "OpenSSL 3 has no \(name), or is not installed.")
    }
    return unsafeBitCast(symbol, to: type)
  }
}
