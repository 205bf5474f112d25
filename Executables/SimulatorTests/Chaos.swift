import CoreServicesMocks

/// Decides what goes wrong. Each run has its own rate of faults, from none to one step in eight.
@SimulationActor
final class Chaos {
  /// What becomes of one commit or outside call.
  enum Fate: String {
    case works, fails
    case losesReply = "loses its reply"
    /// A transaction is undone and run again, as after a deadlock; a call times out, and arrives later.
    case stumbles
    case diesBefore = "dies before it"
    case diesAfter = "dies after it"
  }

  /// The error of a call that was made to fail.
  struct Fault: Error {}

  let random: SeededRandom
  let scheduler: Scheduler
  let journal = Journal()
  let clock = ManualClock()
  /// Whether faults have stopped for good.
  var isCalm: Bool
  private let odds: Int
  private var delayedCalls: [() -> Void] = []

  /// How many more commits the disk will refuse.
  private var diskTrouble = 0

  init(seed: UInt64, overlaps: Bool) {
    random = SeededRandom(seed: seed)
    scheduler = Scheduler(random: random, overlaps: overlaps)
    isCalm = random.oneIn(10)
    odds = random.pick([8, 16, 40, 120])
  }

  func strikes() -> Bool { !isCalm && random.oneIn(odds) }

  func fate(of step: String) -> Fate {
    guard strikes() else { return .works }
    let fate: Fate = random.pick(random.oneIn(8) ? [.diesBefore, .diesAfter] : [.fails, .losesReply, .stumbles])
    journal.note("\(step) \(fate.rawValue)")
    return fate
  }

  /// Now and then the disk fails, and refuses every commit for a while. Reads and outside calls go on.
  func fateOfCommit() -> Fate {
    if diskTrouble == 0, strikes(), random.oneIn(30) {
      diskTrouble = random.int(in: 5...60)
      journal.note("the disk fails")
    }
    guard diskTrouble > 0, !isCalm else { return fate(of: "commit") }
    diskTrouble -= 1
    return .fails
  }

  /// Calls outside. Others may act while the question is on its way, and again while the answer is.
  func call<Answer>(from life: Life, _ effect: @escaping () -> Answer) async throws -> Answer {
    await scheduler.pause()
    guard !life.isOver else { throw Fault() }
    let fate = fate(of: "call")
    if fate == .diesBefore || fate == .diesAfter { life.isOver = true }
    if fate == .stumbles { delayedCalls.append { _ = effect() } }
    if [.fails, .stumbles, .diesBefore].contains(fate) { throw Fault() }
    let answer = effect()
    await scheduler.pause()
    guard fate == .works, !life.isOver else { throw Fault() }
    return answer
  }

  /// Lets one call that timed out arrive after all, and returns whether there was one.
  @discardableResult
  func landDelayedCall() -> Bool {
    guard !delayedCalls.isEmpty else { return false }
    delayedCalls.remove(at: random.int(in: 0...delayedCalls.count - 1))()
    return true
  }
}

/// One process of the daemon. Once it is over, nothing that its tasks go on to do reaches the world.
@SimulationActor
final class Life {
  var isStarting = true
  var isOver = false
}
