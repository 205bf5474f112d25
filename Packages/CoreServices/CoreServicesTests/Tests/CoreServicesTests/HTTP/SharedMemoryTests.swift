import CoreServicesMocks
import Testing

@testable import MicrohttpdDriver

struct SharedMemoryTests {
  private let memory = SharedMemory(400)
  private let revoked = Recording<String>()
  private let holders = Recording<Latch>()

  private func take(_ bytes: Int, for client: String, insisting: Bool = false) -> Bool {
    let holder = Latch()
    holders.append(holder)
    let claim = SharedMemory.Claim(client: client, bytes: bytes) { revoked.append("\(client) \(bytes)") }
    return memory.take(claim, for: holder, insisting: insisting)
  }

  @Test func oneClientGetsAQuarterAndOthersAreNotTouched() {
    #expect((1...5).map { _ in take(30, for: "eve") } == [true, true, true, false, false])
    #expect(take(100, for: "ada"))
    #expect(memory.used == 190 && revoked.values == [])
  }

  @Test func whenAllIsTakenTheHeaviestClientGivesWay() {
    #expect(take(100, for: "eve"))
    for client in ["a", "b", "c", "d"] { #expect(take(75, for: client)) }
    #expect(take(20, for: "ada"))
    #expect(revoked.values == ["eve 100"] && memory.used == 320)
  }

  @Test func theReplyToAChangeIsNeverRefused() {
    #expect(take(60, for: "eve") && take(60, for: "eve", insisting: true))
    #expect(revoked.values == ["eve 60"] && memory.used == 60)
    memory.release(for: holders.values[1])
    #expect(memory.used == 0)
  }
}
