import CommandOptions
import Foundation
import Models

/// Runs lines from a pipe or a file as they arrive, and stops at the first that fails.
struct Script {
  let session: Session

  func run(_ input: FileHandle) -> Session.Outcome {
    var pending: [UInt8] = []
    var number = 1
    do {
      while let chunk = try readChunk(from: input.fileDescriptor, named: "the script") {
        for byte in chunk {
          guard byte == UInt8(ascii: "\n") else {
            pending.append(byte)
            continue
          }
          let outcome = try run(pending, number: number)
          guard outcome == .succeeded else { return outcome }
          (pending, number) = ([], number + 1)
        }
        guard pending.count <= 2 * Limits.bodyBytes else { throw UsageError("The line is too long.") }
      }
      return try run(pending, number: number)
    } catch {
      return Foreground.wait { [session, number] in await session.report(error, line: number) }
    }
  }

  private func run(_ bytes: [UInt8], number: Int) throws(UsageError) -> Session.Outcome {
    let mark = number == 1 && bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
    guard let line = String(validating: bytes.dropFirst(mark), as: UTF8.self) else {
      throw UsageError("The line is not UTF-8.")
    }
    return Foreground.wait { [session] in await session.run(line: line, number: number) }
  }
}
