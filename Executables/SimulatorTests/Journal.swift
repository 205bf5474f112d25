/// What happened in one run, and what was wrong with it.
@SimulationActor
final class Journal {
  private(set) var lines: [String] = []
  private(set) var violations: [String] = []
  /// How often each kind of thing happened, to show that a batch reached it.
  private(set) var counts: [String: Int] = [:]

  /// FNV-1a of every line. `Hasher` would differ from one process to the next.
  var digest: UInt64 {
    lines.joined(separator: "\n").utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  func note(_ kind: String, _ detail: String = "") {
    counts[kind, default: 0] += 1
    lines.append("\(kind) \(detail)")
  }

  func require(_ condition: Bool, _ violation: @autoclosure () -> String) {
    if !condition { report(violation()) }
  }

  func require<Value: Equatable>(_ actual: Value, toBe expected: Value, _ subject: @autoclosure () -> String) {
    require(actual == expected, "\(subject()): \(actual), where the model has \(expected)")
  }

  func report(_ violation: String) {
    violations.append(violation)
    note("VIOLATION", violation)
  }
}
