import CoreServicesMocks
import Foundation
@_spi(Testing) import SystemDriver
import Testing

/// One run of `shopd` or `shop`, from beside the test bundle. Its output goes to files, so it never blocks on a pipe.
final class Program: Sendable {
  private let process: ChildProcess
  private let folder: TemporaryFolder

  convenience init(_ name: String, _ arguments: [String], environment: [String: String] = [:], input: String = "")
    throws
  {
    let bundle = Bundle(for: Program.self).bundleURL
    let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    try self.init(at: products.appendingPathComponent(name), arguments, environment: environment, input: input)
  }

  /// Runs one of the project's scripts.
  convenience init(script: String, _ arguments: [String]) throws {
    let scripts = URL(fileURLWithPath: "../../../Scripts/", relativeTo: URL(fileURLWithPath: #filePath))
    try self.init(at: scripts.absoluteURL.appendingPathComponent(script), arguments, environment: [:], input: "")
  }

  private init(at executable: URL, _ arguments: [String], environment: [String: String], input: String) throws {
    folder = try TemporaryFolder()
    try input.write(toFile: folder.path(for: "in"), atomically: false, encoding: .utf8)
    let inherited = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("SHOP_") }
    process = try ChildProcess(
      [executable.path] + arguments, environment: inherited.merging(environment) { $1 }, input: folder.path(for: "in"),
      output: folder.path(for: "out"), errors: folder.path(for: "err"))
  }

  var isRunning: Bool { process.status == nil }
  var output: String { text(of: "out") }
  var errors: String { text(of: "err") }

  func signal(_ number: Int32) { process.signal(number) }

  @discardableResult
  func exitStatus() async throws -> Int32 {
    try await eventually("the program ends") { !isRunning }
    return try #require(process.status)
  }

  private func text(of file: String) -> String {
    String(decoding: FileManager.default.contents(atPath: folder.path(for: file)) ?? Data(), as: UTF8.self)
  }
}

/// Waits for another process, whose clock a test cannot set. The deadline is only there to end a hang.
func eventually(_ what: String, sourceLocation: SourceLocation = #_sourceLocation, _ condition: () async throws -> Bool)
  async throws
{
  let deadline = ContinuousClock.now + .seconds(90)
  while try await !condition() {
    try #require(ContinuousClock.now < deadline, "Gave up waiting until \(what).", sourceLocation: sourceLocation)
    try await Task.sleep(for: .milliseconds(20))
  }
}
