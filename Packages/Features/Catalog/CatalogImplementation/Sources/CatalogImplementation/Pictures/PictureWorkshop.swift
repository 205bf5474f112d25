import CatalogInterface
import CoreServicesInterface
import Foundation
import Models

/// The work on pictures that needs a decoder, and so happens between transactions.
struct PictureWorkshop {
  private static let alertKind: String = "pictures"
  /// What starts the Exif or XMP data of any format. That is where a camera writes its place, and which way was up.
  private static let marksOfMetadata: [Data] = ["Exif", "eXIf", "EXIF", "exif", "adobe:ns:meta", "ns.adobe.com/xap"].map
  { Data($0.utf8) }
  private static let widestOriginal: Int = 4096

  let pictures: PictureService
  let resizer: (any PictureResizer)?

  /// An upload from outside is decoded first, and stored without its metadata.
  func upload(_ request: UploadPicture, in workflow: any WorkflowContext) async throws -> Picture {
    var bytes: [UInt8] = request.file.bytes
    let format: PictureFormat = try PictureFormat(ofUpload: bytes)
    if let resizer, format != .svg {
      let data: Data = Data(bytes)
      let ending: String? = Self.marksOfMetadata.contains { data.range(of: $0) != nil } ? format.ending(of: bytes) : nil
      do {
        let clean: [UInt8] = try await resizer.resize(
          bytes, toWidth: ending == nil ? 64 : Self.widestOriginal, as: ending ?? "jpg")
        if ending != nil { bytes = clean }
      } catch let fault as PictureFault {
        if let refusal = fault.refusal { throw refusal }
      }
    }
    let checked: UploadPicture = UploadPicture(file: Upload(bytes: bytes))
    return try await workflow.begin { try pictures.upload(checked, in: $0) }
  }

  func resize(_ request: ResizePicture, in workflow: any WorkflowContext) async throws -> Done {
    let id: PictureID = request.pictureId
    let original: [UInt8] = try await workflow.read {
      try PictureUses($0).isUnsized(id) ? PictureTable($0).bytes(of: id) : []
    }
    guard let resizer, let format = PictureFormat(of: original) else { return Done() }
    var copies: [(width: Int, bytes: [UInt8])] = []
    do {
      for width in PictureWidths.all where format.ending(of: original) != nil {
        copies.append((width, try await resizer.resize(original, toWidth: width, as: "webp")))
      }
    } catch let fault as PictureFault {
      // One that cannot be decoded is served as it is.
      guard fault != .noResizer else { return try await reportMissingResizer(in: workflow) }
    }
    try await workflow.write { [copies] transaction in
      guard try PictureUses(transaction).noteResized(id), !copies.isEmpty else { return }
      for copy in copies where copy.bytes.count < original.count {
        try PictureTable(transaction).insert(copy.bytes, as: .webP, id: id.copy(atWidth: copy.width))
      }
      try transaction.clearAlert(kind: Self.alertKind)
    }
    return Done()
  }

  func keep(_ request: KeepPictures, in transaction: any Transaction) throws -> Done {
    try PictureUses(transaction).keep(request.pictures)
    return Done()
  }

  func tend(_ chore: TendPictures, in transaction: any Transaction) throws -> Bool {
    let uses: PictureUses = PictureUses(transaction)
    for id in resizer == nil ? [] : try uses.someUnsized() {
      try transaction.schedule(ResizePicture(pictureId: id), key: id.rawValue, at: transaction.now)
    }
    return try uses.deleteSomeUnused()
  }

  private func reportMissingResizer(in workflow: any WorkflowContext) async throws -> Done {
    try await workflow.write {
      try $0.raise(
        Alert(
          kind: Self.alertKind,
          summary: say("Photos are served at full size, with any location that the camera wrote into them."),
          advice: say(
            "Install the package libvips-tools on the shop's server, then upload again any photo with a location.")))
    }
    return Done()
  }
}

/// Deletes pictures that nothing uses, and has those resized that have not been.
struct TendPictures: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "catalog.tendPictures", "Deletes some unused pictures.")
}

extension PictureFault {
  fileprivate var refusal: Problem? {
    guard self != .noResizer else { return nil }
    return self == .enormous
      ? Problem(.tooLarge, field: "file", say("must have at most \(Self.mostPixels / 1_000_000) million pixels"))
      : Problem(.invalid, field: "file", say("is damaged or cut off; save the picture again"))
  }
}
