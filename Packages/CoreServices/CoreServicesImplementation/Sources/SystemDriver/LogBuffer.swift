import CoreServicesInterface
import Foundation

/// Writes the log on a thread of its own, so that a reader who has stopped costs lines and never holds up a request.
public final class LogBuffer: MetricSource, @unchecked Sendable {
  private let capacity: Int
  private let condition: NSCondition = NSCondition()
  private var waiting: [UInt8] = []
  private var isWriting: Bool = false
  private var dropped: Int = 0
  private var droppedSinceLastLine: Int = 0

  /// It writes to standard error, unless `write` says otherwise.
  public init(capacity: Int = 4 << 20, write: (@Sendable ([UInt8]) throws -> Void)? = nil) {
    self.capacity = capacity
    let write = write ?? { try FileHandle.standardError.write(contentsOf: $0) }
    let thread = Thread { [self] in
      while true {
        let lines = take()
        let lost = (try? write(lines)) == nil ? lines.count { $0 == UInt8(ascii: "\n") } : 0
        condition.withLock {
          (dropped, isWriting) = (dropped + lost, false)
          condition.broadcast()
        }
        // Lines gather meanwhile, so that a busy shop does not wake this thread for each.
        Thread.sleep(forTimeInterval: 0.01)
      }
    }
    thread.name = "log"
    thread.start()
  }

  public func metrics() -> [Metric] {
    let dropped = Double(condition.withLock { self.dropped })
    return [Metric("shopd_log_lines_dropped_total", .counter, "Lines that nothing read in time.", value: dropped)]
  }

  /// Waits for the lines so far to be written, but not for a reader who has stopped.
  public func flush(withinSeconds seconds: Int = 2) {
    let deadline = Date(timeIntervalSinceNow: TimeInterval(seconds))
    condition.withLock { while isWriting || !waiting.isEmpty, condition.wait(until: deadline) {} }
  }

  /// The last quarter is kept for warnings and errors, which a flood of requests must not push out.
  ///
  /// - Returns: How many lines were dropped before this one, once there is room to say so.
  func add(_ line: [UInt8], at level: LogLevel) -> Int {
    condition.withLock {
      guard waiting.count + line.count <= (level == .info ? capacity / 4 * 3 : capacity) else {
        dropped += 1
        droppedSinceLastLine += 1
        return 0
      }
      defer { waiting += line }
      guard waiting.isEmpty else { return 0 }
      condition.broadcast()
      defer { droppedSinceLastLine = 0 }
      return droppedSinceLastLine
    }
  }

  private func take() -> [UInt8] {
    condition.withLock {
      while waiting.isEmpty { condition.wait() }
      defer { (waiting, isWriting) = ([], true) }
      return waiting
    }
  }
}
