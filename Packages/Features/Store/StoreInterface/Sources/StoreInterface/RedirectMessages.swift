import Models

/// Where those who ask for a page that is not there are sent.
public struct Redirect: Codable, Equatable, Sendable {
  /// A path, without its query or a slash at its end.
  public var from: String
  public var to: String

  public init(from: String, to: String) {
    self.from = from
    self.to = to
  }
}

extension Field {
  fileprivate static let from: Field = Field(
    "from", "The old path. Of a whole address, only the path counts.", .length(1...2048), .format(.link))
}

/// Creates a redirect, or changes where it leads.
public struct PutRedirect: Command {
  public static let declaration: Declaration<Redirect> = .init(
    "redirect.put", "Sends those who ask for a missing page to another.", permission: .shop,
    route: Route(.put, "/v1/admin/redirects"))
  public static let fields: [Field] = [.from, Field("to", "Where to send them.", .length(1...2048), .format(.link))]

  public var from: String
  public var to: String

  public init(from: String, to: String) {
    self.from = from
    self.to = to
  }
}

/// Finds where a page has gone.
public struct GetRedirect: Query {
  public static let declaration: Declaration<Redirect> = .init(
    "redirect.get", "Shows where a path redirects to.", access: .anyone, route: Route(.get, "/v1/redirect"))
  public static let fields: [Field] = [.from]

  public var from: String

  public init(from: String) { self.from = from }
}

/// Lists redirects.
public struct ListRedirects: Query {
  public static let declaration: Declaration<Page<Redirect>> = .init(
    "redirect.list", "Lists redirects by their old paths.", permission: .shop,
    route: Route(.get, "/v1/admin/redirects"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Removes a redirect.
public struct DeleteRedirect: Command {
  public static let declaration: Declaration<Done> = .init(
    "redirect.delete", "Removes a redirect.", permission: .shop, route: Route(.delete, "/v1/admin/redirects"))
  public static let fields: [Field] = [.from]

  public var from: String

  public init(from: String) { self.from = from }
}
