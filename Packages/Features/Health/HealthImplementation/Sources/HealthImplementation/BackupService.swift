import CoreServicesInterface
import Foundation
import HealthInterface
import Models
import Synchronization

/// Has a backup made each day, and keeps those of the last days that have one.
final class BackupService: Sendable {
  private static let daysKept: Int = 14
  private static let secondsBetweenTries: Int = 3600
  private static let partBytes: Int = 1 << 20
  private static let alertKind: String = "backup"

  private let store: (any BackupStore)?
  private let isBusy: Atomic<Bool> = Atomic(false)
  private let lastTry: Mutex<Timestamp?> = Mutex(nil)

  init(store: (any BackupStore)?) { self.store = store }

  func list() throws -> ListBackups.Backups { ListBackups.Backups(isOn: store != nil, items: try store?.list() ?? []) }

  func plan(_ request: PlanBackup, in transaction: any Transaction) throws -> Bool {
    if isDue(at: transaction.now) { try transaction.schedule(MakeDueBackup(), key: "daily", at: transaction.now) }
    return false
  }

  /// A failure has raised its alert, and is tried again in an hour.
  func makeDue(_ request: MakeDueBackup, in workflow: any WorkflowContext) async throws -> Done {
    if try await workflow.read({ self.isDue(at: $0.now) }) { _ = try? await make(MakeBackup(), in: workflow) }
    return Done()
  }

  func make(_ request: MakeBackup, in workflow: any WorkflowContext) async throws -> ListBackups.Backups {
    guard let store else {
      throw Problem(.invalidState, say("Backups are off. Start shopd with SHOP_BACKUPS set to a folder."))
    }
    guard !isBusy.exchange(true, ordering: .acquiring) else { throw Problem(.conflict, say("A backup is being made.")) }
    defer { isBusy.store(false, ordering: .releasing) }
    let now: Timestamp = try await workflow.begin { $0.now }
    lastTry.withLock { $0 = now }
    let findings: [String]
    do {
      findings =
        try store.list().contains { $0.madeAt.milliseconds / 1000 == now.milliseconds / 1000 }
        ? [] : try await store.make(at: now)
      // While the books are off, an older backup may be the last good one.
      if findings.isEmpty { try rotate(store) }
    } catch {
      let summary: String = say("The backup failed: \(String(describing: error))")
      try await raise(
        summary, advice: say("See that its folder has room, and that shopd may write to it."), in: workflow)
      throw Problem(.conflict, summary)
    }
    if findings.isEmpty {
      try await workflow.write { try $0.clearAlert(kind: Self.alertKind) }
    } else {
      try await raise(
        say("The newest backup's books do not balance, so no older one is deleted."),
        advice: say("Run shopd check to see what is off."), in: workflow)
    }
    return try list()
  }

  func part(_ request: GetBackupPart, in transaction: any Transaction) throws -> GetBackupPart.Part {
    guard case .admin(_, _, let held) = transaction.caller, Scope.known.allSatisfy({ $0.isGranted(by: held) }) else {
      throw Problem(.forbidden, say("A backup holds everything, so only an owner can read it."))
    }
    guard let store, let backup = try store.list().first(where: { $0.name == request.name }) else {
      throw Problem(.notFound, say("There is no such backup."))
    }
    let bytes: [UInt8] = try store.read(
      backup, from: min(backup.bytes, (request.number ?? 0) * Self.partBytes), count: Self.partBytes)
    return GetBackupPart.Part(base64: Data(bytes).base64EncodedString(), totalBytes: backup.bytes)
  }

  private func isDue(at now: Timestamp) -> Bool {
    guard let store, lastTry.withLock({ $0.map { now >= $0.adding(seconds: Self.secondsBetweenTries) } }) ?? true else {
      return false
    }
    return (try? store.list().first).map { now >= $0.madeAt.adding(seconds: 86_400) } ?? true
  }

  private func rotate(_ store: any BackupStore) throws {
    let backups: [ShopBackup] = try store.list()
    // A day's first stays, since a later one may be from after a mistake.
    let firsts: [String] = Dictionary(grouping: backups) { $0.madeAt.milliseconds / 86_400_000 }
      .sorted { $0.key > $1.key }.prefix(Self.daysKept).compactMap(\.value.last?.name)
    for backup in backups.dropFirst() where !firsts.contains(backup.name) { try store.remove(backup) }
  }

  private func raise(_ summary: String, advice: String, in workflow: any WorkflowContext) async throws {
    try await workflow.write {
      try $0.raise(Alert(kind: Self.alertKind, summary: summary, advice: advice, link: AdminHealthScreen().url))
    }
  }
}

/// Notices that a backup is due.
struct PlanBackup: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "backup.plan", "Schedules the day's backup.")
}
