import CoreServicesMocks
import Foundation
@_spi(Testing) import SystemDriver

/// A new authority, and a certificate that it has signed for one host.
struct Certificates: Sendable {
  private let folder: TemporaryFolder

  var authority: String { folder.path(for: "authority.pem") }
  var server: String { folder.path(for: "server.pem") }
  var key: String { folder.path(for: "server.key") }

  init(for host: String = "mail.localhost") async throws {
    folder = try TemporaryFolder()
    let authorityKey = folder.path(for: "authority.key")
    try await Self.request(["-subj", "/CN=Test authority", "-keyout", authorityKey, "-out", authority])
    try await Self.request([
      "-subj", "/CN=\(host)", "-keyout", key, "-out", server, "-CA", authority, "-CAkey", authorityKey,
      "-addext", "subjectAltName=DNS:\(host)", "-addext", "basicConstraints=CA:FALSE",
    ])
  }

  private static func request(_ arguments: [String]) async throws {
    let openssl = try ChildProcess(
      ["/usr/bin/env", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        + ["-days", "2"] + arguments)
    while openssl.status == nil { try await Task.sleep(for: .milliseconds(10)) }
    guard openssl.status == 0 else { throw Mishap(cause: "openssl made no certificate.") }
  }
}
