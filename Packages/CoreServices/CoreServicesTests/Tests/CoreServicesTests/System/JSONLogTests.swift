import CoreServicesInterface
import CoreServicesMocks
import Models
import SystemDriver
import Testing

@Suite struct JSONLogTests {
  let lines = Recording<String>()

  @Test func aRecordIsOneLineOfJSON() {
    log(from: .info).record(.warning, "two\nlines", ["cause": "\"\u{1B}", "absent": nil])
    #expect(
      lines.values == [
        #"{"time":"2030-01-01T00:00:00Z","level":"warning","message":"two\nlines","cause":"\"\u001b"}"# + "\n"
      ])
  }

  @Test(arguments: [
    ("cart_0123456789abcdef0123456789abcdef", "cart_01234567..."),
    (
      "/ord_ffffffffffffffffffffffffffffffff/chk_00000000000000000000000000000000/x",
      "/ord_ffffffff.../chk_00000000.../x"
    ),
    ("0123456789abcdef", "0123456789abcdef"),
  ])
  func anIDIsNeverShownWhole(text: String, shown: String) throws {
    log(from: .info).record(.info, text, ["cause": text])
    let line = try JSON(parsing: #require(lines.values.first))
    #expect(line["message"]?.string == shown && line["cause"]?.string == shown)
  }

  @Test func levelsBelowTheThresholdAreDropped() throws {
    for level in LogLevel.allCases { log(from: .warning).record(level, "a", [:]) }
    #expect(try lines.values.map { try JSON(parsing: $0)["level"]?.string } == ["warning", "error"])
  }

  @Test func aReaderWhoHasStoppedCostsCountedLinesButNoWarning() async throws {
    let pause = Pause()
    let buffer = LogBuffer(capacity: 4000) { bytes in
      try pause.block()
      for line in String(decoding: bytes, as: UTF8.self).split(separator: "\n") { lines.append(String(line)) }
    }
    let log = JSONLog(clock: ManualClock(), threshold: .info, buffer: buffer)
    log.record(.info, "first", [:])
    try await pause.reached.wait()

    for _ in 1...1000 { log.record(.info, "flood", [:]) }
    log.record(.warning, "last", [:])
    pause.released.open()
    try await onThread { buffer.flush(withinSeconds: 60) }

    let kept = lines.values.count { $0.contains("flood") }
    #expect((1..<100).contains(kept) && lines.values.last?.contains("last") == true)
    #expect(buffer.metrics().first?.samples.first?.value == Double(1000 - kept))
  }

  private func log(from threshold: LogLevel) -> JSONLog {
    JSONLog(clock: ManualClock(), threshold: threshold) { lines.append(String(decoding: $0, as: UTF8.self)) }
  }
}
