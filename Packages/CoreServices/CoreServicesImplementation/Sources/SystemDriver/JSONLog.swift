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
    var members: [JSON.Member] = []
    members.reserveCapacity(3 + fields.count)
    members.append(JSON.Member("time", .string(clock.now.description)))
    members.append(JSON.Member("level", .string(level.rawValue)))
    members.append(JSON.Member("message", .string(message)))
    for case (let key, let value?) in fields { members.append(JSON.Member(key, .string(value))) }
    var line = JSON.object(members).serialized
    line.append(UInt8(ascii: "\n"))
    Self.shortenIDs(in: &line)
    let dropped = write(line, level)
    if dropped > 0 { record(.warning, "The log was not read in time", ["droppedLines": String(dropped)]) }
  }

  /// Keeps the first eight of 32 or more hex digits in a row.
  private static func shortenIDs(in line: inout [UInt8]) {
    var (kept, run) = (0, 0)
    line.withUnsafeMutableBufferPointer { line in
      for byte in line {
        if byte.isASCIIDigit || (UInt8(ascii: "a")...UInt8(ascii: "f")).contains(byte) {
          run += 1
        } else {
          if run >= 32 {
            kept -= run - 11
            line[kept - 3..<kept].update(repeating: UInt8(ascii: "."))
          }
          run = 0
        }
        line[kept] = byte
        kept += 1
      }
    }
    line.removeLast(line.count - kept)
  }
}
