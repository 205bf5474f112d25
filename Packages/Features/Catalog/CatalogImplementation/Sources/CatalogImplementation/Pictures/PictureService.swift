import CatalogInterface
import CoreServicesInterface
import Foundation
import Models

/// Keeps uploaded pictures in the database, so that every daemon and every backup has them.
struct PictureService {
  /// A multiple of three, so that the parts' base64 can be joined. Stored pictures are cut at this size.
  private static let partBytes: Int = 96 << 10

  let cryptography: any Cryptography

  func upload(_ request: UploadPicture, in transaction: any Transaction) throws -> Picture {
    let bytes = request.file.bytes
    guard bytes.count <= Picture.maximumBytes else { throw CatalogError.pictureTooLarge }
    guard let format = PictureFormat(of: bytes) else { throw CatalogError.unknownPictureFormat }
    let id = PictureID(rawValue: Array(cryptography.sha256(bytes).prefix(20)).hex)
    for (number, start) in stride(from: 0, to: bytes.count, by: Self.partBytes).enumerated() {
      let part = Data(bytes[start...].prefix(Self.partBytes)).base64EncodedString()
      try transaction.database.perform(
        """
        INSERT INTO catalog_picture_parts (picture_id, number, content_type, total_bytes, content)
        VALUES (\(id.rawValue), \(number), \(format.rawValue), \(bytes.count), \(bytesOfBase64: .text(part)))
        ON CONFLICT (picture_id, number) DO NOTHING
        """)
    }
    return Picture(id: id, url: PictureScreen(id: id).url, contentType: format.rawValue)
  }

  func get(_ request: GetPicture, in transaction: any Transaction) throws -> PictureContent {
    var (picture, number) = (PictureContent(contentType: "", base64: ""), 0)
    while true {
      let part = try part(request.piece(number), in: transaction)
      picture.contentType = part.contentType
      picture.base64 += part.base64
      if part.isLast { return picture }
      number += 1
    }
  }

  func part(_ request: GetPicturePart, in transaction: any Transaction) throws -> PicturePart {
    let row = try transaction.database.row(
      """
      SELECT content_type, total_bytes, \(base64Of: "content") AS base64 FROM catalog_picture_parts
      WHERE picture_id = \(request.pictureId.rawValue) AND number = \(request.number)
      """)
    guard let row else { throw CatalogError.pictureNotFound }
    let total: Int = try row["total_bytes"]
    return try PicturePart(
      contentType: row["content_type"], totalBytes: total, base64: row["base64"],
      isLast: (request.number + 1) * Self.partBytes >= total)
  }
}
