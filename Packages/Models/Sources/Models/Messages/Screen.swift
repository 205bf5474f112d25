/// A page, as a message. A feature links to another's page by making one, and never learns who draws it.
///
/// Screens are not part of the API, and stay out of OpenAPI. Those under `/admin` need an admin key.
public protocol Screen: Codable, Sendable {
  /// Its path, with fields in braces. Its other fields travel in the query.
  static var path: String { get }
}

extension Screen {
  /// The link to this page, in the language of whatever is being drawn.
  public var url: String { RenderContext.current.address(of: plainURL) }

  /// The link to this page in the shop's first language.
  public var plainURL: String {
    let route = Route(.get, Self.path)
    // A list repeats its name.
    let fields: [(name: String, text: String)] = ((try? JSON(encoding: self))?.members ?? []).flatMap { member in
      (member.value.elements ?? [member.value]).map { (member.key, $0.string ?? $0.description) }
    }
    let path = route.path { name in fields.first { $0.name == name }?.text ?? "" }
    let inPath = route.pathFields
    let query = fields.filter { !inPath.contains($0.name) }.map { $0.name + "=" + $0.text.percentEncoded }
    return (path.isEmpty ? "/" : path) + (query.isEmpty ? "" : "?" + query.joined(separator: "&"))
  }
}

/// A place on a screen in which other features may show cards. Each card is told the `Subject` that the page is about.
public struct Slot<Host: Screen, Subject: Sendable>: Sendable {
  /// Tells it from the screen's other slots.
  public let name: String

  public init(_ name: String) { self.name = name }
}
