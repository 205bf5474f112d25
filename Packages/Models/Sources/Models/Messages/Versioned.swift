/// A reply that has a version. On HTTP its `ETag` starts with that, so that `If-Match` can stand for a request's
/// field `version` or `expectedVersion`.
public protocol Versioned {
  var currentVersion: Int? { get }
}

extension Field {
  /// For a list that another system follows.
  public static let updatedSince: Field = Field("updatedSince", "Only those made or changed at this time or later.")
  /// For finding something by its `privateMetadata`.
  public static let privateKey: Field = Field(
    "privateKey", "Only those whose privateMetadata has this key.", .length(1...255))
  public static let privateValue: Field = Field("privateValue", "And under it, this value.", .multiline(500))
}
