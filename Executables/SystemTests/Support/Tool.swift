import CoreServicesMocks
import Foundation
@_spi(Testing) import SystemDriver
import Testing

/// Runs a program from the PATH, such as `sqlite3`, to its end.
func runTool(_ command: [String]) async throws -> (status: Int32, output: String, errors: String) {
  let folder = try TemporaryFolder()
  let files = ["out", "err"].map(folder.path)
  let process = try ChildProcess(["/usr/bin/env"] + command, output: files[0], errors: files[1])
  try await eventually("\(command[0]) ends") { process.status != nil }
  let status = try #require(process.status)
  return try withExtendedLifetime(folder) {
    let texts = try files.map { try String(contentsOfFile: $0, encoding: .utf8) }
    return (status, texts[0], texts[1])
  }
}

/// The output of a program that must succeed.
@discardableResult
func requireTool(_ command: String...) async throws -> String {
  let run = try await runTool(command)
  try #require(run.status != 127, "This test needs \(command[0]) on the PATH.")
  try #require(run.status == 0, "\(command[0]): \(run.errors)")
  return run.output
}
