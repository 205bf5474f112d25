import CoreServicesMocks
import Foundation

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
    try await onThread {
      let process = Process()
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments =
        ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"]
        + arguments
      process.standardError = FileHandle.nullDevice
      try process.run()
      process.waitUntilExit()
      guard process.terminationStatus == 0 else { throw Mishap(cause: "openssl made no certificate.") }
    }
  }
}
