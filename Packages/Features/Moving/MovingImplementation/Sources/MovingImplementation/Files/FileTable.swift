import CoreServicesInterface
import Foundation
import Models
import MovingInterface

/// Uploaded files, kept so that a dry run, a refusal or a matching of columns needs no second upload.
struct FileTable {
  private static let partBytes: Int = 3 << 17
  private static let keptSeconds: Int = 86_400

  private let database: any SQLConnection
  private let now: Timestamp

  init(_ transaction: any Transaction) { (database, now) = (transaction.database, transaction.now) }

  func insert(_ file: ImportFile, bytes: [UInt8]) throws {
    try database.perform("INSERT INTO moving_files VALUES (\(file.id), \(now), \(bytes.count), \(json: file))")
    for start in stride(from: 0, to: bytes.count, by: Self.partBytes) {
      let part: String = Data(bytes[start...].prefix(Self.partBytes)).base64EncodedString()
      try database.execute("INSERT INTO moving_file_parts VALUES (\(file.id), \(start / Self.partBytes), \(part))")
    }
  }

  func get(_ id: String) throws -> ImportFile { try row(id)[json: "file"] }

  func bytes(of id: String) throws -> [UInt8] {
    var (bytes, size): ([UInt8], Int) = ([], try row(id)["size"])
    bytes.reserveCapacity(size)
    for number in 0..<(size + Self.partBytes - 1) / Self.partBytes {
      let part: Row? = try database.row(
        "SELECT base64 FROM moving_file_parts WHERE file_id = \(id) AND number = \(number)")
      bytes += Data(base64Encoded: try part?["base64"] ?? "") ?? Data()
    }
    return bytes
  }

  func delete(_ id: String) throws {
    try database.perform("DELETE FROM moving_files WHERE id = \(id)")
    try database.perform("DELETE FROM moving_file_parts WHERE file_id = \(id)")
  }

  /// Deletes an old file, and returns whether there was one.
  func prune() throws -> Bool {
    guard
      let row = try database.row(
        "SELECT id FROM moving_files WHERE created_at < \(now.adding(seconds: -Self.keptSeconds)) LIMIT 1")
    else { return false }
    try delete(row["id"])
    return true
  }

  private func row(_ id: String) throws -> Row {
    guard let row = try database.row("SELECT * FROM moving_files WHERE id = \(id)") else {
      throw Problem(.notFound, say("This file has been imported, or is more than a day old. Upload it again."))
    }
    return row
  }
}
