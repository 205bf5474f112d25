import CatalogInterface
import CoreServicesInterface
import Foundation
import Models

/// The bytes of pictures, and of their smaller copies.
struct PictureTable {
  /// A multiple of three, so that the parts' base64 can be joined. Stored pictures are cut at this size.
  private static let partBytes: Int = 96 << 10

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func insert(_ bytes: [UInt8], as format: PictureFormat, id: PictureID) throws {
    for (number, start) in stride(from: 0, to: bytes.count, by: Self.partBytes).enumerated() {
      let part: String = Data(bytes[start...].prefix(Self.partBytes)).base64EncodedString()
      try database.perform(
        """
        INSERT INTO catalog_picture_parts (picture_id, number, content_type, total_bytes, content)
        VALUES (\(id.rawValue), \(number), \(format.rawValue), \(bytes.count), \(bytesOfBase64: .text(part)))
        ON CONFLICT (picture_id, number) DO NOTHING
        """)
    }
  }

  func part(_ number: Int, of id: PictureID) throws -> PicturePart? {
    try database.row(
      """
      SELECT content_type, total_bytes, \(base64Of: "content") AS base64 FROM catalog_picture_parts
      WHERE picture_id = \(id.rawValue) AND number = \(number)
      """
    ).map { row in
      let total: Int = try row["total_bytes"]
      return try PicturePart(
        contentType: row["content_type"], totalBytes: total, base64: row["base64"],
        isLast: (number + 1) * Self.partBytes >= total, pictureId: id)
    }
  }

  /// There are none if there is no such picture.
  func bytes(of id: PictureID) throws -> [UInt8] {
    var bytes: [UInt8] = []
    for number in 0... {
      guard let part = try part(number, of: id) else { break }
      bytes += Data(base64Encoded: part.base64) ?? Data()
    }
    return bytes
  }

  func delete(_ id: PictureID) throws {
    try database.perform(
      "DELETE FROM catalog_picture_parts WHERE picture_id IN \(list: [id] + PictureWidths.all.map(id.copy))")
  }
}

extension PictureID {
  func copy(atWidth width: Int) -> PictureID { PictureID(rawValue: "\(rawValue)-\(width)") }
}
