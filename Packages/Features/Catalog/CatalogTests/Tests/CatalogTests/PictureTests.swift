import BusDriver
import CatalogImplementation
import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import DatabaseTools
import Foundation
import Models
import SodiumDriver
import Testing

struct PictureTests {
  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  @Test(
    arguments: [
      ([0xFF, 0xD8, 0xFF, 0], "image/jpeg"), ([0x89] + Array("PNG\r\n\u{1A}\n".utf8), "image/png"),
      (Array("RIFF1234WEBP".utf8), "image/webp"), (Array("GIF89a".utf8), "image/gif"),
      (Array("\u{FEFF}<?xml version=\"1.0\"?>\n<!-- drawn -->\n<svg/>".utf8), "image/svg+xml"),
    ] as [([UInt8], String)])
  func aPictureIsKnownByItsBytesAndComesBackWhole(bytes: [UInt8], type: String) async throws {
    let upload = UploadPicture(file: Upload(bytes: bytes))
    let picture = try await shop.bench.send(upload)
    #expect(try await shop.bench.send(upload) == picture)
    let content = try await shop.bench.send(GetPicture(pictureId: picture.id), as: .guest)
    #expect(content == PictureContent(contentType: type, base64: Data(bytes).base64EncodedString()))
  }

  @Test(arguments: [1, 98_303, 98_304, 98_305, 300_001])
  func aPictureThatWasStoredAsTextIsCutIntoParts(size: Int) async throws {
    let current = CatalogBuilder.migrations
    let old = try await TestBench(migrations: [Migrations(owner: current.owner, steps: Array(current.steps.prefix(3)))])
    let base64 = Data(SeededRandom(seed: 3).bytes(size)).base64EncodedString()
    try await old.write {
      _ = try $0.database.execute("INSERT INTO catalog_pictures VALUES ('a', 'image/png', \(base64))")
    }

    try await Migrator([Bus.migrations, current]).migrate(old.database)

    _ = try CatalogBuilder(cryptography: Sodium()).build(on: old.bus)
    #expect(try await old.send(GetPicture(pictureId: "a")) == PictureContent(contentType: "image/png", base64: base64))
    #expect(try await old.send(GetPicturePart(pictureId: "a", number: (size - 1) / 98_304)).totalBytes == size)
  }

  @Test func whatIsNoPictureOrTooLargeIsRefused() async throws {
    for text in ["", "svg", "<html><svg/></html>", "RIFF1234WAVE"] {
      #expect(try await shop.bench.refusal(of: UploadPicture(file: Upload(text))).code == .invalid)
    }
    let large = Upload(bytes: [0xFF, 0xD8, 0xFF] + repeatElement(0, count: Picture.maximumBytes - 2))
    #expect(try await shop.bench.refusal(of: UploadPicture(file: large)).code == .tooLarge)
  }

  @Test func aVariantLeadsToItsProductAndPictureOnlyWhileItIsForSale() async throws {
    let image = ProductImage(url: try await shop.bench.send(UploadPicture(file: Upload("<svg/>"))).url)
    let tee = try await shop.bench.send(
      PutProduct(handle: "tee", title: "Tee", images: [image], variants: [.variant("A")]))
    let locate = LocateVariant(variant: VariantReference(tee.variants[0].id))
    #expect(try await shop.bench.send(locate, as: .guest) == VariantLocation(handle: "tee", image: image))
    try await shop.put("tee", status: .draft, .variant("A"))
    #expect(try await shop.bench.refusal(of: locate).code == .notFound)
  }
}
