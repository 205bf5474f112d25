import Foundation
import HealthInterface
import Models
import SQLiteDriver

/// Keeps a SQLite shop's backups in a folder, each named by its time. It leaves other files alone.
struct BackupFolder: BackupStore {
  let shop: String
  let folder: URL
  let modules: ModuleList

  func list() throws -> [ShopBackup] {
    guard FileManager.default.fileExists(atPath: folder.path) else { return [] }
    return try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted(by: >).compactMap { name in
      guard let parts = name.wholeMatch(of: /shop-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)\.db/),
        let time = Timestamp("\(parts.1)T\(parts.2):\(parts.3):\(parts.4)Z"),
        let size = try? folder.appending(path: name).resourceValues(forKeys: [.fileSizeKey]).fileSize
      else { return nil }
      return ShopBackup(name: name, madeAt: time, bytes: size)
    }
  }

  func make(at time: Timestamp) async throws -> [String] {
    let name: String = "shop-\(time.description.prefix(19).replacing(":", with: "").replacing("T", with: "-")).db"
    let file: URL = folder.appending(path: name)
    try FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    // It takes long, and must not hold a thread that serves requests.
    try await withCheckedThrowingContinuation { (done: CheckedContinuation<Void, any Error>) in
      Thread.detachNewThread { done.resume(with: Result { try SQLiteBackup.write(from: shop, to: file.path) }) }
    }
    do { return try await Check.findings(in: .sqlite(path: file.path), modules: modules) } catch {
      try? FileManager.default.removeItem(at: file)
      throw error
    }
  }

  func read(_ backup: ShopBackup, from offset: Int, count: Int) throws -> [UInt8] {
    let file: FileHandle = try FileHandle(forReadingFrom: folder.appending(path: backup.name))
    defer { try? file.close() }
    try file.seek(toOffset: UInt64(offset))
    return Array(try file.read(upToCount: count) ?? Data())
  }

  func remove(_ backup: ShopBackup) throws {
    try FileManager.default.removeItem(at: folder.appending(path: backup.name))
  }
}
