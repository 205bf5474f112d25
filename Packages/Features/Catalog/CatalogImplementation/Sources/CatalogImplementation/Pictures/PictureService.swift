import CatalogInterface
import CoreServicesInterface
import Foundation
import Models

/// Keeps uploaded pictures in the database, so that every daemon and every backup has them.
struct PictureService {
  let cryptography: any Cryptography

  func upload(_ request: UploadPicture, in transaction: any Transaction) throws -> Picture {
    let bytes = request.file.bytes
    guard bytes.count <= Picture.maximumBytes else { throw CatalogError.pictureTooLarge }
    guard let format = PictureFormat(of: bytes) else { throw CatalogError.unknownPictureFormat }
    let id = PictureID(rawValue: Array(cryptography.sha256(bytes).prefix(20)).hex)
    try transaction.database.execute(
      """
      INSERT INTO catalog_pictures (id, content_type, base64)
      VALUES (\(id.rawValue), \(format.rawValue), \(Data(bytes).base64EncodedString())) ON CONFLICT (id) DO NOTHING
      """)
    return Picture(id: id, url: PictureScreen(id: id).url, contentType: format.rawValue)
  }

  func get(_ request: GetPicture, in transaction: any Transaction) throws -> PictureContent {
    let rows = try transaction.database.rows(
      "SELECT content_type, base64 FROM catalog_pictures WHERE id = \(request.pictureId.rawValue)")
    guard let row = rows.first else { throw CatalogError.pictureNotFound }
    return try PictureContent(contentType: row["content_type"], base64: row["base64"])
  }
}
