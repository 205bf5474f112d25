import Models

/// The job that applies an import's next few products, and schedules itself again while more are left.
public struct ContinueImport: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "catalog.continueImport", "Applies the next products of an import.")
  public static let fields: [Field] = [.importId]

  public var importId: ImportID

  public init(importId: ImportID) {
    self.importId = importId
  }
}

/// The job that tries a collection's new rules on the next products, and schedules itself again while more are left.
public struct FillCollection: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "collection.fill", "Tries a collection's rules on the next products.")

  public var collectionId: CollectionID

  public init(collectionId: CollectionID) { self.collectionId = collectionId }
}

/// The job that makes a picture's smaller copies.
public struct ResizePicture: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "catalog.resizePicture", "Makes a picture's smaller copies.")

  public var pictureId: PictureID

  public init(pictureId: PictureID) { self.pictureId = pictureId }
}

/// Pictures that no product uses are about to be deleted. A feature that uses any answers with ``KeepPictures``.
public struct PicturesExpiring: Event, Equatable {
  public static let name: String = "catalog.picturesExpiring"

  public var pictures: [PictureID]

  public init(pictures: [PictureID]) { self.pictures = pictures }
}

/// Keeps pictures for another day, after which ``PicturesExpiring`` asks again.
public struct KeepPictures: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "catalog.keepPictures", "Keeps pictures for another day.")

  public var pictures: [PictureID]

  public init(pictures: [PictureID]) { self.pictures = pictures }
}
