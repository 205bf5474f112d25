import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

@Suite(.timeLimit(.minutes(2))) struct JobTests {
  let book: Notebook
  let runs = Recording<String>()
  var bench: TestBench { book.bench }

  init() async throws { book = try await Notebook() }

  @Test func jobsRunOnceEachWhenDueOldestFirst() async throws {
    try handle()
    for seconds in [30, 10, 20] { try await schedule("\(seconds)", key: "\(seconds)", inSeconds: seconds) }
    #expect(try await runs(afterSeconds: 9) == [])
    #expect(try await runs(afterSeconds: 1) == ["10"])
    #expect(try await runs(afterSeconds: 100) == ["20", "30"])
    #expect(try await book.rowCount(of: "core_jobs") == 0)
  }

  @Test func aJobCanBeReplacedOrDropped() async throws {
    try handle()
    try await schedule("old", inSeconds: 10)
    try await schedule("new", inSeconds: 20)
    try await schedule("dropped", key: "other")
    try await bench.write { try $0.unschedule(Remind.self, key: "other") }
    #expect(try await runs(afterSeconds: 10) == [])
    #expect(try await runs(afterSeconds: 10) == ["new"])
  }

  @Test func aJobCanScheduleItsOwnNextRun() async throws {
    try handle { if $0 == "first" { try await schedule("second", inSeconds: 5) } }
    try await schedule("first")
    #expect(try await runs(afterSeconds: 0) == ["first"])
    #expect(try await runs(afterSeconds: 5) == ["second"])
    #expect(try await book.rowCount(of: "core_jobs") == 0)
  }

  @Test func aFailingJobBacksOffUpToALimit() async throws {
    try handle { _ in throw Mishap() }
    try await schedule("a")
    #expect(try await runs(afterSeconds: 0) == ["a"])
    for delay in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 512] {
      #expect(try await runs(afterSeconds: delay - 1) == [])
      #expect(try await runs(afterSeconds: 1) == ["a"])
    }
    #expect(bench.log.lines.last?.contains("failures=12") == true)
  }

  @Test func aJobWaitsForADaemonThatCanRunIt() async throws {
    try await schedule("a")
    try await bench.runDueJobs()
    try handle()
    #expect(try await runs(afterSeconds: 0) == ["a"])
  }

  @Test func aStalledRunnerLosesItsLeaseAndCannotFinishTheJob() async throws {
    let pause = Pause()
    try handle { _ in
      if runs.values.count == 1 { try await pause.wait() } else if runs.values.count == 2 { throw Mishap() }
    }
    try await schedule("a")
    async let stalled: Void = bench.runDueJobs()
    try await pause.reached.wait()
    #expect(try await runs(afterSeconds: 14) == [])
    #expect(try await runs(afterSeconds: 1) == ["a"])
    pause.released.open()
    try await stalled
    #expect(try await runs(afterSeconds: 1) == ["a"])
  }

  @Test func competingRunnersShareTheJobs() async throws {
    try handle()
    let names = (10..<40).map(String.init)
    for name in names { try await schedule(name, key: name) }
    for result in await concurrently(4, { _ in try await bench.runDueJobs() }) { try result.get() }
    #expect(runs.values.sorted() == names)
  }

  @Test func aRunnerThatIsCancelledFinishesTheJobUnderWay() async throws {
    let pause = Pause()
    try handle { _ in
      try await pause.wait()
      try Task.checkCancellation()
    }
    let runner = Task { await JobRunner(bus: book.bus).run() }
    try await schedule("a")
    try await pause.reached.wait()
    runner.cancel()
    pause.released.open()
    await runner.value
    #expect(try await book.rowCount(of: "core_jobs") == 0)
  }

  @Test func jobsThatWaitForADeadPeerHoldUpNoOtherKind() async throws {
    let (deadPeer, delivered) = (Latch(), Latch())
    try handle { _ in try await deadPeer.wait() }
    _ = try book.bus.subscribe(to: NoteAdded.self, durablyAs: "notes.deliver") { _, _ in delivered.open() }
    for number in 1...150 { try await schedule("mail", key: "\(number)") }
    bench.clock.advance(seconds: 1)
    try await bench.send(AddNote(text: "a"))

    let runner = Task { await JobRunner(bus: book.bus).run() }
    try await delivered.wait()

    #expect(runs.values.count <= 24)
    runner.cancel()
    deadPeer.open()
    await runner.value
  }

  private func handle(_ body: @escaping @Sendable (String) async throws -> Void = { _ in }) throws {
    _ = try book.bus.handle(Remind.self) { [runs] job, _ in
      runs.append(job.text)
      try await body(job.text)
      return Done()
    }
  }

  private func schedule(_ text: String, key: String = "k", inSeconds seconds: Int = 0) async throws {
    try await bench.write { try $0.schedule(Remind(text: text), key: key, at: $0.now.adding(seconds: seconds)) }
  }

  /// Moves the clock on, and returns the jobs that then start.
  private func runs(afterSeconds seconds: Int) async throws -> [String] {
    let before = runs.values.count
    bench.clock.advance(seconds: seconds)
    try await JobRunner(bus: book.bus).runDueJobs()
    return Array(runs.values.dropFirst(before))
  }
}
