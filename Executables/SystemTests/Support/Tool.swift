import CoreServicesMocks
import Foundation
import Testing

/// Runs a program from the PATH, such as `sqlite3`, to its end.
func runTool(_ command: [String]) async throws -> (status: Int32, output: String, errors: String) {
  let (process, folder) = (Process(), try TemporaryFolder())
  let files = ["out", "err"].map(folder.path)
  for file in files { try Data().write(to: URL(fileURLWithPath: file)) }
  process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  process.arguments = command
  process.standardInput = FileHandle.nullDevice
  process.standardOutput = FileHandle(forWritingAtPath: files[0])
  process.standardError = FileHandle(forWritingAtPath: files[1])
  try process.run()
  try await eventually("\(command[0]) ends") { !process.isRunning }
  return try withExtendedLifetime(folder) {
    let texts = try files.map { try String(contentsOfFile: $0, encoding: .utf8) }
    return (process.terminationStatus, texts[0], texts[1])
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
