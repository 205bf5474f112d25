import CoreServicesInterface
import Models

/// A picture that was uploaded to the shop.
public struct Picture: Codable, Equatable, Sendable {
  /// The most that one may weigh.
  public static let maximumBytes: Int = 10 << 20

  public var id: PictureID
  /// Its path on this site, for a product's images or the shop's logo.
  public var url: String
  public var contentType: String

  public init(id: PictureID, url: String, contentType: String) {
    self.id = id
    self.url = url
    self.contentType = contentType
  }
}

/// The bytes of a picture.
public struct PictureContent: Codable, Equatable, Sendable {
  public var contentType: String
  public var base64: String

  public init(contentType: String, base64: String) {
    self.contentType = contentType
    self.base64 = base64
  }
}

/// Names a picture by its content, so what it names never changes.
public struct PictureID: TextValue, SQLConvertible {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Stores a picture. The same one sent twice is stored once, and one that nothing has used for a day is deleted.
public struct UploadPicture: Command {
  public static let declaration: Declaration<Picture> = .init(
    "catalog.uploadPicture", "Stores a picture, for a product or the logo.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/pictures"))
  public static let fields: [Field] = [Field("file", "A JPEG, PNG, WebP, GIF or SVG of up to 10 MiB.")]

  public var file: Upload

  public init(file: Upload) {
    self.file = file
  }
}

/// Reads a picture.
public struct GetPicture: PiecewiseQuery {
  public static let declaration: Declaration<PictureContent> = .init(
    "catalog.getPicture", "Gives an uploaded picture in base64.", access: .anyone,
    route: Route(.get, "/v1/pictures/{pictureId}"))
  public static let fields: [Field] = [Field("pictureId", "The picture.")]

  public var pictureId: PictureID

  public init(pictureId: PictureID) {
    self.pictureId = pictureId
  }

  public func piece(_ index: Int) -> GetPicturePart { GetPicturePart(pictureId: pictureId, number: index) }

  public func json(of part: PicturePart, at index: Int) -> (text: String, isLast: Bool) {
    let opening = index == 0 ? #"{"contentType":\#(JSON.string(part.contentType)),"base64":""# : ""
    return (opening + part.base64 + (part.isLast ? #""}"# : ""), part.isLast)
  }
}

/// Reads a stretch of a picture, so that a large one can be sent without being held whole.
public struct GetPicturePart: Query {
  public static let declaration: Declaration<PicturePart> = .init(
    "catalog.getPicturePart", "Gives 96 KiB of an uploaded picture in base64.", access: .anyone,
    route: Route(.get, "/v1/pictures/{pictureId}/parts/{number}"))
  public static let fields: [Field] = [
    Field("pictureId", "The picture."), Field("number", "Which part, from 0.", .range(0...1000)),
    Field("width", "The least width that will do. A smaller copy is given if there is one.", .range(1...100_000)),
  ]

  public var pictureId: PictureID
  public var number: Int
  public var width: Int?

  public init(pictureId: PictureID, number: Int, width: Int? = nil) {
    self.pictureId = pictureId
    self.number = number
    self.width = width
  }
}

/// A stretch of a picture. The parts' base64, joined, is the whole picture's.
public struct PicturePart: Codable, Equatable, Sendable {
  public var contentType: String
  /// The whole picture's size.
  public var totalBytes: Int
  public var base64: String
  public var isLast: Bool
  /// What to ask for the next part of: the picture itself, or its copy at the width that was asked for.
  public var pictureId: PictureID?
  /// Whether it stands in for a smaller copy that is yet to be made.
  public var isProvisional: Bool?

  public init(
    contentType: String, totalBytes: Int, base64: String, isLast: Bool, pictureId: PictureID? = nil,
    isProvisional: Bool? = nil
  ) {
    self.contentType = contentType
    self.totalBytes = totalBytes
    self.base64 = base64
    self.isLast = isLast
    self.pictureId = pictureId
    self.isProvisional = isProvisional
  }
}
