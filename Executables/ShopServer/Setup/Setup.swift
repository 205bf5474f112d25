import CommandOptions
import CoreServicesInterface
import CurlDriver
import Foundation
import Models
import SodiumDriver

extension Option {
  fileprivate static let domain: Option = Option(
    name: "domain", placeholder: "NAME", summary: "Where shoppers will find the shop, such as shop.example.com")
  fileprivate static let etc: Option = Option(
    name: "etc", placeholder: "FOLDER", defaultValue: "/etc", summary: "Where the folders shopd and caddy are")
}

/// Takes an installed package to a shop that is served over TLS. Running it again keeps the shop and its key.
struct Setup: Subcommand {
  private static let secondsToStart: Int = 60

  let name: String = "setup"
  let summary: String = "Starts the installed service behind Caddy, and prints the owner's link."
  let options: [Option] = [.domain, .etc]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let site: String = try options.value(.domain, expecting: "a name such as shop.example.com", Self.site)
    let etc: URL = URL(filePath: try options.text(.etc))
    let (variables, caddyfile): (URL, URL) = (
      etc.appending(path: "shopd/shopd.env"), etc.appending(path: "caddy/Caddyfile")
    )
    try Self.requireWritable(variables, comingWith: "shopd")
    try Self.requireWritable(caddyfile, comingWith: "caddy")

    var settings: SettingsFile = try SettingsFile(at: variables)
    let (random, listen): (Sodium, String) = (try Sodium(), settings["SHOP_LISTEN"] ?? "127.0.0.1:8080")
    guard let port = listen.split(separator: "127.0.0.1:").last.flatMap({ UInt16($0) }), listen.hasPrefix("127.") else {
      throw Failure("SHOP_LISTEN in \(variables.path) must be 127.0.0.1:PORT, so that only Caddy can reach the shop")
    }
    try Self.addSite(site, forwardingTo: port, to: caddyfile)

    let token: String = random.bytes(24).hex
    settings.set("SHOP_PUBLIC_URL", to: "https://\(site)")
    settings.set("SHOP_TRUSTED_PROXY", to: settings["SHOP_TRUSTED_PROXY"] ?? "127.0.0.1")
    settings.set("SHOP_SECRETS_KEY", to: settings["SHOP_SECRETS_KEY"] ?? random.bytes(32).hex)
    settings.set("SHOP_SETUP_TOKEN", to: token)
    try settings.save()

    try Self.run("systemctl", "enable", "shopd", "caddy")
    try Self.run("systemctl", "restart", "shopd")
    try Self.run("systemctl", "reload-or-restart", "caddy")
    try await Self.awaitShop(on: port)
    Console.say(
      """
      The shop is running. Open this link to make the owner's account; it works until the shop has an owner:

        https://\(site)/admin/sign-in?setup=\(token)

      Caddy gets a certificate once the name leads to this machine, and ports 80 and 443 are open.
      Keep a copy of \(variables.path): it has the key to the passwords that you type into the admin.
      """)
  }

  /// The host in ASCII, and any port. People paste whole addresses.
  private static func site(_ text: String) -> String? {
    guard let url = URL(string: text.contains("://") ? text.trimmed : "https://\(text.trimmed)"),
      ["http", "https"].contains(url.scheme?.lowercased()), ["", "/"].contains(url.path()), url.query() == nil,
      url.fragment() == nil, url.user() == nil,
      let host = url.host(percentEncoded: false).flatMap(CurlMailer.punycode)?.lowercased(),
      host.wholeMatch(of: /localhost|([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]*/) != nil,
      (1...65535).contains(url.port ?? 443), url.port != 80
    else { return nil }
    return url.port.flatMap { $0 == 443 ? nil : "\(host):\($0)" } ?? host
  }

  private static func requireWritable(_ file: URL, comingWith package: String) throws {
    guard FileManager.default.fileExists(atPath: file.path) else {
      throw Failure("\(file.path) is missing; install the package \(package)")
    }
    guard FileManager.default.isWritableFile(atPath: file.path) else {
      throw Failure("cannot change \(file.path); run this with sudo")
    }
  }

  /// The site has a file of its own, so that Caddy's other sites stay as they are. If Caddy objects, nothing changes.
  private static func addSite(_ site: String, forwardingTo port: UInt16, to caddyfile: URL) throws {
    let (own, line): (URL, String) = (
      caddyfile.deletingLastPathComponent().appending(path: "shopd.caddy"), "import shopd.caddy"
    )
    let (main, earlier): (String, Data?) = (
      try String(contentsOf: caddyfile, encoding: .utf8), try? Data(contentsOf: own)
    )
    let block: String = """
      # Written by shopd setup, which replaces it.
      \(site) {
      \theader Strict-Transport-Security "max-age=31536000"
      \treverse_proxy 127.0.0.1:\(port)
      }

      """
    try Data(block.utf8).write(to: own)
    // Caddy runs as its own user.
    try FileManager.default.setAttributes([.posixPermissions: 0o644], ofItemAtPath: own.path)
    if !main.split(whereSeparator: \.isNewline).contains(Substring(line)) {
      try Data("\(main)\n\(line)\n".utf8).write(to: caddyfile)
    }
    do {
      try run("caddy", "adapt", "--adapter", "caddyfile", "--config", caddyfile.path)
    } catch {
      try Data(main.utf8).write(to: caddyfile)
      try earlier?.write(to: own) ?? FileManager.default.removeItem(at: own)
      throw Failure("\(error); mend \(caddyfile.path), which must have no site for \(site) of its own")
    }
  }

  private static func run(_ command: String...) throws {
    let (process, errors): (Process, Pipe) = (Process(), Pipe())
    (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), command)
    (process.standardOutput, process.standardError) = (FileHandle.nullDevice, errors)
    try process.run()
    let complaint: String = String(decoding: try errors.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure("\(command.joined(separator: " ")) failed: \(complaint.trimmed)")
    }
  }

  private static func awaitShop(on port: UInt16) async throws {
    let probe: OutgoingRequest = OutgoingRequest(
      method: .get, url: "http://127.0.0.1:\(port)/healthz", timeoutSeconds: 2, allowsPrivateAddresses: true)
    let (http, deadline): (CurlClient, ContinuousClock.Instant) = (CurlClient(), .now + .seconds(secondsToStart))
    while .now < deadline {
      if (try? await http.send(probe))?.status == 200 { return }
      try await Task.sleep(for: .milliseconds(200))
    }
    throw Failure("the shop has not started in \(secondsToStart) seconds; journalctl -u shopd says why")
  }
}
