import CoreServicesInterface
import Foundation
import Models

/// Writes one JSON object a line. Ids are cut short, since a guest's id is their credential.
public struct JSONLog: Log {
  private let clock: any WallClock
  private let levels: [LogLevel]
  /// Returns how many earlier lines were dropped.
  private let write: @Sendable ([UInt8], LogLevel) -> Int

  /// Logs `threshold` and above, to standard error unless `write` says otherwise.
  public init(clock: any WallClock, threshold: LogLevel, write: (@Sendable ([UInt8]) -> Void)? = nil) {
    let write = write ?? { try? FileHandle.standardError.write(contentsOf: $0) }
    self.init(clock: clock, threshold: threshold) { line, _ in
      write(line)
      return 0
    }
  }

  /// Logs through a buffer, and so never waits.
  public init(clock: any WallClock, threshold: LogLevel, buffer: LogBuffer) {
    self.init(clock: clock, threshold: threshold, offer: buffer.add)
  }

  private init(clock: any WallClock, threshold: LogLevel, offer: @escaping @Sendable ([UInt8], LogLevel) -> Int) {
    self.clock = clock
    levels = Array(LogLevel.allCases.drop { $0 != threshold })
    write = offer
  }

  public func record(_ level: LogLevel, _ message: String, _ fields: KeyValuePairs<String, String?>) {
    guard levels.contains(level) else { return }
    let head: KeyValuePairs<String, String?> = [
      "time": clock.now.description, "level": level.rawValue, "message": message,
    ]
    let members = [head, fields].joined().compactMap { key, value in value.map { JSON.Member(key, .string($0)) } }
    let dropped = write(Self.shorteningIDs(in: JSON.object(members).serialized + [UInt8(ascii: "\n")]), level)
    if dropped > 0 { record(.warning, "The log was not read in time", ["droppedLines": String(dropped)]) }
  }

  /// Keeps the first eight of 32 or more hex digits in a row.
  private static func shorteningIDs(in line: [UInt8]) -> [UInt8] {
    var output: [UInt8] = []
    output.reserveCapacity(line.count)
    var run = 0
    for byte in line {
      if byte.isASCIIDigit || (UInt8(ascii: "a")...UInt8(ascii: "f")).contains(byte) {
        run += 1
      } else {
        if run >= 32 { output.replaceSubrange((output.count - run + 8)..., with: "...".utf8) }
        run = 0
      }
      output.append(byte)
    }
    return output
  }
}
