import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import HealthInterface
import Models
import StoreInterface
import SystemDriver
import Testing

/// Uploads, with the real libvips.
struct PhotoTests {
  /// Black, 1,000 by 40.
  private static let png = Array(
    Data(
      base64Encoded:
        "iVBORw0KGgoAAAANSUhEUgAAA+gAAAAoAQAAAABF2O1gAAAAHElEQVR42u3BMQEAAADCoPVPbQ0PoAAAAACAFwMTsAAB/Yh92AAAAABJRU5ErkJggg=="
    )!)
  private static let place = Array("52.5N 13.4E".utf8)

  private let shop: TestShop

  init() async throws { shop = try await TestShop() }

  /// As a phone saves it: on its side, with a tag that says so, and with where it was taken.
  private func photo() async throws -> [UInt8] {
    let jpeg = try await VipsResizer().resize(Self.png, toWidth: 1000, as: "jpg")
    let tags: [UInt8] = [
      0, 2, 1, 0x0E, 0, 2, 0, 0, 0, 12, 0, 0, 0, 38, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0,
    ]
    let exif = Array("Exif\0\0MM\0*\0\0\0".utf8) + [8] + tags + Self.place + [0]
    return [0xFF, 0xD8, 0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif + jpeg.dropFirst(2)
  }

  /// Where a JPEG says its height, and then its width.
  private func sides(in jpeg: [UInt8]) throws -> Range<Int> {
    let start = try #require(jpeg.firstRange(of: [0xFF, 0xC0])).upperBound + 3
    return start..<start + 4
  }

  private func upload(_ bytes: [UInt8]) async throws -> Picture {
    try await shop.send(UploadPicture(file: Upload(bytes: bytes)))
  }

  private func get(_ url: String) async -> (status: Int, type: String?, bytes: [UInt8]) {
    let response = await shop.system.http.respond(to: HTTPRequestHead(method: "GET", target: url), body: [])
    guard case .bytes(let bytes) = response.body else { return (response.status, nil, []) }
    return (response.status, response.headers["Content-Type"], bytes)
  }

  @Test func aPhotoIsTurnedUprightAndLosesItsPlace() async throws {
    let stored = try await get(upload(photo()).url).bytes
    #expect(stored.firstRange(of: Self.place) == nil)
    #expect(try Array(stored[sides(in: stored)]) == [3, 232, 0, 40])
  }

  @Test func aPictureWithNoMetadataIsKeptAsItIsBesideSmallerCopies() async throws {
    let jpeg = try await VipsResizer().resize(Self.png, toWidth: 1000, as: "jpg")
    let url = try await upload(jpeg).url
    #expect(await get(url + "?width=300").bytes == jpeg)
    let early = await shop.system.http.respond(to: HTTPRequestHead(method: "GET", target: url + "?width=300"), body: [])
    #expect(early.headers["Cache-Control"] == "public, max-age=60")
    try await shop.wait(seconds: 0)

    let copy = await get(url + "?width=300")
    #expect(copy.type == "image/webp" && copy.bytes.count < jpeg.count)
    let decoded = try await VipsResizer().resize(copy.bytes, toWidth: 5000, as: "jpg")
    #expect(try Array(decoded[sides(in: decoded)]) == [0, 16, 1, 144])
    #expect(await get(url).bytes == jpeg)
  }

  @Test func theCopiesOfAPhotoThatWasStoredAsItCameHaveNoPlace() async throws {
    let upload = UploadPicture(file: Upload(bytes: try await photo()))
    let url = try await shop.system.bus.context(for: .system).write { try $0.send(upload).url }
    try await shop.wait(seconds: 0)
    let copy = await get(url + "?width=180")
    #expect(copy.type == "image/webp" && copy.bytes.firstRange(of: Self.place) == nil)
  }

  @Test func aBrokenOrEnormousPictureIsRefused() async throws {
    var jpeg = try await VipsResizer().resize(Self.png, toWidth: 1000, as: "jpg")
    for broken in [Array(jpeg.dropLast(60)), Array(Self.png.prefix(50)), [0xFF, 0xD8, 0xFF, 1, 2]] {
      let refusal = await #expect(throws: Problem.self) { try await upload(broken) }
      #expect(refusal?.detail == "file is damaged or cut off; save the picture again.")
    }
    jpeg.replaceSubrange(try sides(in: jpeg), with: [0x60, 0, 0x60, 0])
    #expect(await #expect(throws: Problem.self) { try await upload(jpeg) }?.code == .tooLarge)
    #expect(try await shop.rowCount(of: "catalog_picture_parts") == 0)
  }

  @Test func withoutTheProgramOriginalsAreServedAndTheMerchantIsTold() async throws {
    let shop = try await TestShop(pictures: VipsResizer(searchPath: "/nowhere"))
    let picture = try await shop.send(UploadPicture(file: Upload(bytes: Self.png)))
    try await shop.wait(seconds: 0)
    #expect(
      try await shop.send(GetPicturePart(pictureId: picture.id, number: 0, width: 180)).contentType == "image/png")
    #expect(try await shop.send(ListAlerts()).items.map(\.kind) == ["pictures"])
  }

  @Test func aPictureIsDeletedADayAfterItsLastUse() async throws {
    var urls: [String] = []
    for index in 0..<5 { urls.append(try await upload(Array("<svg id='\(index)'/>".utf8)).url) }
    func put(_ images: [String], text: String = "") async throws {
      try await shop.send(
        PutProduct(
          handle: "a", title: "A", description: text, images: images.map { ProductImage(url: $0) },
          variants: [.init(prices: [:])]))
    }
    func keptAfter(hours: Int) async throws -> [Bool] {
      try await shop.wait(seconds: hours * 3600)
      var kept: [Bool] = []
      for url in urls { kept.append(await get(url).status == 200) }
      return kept
    }
    try await put([urls[0]], text: "<img src='https://shop.example\(urls[1])'>")
    try await shop.send(UpdateStore(logoUrl: .set(urls[2])))
    try await shop.send(PutCollection(handle: "c", title: "C", imageUrl: urls[3]))
    #expect(try await keptAfter(hours: 23) == [true, true, true, true, true])
    #expect(try await keptAfter(hours: 2) == [true, true, true, true, false])

    try await put([urls[1]])
    try await shop.send(UpdateStore(logoUrl: .clear))
    #expect(try await keptAfter(hours: 23) == [true, true, true, true, false])
    #expect(try await keptAfter(hours: 2) == [false, true, false, true, false])
  }
}
