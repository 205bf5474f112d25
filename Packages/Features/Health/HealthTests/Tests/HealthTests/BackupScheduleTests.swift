import CoreServicesInterface
import CoreServicesMocks
import HealthInterface
import Models
import Synchronization
import Testing

struct BackupScheduleTests {
  final class Shelf: BackupStore {
    let backups = Mutex<[ShopBackup]>([])
    let outcome = Mutex<Result<[String], DatabaseError>>(.success([]))

    func list() -> [ShopBackup] { backups.withLock { $0 } }

    func make(at time: Timestamp) throws -> [String] {
      let findings = try outcome.withLock { $0 }.get()
      backups.withLock { $0.insert(ShopBackup(name: "\(time)", madeAt: time, bytes: 1), at: 0) }
      return findings
    }

    func read(_ backup: ShopBackup, from offset: Int, count: Int) -> [UInt8] { [7] }

    func remove(_ backup: ShopBackup) { backups.withLock { $0.removeAll { $0 == backup } } }
  }

  let shelf = Shelf()

  /// The chore schedules the job, and the next round runs it.
  private func wait(hours: Int, in shop: Shop) async throws {
    try await shop.bench.runDueJobs(afterSeconds: hours * 3600)
    try await shop.bench.runDueJobs()
  }

  @Test func oneIsMadeEachDayAndFourteenDaysAreKept() async throws {
    let shop = try await Shop(backups: shelf)
    let start = shop.bench.clock.now
    for _ in 0..<33 { try await wait(hours: shelf.list().isEmpty ? 0 : 12, in: shop) }
    #expect(shelf.list().map(\.madeAt) == (3...16).reversed().map { start.adding(seconds: $0 * 86_400) })

    shop.bench.clock.advance(seconds: 1)
    #expect(
      try await shop.bench.send(MakeBackup()).items.map(\.madeAt).prefix(2) == [
        shop.bench.clock.now, start.adding(seconds: 16 * 86_400),
      ])
  }

  @Test func aFailureIsAnAlertUntilATryAnHourLaterWorks() async throws {
    let shop = try await Shop(backups: shelf)
    shelf.outcome.withLock { $0 = .failure(.unavailable("the disk is full")) }
    try await wait(hours: 0, in: shop)
    #expect(try await shop.alerts().map(\.summary) == ["The backup failed: the disk is full"])
    shelf.outcome.withLock { $0 = .success([]) }
    try await wait(hours: 0, in: shop)
    #expect(shelf.list() == [])
    try await wait(hours: 1, in: shop)
    #expect(try await shop.alerts() == [] && shelf.list().count == 1)
  }

  @Test func noneIsDeletedWhileTheBooksAreOff() async throws {
    let shop = try await Shop(backups: shelf)
    shelf.outcome.withLock { $0 = .success(["off"]) }
    for _ in 0..<16 { try await wait(hours: 24, in: shop) }
    #expect(try await shop.alerts().map(\.kind) == ["backup"] && shelf.list().count == 16)
  }

  @Test func onlyWhoeverHasEveryRightReadsOne() async throws {
    let shop = try await Shop(backups: shelf)
    let request = GetBackupPart(name: try await shop.bench.send(MakeBackup()).items[0].name)
    #expect(try await shop.bench.send(request).base64 == "Bw==")
    #expect(
      try await shop.bench.refusal(of: request, as: .admin(keyID: "key", scopes: ["settings:write"])).code == .forbidden
    )
    #expect(try await shop.bench.refusal(of: GetBackupPart(name: "../shop.db")).code == .notFound)
  }
}
