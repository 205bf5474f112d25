/// Decodes and scales pictures, away from the daemon's own memory.
public protocol PictureResizer: Sendable {
  /// The picture upright and without its metadata, no wider than `width`.
  ///
  /// - Parameter format: The ending of a file in the format that is wanted, such as `webp`.
  /// - Throws: ``PictureFault``, or another error if it is worth trying again.
  func resize(_ picture: [UInt8], toWidth width: Int, as format: String) async throws -> [UInt8]
}

/// Why a picture cannot be resized.
public struct PictureFault: Error, Equatable, Sendable {
  /// Nothing is installed that could do it.
  public static let noResizer: Self = Self(name: "noResizer")
  public static let broken: Self = Self(name: "broken")
  /// It has more than ``mostPixels``, or needs more time or memory than a picture is given.
  public static let enormous: Self = Self(name: "enormous")

  public static let mostPixels: Int = 64_000_000

  private let name: String
}
