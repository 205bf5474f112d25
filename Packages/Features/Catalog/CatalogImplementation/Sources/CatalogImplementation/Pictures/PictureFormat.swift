import CatalogInterface
import Foundation
import Models

/// A kind of picture, as its media type. It is told from the bytes, since a file's name may lie.
enum PictureFormat: String {
  case jpeg = "image/jpeg"
  case png = "image/png"
  case webP = "image/webp"
  case gif = "image/gif"
  case svg = "image/svg+xml"

  /// How such a file's name ends, if it is one to resize. What may move would stop, and a drawing has no size.
  func ending(of bytes: [UInt8]) -> String? {
    switch self {
    case .jpeg: "jpg"
    case .png: bytes.prefix(1 << 16).firstRange(of: "\0\0\0\u{8}acTL".utf8) == nil ? "png" : nil
    case .webP: bytes.dropFirst(12).starts(with: "VP8X".utf8) && bytes.count > 20 && bytes[20] & 2 != 0 ? nil : "webp"
    case .gif, .svg: nil
    }
  }

  init(ofUpload bytes: [UInt8]) throws(CatalogError) {
    guard bytes.count <= Picture.maximumBytes else { throw .pictureTooLarge }
    guard let format = PictureFormat(of: bytes) else { throw .unknownPictureFormat }
    guard format != .svg || ["</svg", "/>"].contains(where: { Data(bytes).range(of: Data($0.utf8)) != nil }) else {
      throw .unknownPictureFormat
    }
    self = format
  }

  init?(of bytes: [UInt8]) {
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) {
      self = .png
    } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
      self = .webP
    } else if bytes.starts(with: "GIF87a".utf8) || bytes.starts(with: "GIF89a".utf8) {
      self = .gif
    } else if Self.isSVG(bytes.prefix(8192)) {
      self = .svg
    } else {
      return nil
    }
  }

  /// Whether it is markup whose first element, after any declarations and comments, is `svg`.
  private static func isSVG(_ head: ArraySlice<UInt8>) -> Bool {
    let opening = UInt8(ascii: "<")
    let text = head.dropFirst(head.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0).drop { $0 <= 0x20 }
    let root = text.split(separator: opening).first { $0.first?.isASCIILetter == true }
    return text.first == opening && root?.starts(with: "svg".utf8) == true
  }
}
