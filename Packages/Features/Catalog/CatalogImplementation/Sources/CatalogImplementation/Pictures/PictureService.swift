import CatalogInterface
import CoreServicesInterface
import Models

/// Keeps uploaded pictures in the database, so that every daemon and every backup has them.
struct PictureService {
  let cryptography: any Cryptography

  func upload(_ request: UploadPicture, in transaction: any Transaction) throws -> Picture {
    let bytes: [UInt8] = request.file.bytes
    let format: PictureFormat = try PictureFormat(ofUpload: bytes)
    let id: PictureID = PictureID(rawValue: Array(cryptography.sha256(bytes).prefix(20)).hex)
    try PictureUses(transaction).noteUpload(of: id)
    try PictureTable(transaction).insert(bytes, as: format, id: id)
    try transaction.schedule(ResizePicture(pictureId: id), key: id.rawValue, at: transaction.now)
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
    let table: PictureTable = PictureTable(transaction)
    if let width = request.width.flatMap({ least in PictureWidths.all.first { $0 >= least } }),
      let part = try table.part(request.number, of: request.pictureId.copy(atWidth: width))
    {
      return part
    }
    guard var part = try table.part(request.number, of: request.pictureId) else { throw CatalogError.pictureNotFound }
    if request.width != nil, try PictureUses(transaction).isUnsized(request.pictureId) { part.isProvisional = true }
    return part
  }
}
