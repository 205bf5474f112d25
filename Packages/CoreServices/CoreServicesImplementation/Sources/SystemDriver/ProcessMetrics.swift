import CoreServicesInterface
import Foundation
import Models

/// What the process has used, under the names that Prometheus's own clients give it.
public struct ProcessMetrics: MetricSource {
  private let startedAt: Timestamp

  public init(startedAt: Timestamp) { self.startedAt = startedAt }

  public func metrics() -> [Metric] {
    var used = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used)
    return [
      Metric(
        "process_cpu_seconds_total", .counter, "User and system CPU time.",
        value: Double(used.tv_sec) + Double(used.tv_nsec) / 1e9),
      Metric(
        "process_start_time_seconds", .gauge, "When the daemon started, since 1970.",
        value: Double(startedAt.milliseconds) / 1000),
      residentBytes.map { Metric("process_resident_memory_bytes", .gauge, "Resident memory.", value: $0) },
    ].compactMap(\.self)
  }

  /// Only Linux has this file.
  private var residentBytes: Double? {
    guard let bytes = try? FileHandle(forReadingAtPath: "/proc/self/statm")?.read(upToCount: 256) else { return nil }
    let pages = String(decoding: bytes, as: UTF8.self).split(separator: " ").dropFirst().first.flatMap { Double($0) }
    return pages.map { $0 * Double(sysconf(Int32(_SC_PAGESIZE))) }
  }
}
