import CatalogInterface
import Foundation
import Models
import UIMarkup
import UIScreens

/// Serves pictures, and lets an admin change a product's.
struct PicturePages {
  /// What stands in where a product has no picture.
  static let blank: PictureScreen = PictureScreen(id: "blank")

  private static let blankDrawing: String = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" fill="none" stroke="#8d897f" stroke-opacity=".6" \
    stroke-width="1.500" stroke-linejoin="round"><rect x="34" y="36" width="28" height="24" rx="3"/>\
    <circle cx="55" cy="43" r="2"/><path d="M34 55l9-9 8 9 4-3 7 6"/></svg>
    """

  func find(_ screen: PictureScreen, _ visit: Visit) async throws -> LargeFile {
    guard screen.id != Self.blank.id else {
      let drawing = Array(Self.blankDrawing.utf8)
      return LargeFile(type: "image/svg+xml", size: drawing.count, startingWith: drawing) { _ in drawing }
    }
    let first = try await visit.send(GetPicturePart(pictureId: screen.id, number: 0, width: screen.width))
    return LargeFile(
      type: first.contentType, size: first.totalBytes, isLasting: first.isProvisional != true,
      startingWith: try first.bytes
    ) {
      try await visit.send(GetPicturePart(pictureId: first.pictureId ?? screen.id, number: $0)).bytes
    }
  }

  /// It always redirects, since a file is cached for good and a product's picture may change.
  func ofVariant(_ screen: VariantPictureScreen, _ visit: Visit) async throws -> ScreenReply {
    let url =
      try await visit.find(LocateVariant(variant: VariantReference(screen.variant)))?.image?.url ?? Self.blank.url
    return HTML.isLocal(url: url) ? .redirect(to: PictureWidths.address(of: url, atLeast: 180)) : .leave(for: url)
  }

  func upload(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    var added: [ProductImage] = []
    let files: [[UInt8]] = visit.posted.fileLists["file"] ?? []
    guard !files.isEmpty else { throw Problem(.invalid, field: "file", say("is required")) }
    for (index, file) in files.enumerated() {
      do {
        added.append(
          ProductImage(
            url: try await visit.send(UploadPicture(file: Upload(bytes: file))).url, alt: visit.posted["alt"]))
      } catch let problem as Problem where files.count > 1 {
        throw Problem(
          problem.code,
          say("No photo was added, because of number \(index + 1): \(retell(problem.detail ?? problem.title))"))
      }
    }
    return try await change(
      screen, visit, notice: files.count > 1 ? say("The photos are added.") : say("The photo is added.")
    ) { images in
      added.reduce(into: images) { all, image in if !all.contains(where: { $0.url == image.url }) { all.append(image) }
      }
    }
  }

  func remove(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await change(screen, visit, notice: say("The photo is removed.")) {
      $0.filter { $0.url != visit.posted["url"] }
    }
  }

  func move(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let (url, place): (String?, Int) = (visit.posted["url"], visit.posted["to"].flatMap { Int($0) } ?? 0)
    return try await change(screen, visit, notice: say("The photo is moved.")) { images in
      let others: [ProductImage] = images.filter { $0.url != url }
      return others.prefix(max(0, place)) + images.filter { $0.url == url } + others.dropFirst(max(0, place))
    }
  }

  private func change(
    _ screen: AdminProductScreen, _ visit: Visit, notice: String, _ change: ([ProductImage]) -> [ProductImage]
  ) async throws -> ScreenReply {
    var put = PutProduct(keeping: try await visit.send(GetAnyProduct(handle: screen.handle)))
    put.images = change(put.images ?? [])
    try await visit.send(put)
    return visit.done(notice, show: screen)
  }
}

extension Visit {
  func picture(in field: String) async throws -> String? {
    try await picture(in: field) { try await send(UploadPicture(file: $0)).url }
  }
}

extension PicturePart {
  fileprivate var bytes: [UInt8] {
    get throws {
      guard let data = Data(base64Encoded: base64) else { throw Problem(.internal, "A picture is damaged.") }
      return Array(data)
    }
  }
}
