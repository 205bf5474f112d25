import Models

/// How far the copying of pictures from other servers has come.
public struct PictureCopy: Codable, Equatable, Sendable {
  /// A picture that stays where it was.
  public struct Failure: Codable, Equatable, Sendable {
    public var handle: String
    public var url: String
    public var reason: String

    public init(handle: String, url: String, reason: String) {
      self.handle = handle
      self.url = url
      self.reason = reason
    }
  }

  public var isRunning: Bool = false
  /// In products.
  public var progress: CatalogImport.Progress = .init(done: 0, total: 0)
  public var copied: Int = 0
  /// The first hundred.
  public var failures: [Failure] = []
  public var failureCount: Int = 0

  public init() {}
}

/// Starts a job that waits for imports, and then goes through every product. Sending it again retries what failed.
public struct CopyPictures: Command {
  public static let declaration: Declaration<PictureCopy> = .init(
    "catalog.copyPictures", "Starts copying the products' pictures from other servers into the shop.",
    access: .admin(.catalog), route: Route(.post, "/v1/admin/picture-copy"))

  public init() {}
}

/// Follows that job.
public struct GetPictureCopy: Query {
  public static let declaration: Declaration<PictureCopy> = .init(
    "catalog.getPictureCopy", "Shows how far the copying of pictures has come.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/picture-copy"))

  public init() {}
}
