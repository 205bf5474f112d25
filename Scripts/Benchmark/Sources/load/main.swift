import Foundation

/// A process's time on the CPU so far, in milliseconds.
func cpuTime(of process: some CustomStringConvertible) throws -> Double {
  let fields = try String(contentsOfFile: "/proc/\(process)/stat", encoding: .utf8).split(separator: " ")
  return fields[13...14].compactMap { Double($0) }.reduce(0, +) * 1000 / Double(sysconf(Int32(_SC_CLK_TCK)))
}

func percentile(_ percent: Int, of times: [Duration]) -> Double {
  times.sorted()[(times.count * percent + 99) / 100 - 1] / .milliseconds(1)
}

/// Prints a run's figures as one JSON object. Times are in milliseconds.
func measure(_ settings: Settings) throws {
  let before = try cpuTime(of: settings.daemon)
  let (tally, elapsed) = try Run(settings).finish()
  guard tally.journeys > 0 else { throw Failure("Nothing was finished.") }
  let (seconds, journeys) = (elapsed / .seconds(1), Double(tally.journeys))
  let figures: [String: Any] = try [
    "journeys": tally.journeys, "journeysPerSecond": journeys / seconds,
    "requestsPerSecond": Double(tally.timings.values.map(\.count).reduce(0, +)) / seconds,
    "daemonCPU": (cpuTime(of: settings.daemon) - before) / journeys, "ownCPU": cpuTime(of: "self") / journeys,
    "count": tally.timings.mapValues(\.count), "median": tally.timings.mapValues { percentile(50, of: $0) },
    "p99": tally.timings.mapValues { percentile(99, of: $0) },
  ]
  print(String(decoding: try JSONSerialization.data(withJSONObject: figures, options: .sortedKeys), as: UTF8.self))
}

do {
  try measure(Settings(CommandLine.arguments.dropFirst()))
} catch {
  FileHandle.standardError.write(Data("load: \(error)\n".utf8))
  exit(1)
}
