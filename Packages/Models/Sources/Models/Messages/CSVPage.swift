/// One piece of a CSV file. The pieces, joined in order, are the file.
public struct CSVPage: PlainCodable, Equatable, Sendable {
  /// Whole rows. The first piece starts with the header; a later one may be empty.
  public var csv: String
  /// Send it as `cursor` for the next piece. The last has none.
  public var nextCursor: String?

  public init(csv: String, nextCursor: String? = nil) {
    self.csv = csv
    self.nextCursor = nextCursor
  }
}
