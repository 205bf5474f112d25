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
