import CoreServicesMocks
import Foundation
import Testing

/// What `shopd setup` refuses. The browser's walk through a first week shows it working.
struct SetupCommandTests {
  @Test(arguments: [
    "shop", "10.0.0.1", "shop.example/path", "a.example {", "*.example.com", "a.example:80", "u@a.example",
  ])
  func onlyADomainIsTaken(domain: String) async throws {
    let folder = try TemporaryFolder()
    let setup = try Program("shopd", ["setup", "--domain", domain, "--etc", folder.path(for: "etc")])
    #expect(try await setup.exitStatus() == 2 && setup.errors.contains("--domain must be"))
  }

  @Test(arguments: ["shop.example", " HTTPS://Shop.Example/ ", "rösterei.example"])
  func aMissingPackageIsNamedAndNothingChanges(domain: String) async throws {
    let folder = try TemporaryFolder()
    try FileManager.default.createDirectory(atPath: folder.path(for: "shopd"), withIntermediateDirectories: true)
    try "A=1\n".write(toFile: folder.path(for: "shopd/shopd.env"), atomically: false, encoding: .utf8)
    let setup = try Program("shopd", ["setup", "--domain", domain, "--etc", folder.path(for: "")])
    #expect(try await setup.exitStatus() == 1 && setup.errors.contains("install the package caddy"))
    #expect(try String(contentsOfFile: folder.path(for: "shopd/shopd.env"), encoding: .utf8) == "A=1\n")
  }
}
