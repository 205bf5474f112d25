import Models

/// An `If-Match` header, which asks for one version of what a request changes.
struct Precondition {
  private let version: Int?

  init?(_ header: String?) {
    guard let header, header != "*" else { return nil }
    let tag: Substring = header.trimmingPrefix("W/").trimmingPrefix("\"")
    version = Int(tag.prefix { $0 != "-" && $0 != "\"" })
  }

  /// `nil` if the request has no version to hold it to.
  func applied<R: Request>(to request: R) throws -> R? {
    guard let field = try ["version", "expectedVersion"].first(where: R.schema.properties.map(\.name).contains) else {
      return nil
    }
    guard let version, (1...Limits.amount).contains(version) else { throw Self.failure }
    var fields: JSON = try JSON(encoding: request)
    fields[field] = try JSON(encoding: version)
    return try R(validating: fields)
  }

  static var failure: Problem {
    Problem(ProblemCode("precondition_failed", status: 412), "It has changed since the version that If-Match names.")
  }
}
