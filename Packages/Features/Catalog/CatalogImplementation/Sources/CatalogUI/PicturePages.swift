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

  func show(_ screen: PictureScreen, _ visit: Visit) async throws -> ScreenReply {
    guard screen.id != Self.blank.id else { return .file(Array(Self.blankDrawing.utf8), type: "image/svg+xml") }
    let picture = try await visit.send(GetPicture(pictureId: screen.id))
    guard let data = Data(base64Encoded: picture.base64) else { throw Problem(.internal, "A picture is damaged.") }
    return .file(Array(data), type: picture.contentType)
  }

  /// It always redirects, since a file is cached for good and a product's picture may change.
  func ofVariant(_ screen: VariantPictureScreen, _ visit: Visit) async throws -> ScreenReply {
    let url =
      try await visit.find(LocateVariant(variant: VariantReference(screen.variant)))?.image?.url ?? Self.blank.url
    return HTML.isLocal(url: url) ? .redirect(to: url) : .leave(for: url)
  }

  func upload(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let image = ProductImage(url: try await visit.submit(UploadPicture.self).url, alt: visit.posted["alt"])
    return try await change(screen, visit, notice: "The photo is added.") { images in
      images.contains { $0.url == image.url } ? images : images + [image]
    }
  }

  func remove(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await change(screen, visit, notice: "The photo is removed.") { $0.filter { $0.url != visit.posted["url"] } }
  }

  func makeMain(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let url = visit.posted["url"]
    return try await change(screen, visit, notice: "That photo now comes first.") { images in
      images.filter { $0.url == url } + images.filter { $0.url != url }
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
