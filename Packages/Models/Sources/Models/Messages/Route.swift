/// Where a request lives on HTTP. The server matches it and the client prints it, so the two cannot drift.
public struct Route: Sendable {
  /// An HTTP method.
  public enum Method: String, Sendable {
    case get = "GET"
    case post = "POST"
    case put = "PUT"
    case patch = "PATCH"
    case delete = "DELETE"

    /// Whether fields outside the path travel in a JSON body, rather than in the query.
    public var hasBody: Bool { self != .get && self != .delete }
  }

  private enum Segment: Equatable, Sendable {
    case literal(String)
    case field(String)
  }

  public let method: Method
  /// The path, with fields in braces: `/v1/carts/{cartId}`.
  public let template: String
  /// The status of success.
  public let status: Int
  /// The header that carries a field, by the field's name, where another system's protocol wants that.
  public let headers: [String: String]
  /// Fields of the reply that a body may repeat, so that what was read can be put back. They are ignored.
  public let readOnly: [String]
  /// A field of type `[String: String]?` that gets the headers by lower-case name, except the shop's own credentials.
  /// It is for a request whose handler alone knows which header it needs.
  public let headersField: String?
  /// Whether another route may spell out a value of one of this one's path fields, and so take that value over.
  public let isFallback: Bool
  private let segments: [Segment]

  public init(
    _ method: Method, _ template: String, status: Int = 200, headers: [String: String] = [:], readOnly: [String] = [],
    headersField: String? = nil, isFallback: Bool = false
  ) {
    self.headersField = headersField
    self.isFallback = isFallback
    self.readOnly = readOnly
    self.headers = headers
    self.method = method
    self.template = template
    self.status = status
    segments = template.utf8.split(separator: UInt8(ascii: "/")).map {
      $0.first == UInt8(ascii: "{")
        ? .field(String(Substring($0.dropFirst().dropLast()))) : .literal(String(Substring($0)))
    }
  }

  /// The names of the fields in the path, in order.
  public var pathFields: [String] { segments.compactMap { if case .field(let name) = $0 { name } else { nil } } }

  /// The path's fields, if these decoded segments are this route's path.
  public func match(_ path: [String]) -> [(name: String, value: String)]? {
    guard path.count == segments.count else { return nil }
    var fields: [(name: String, value: String)] = []
    for (segment, text) in zip(segments, path) {
      switch segment {
      case .literal(let literal): if literal != text { return nil }
      case .field(let name): if text.isEmpty { return nil } else { fields.append((name, text)) }
      }
    }
    return fields
  }

  /// The percent-encoded path, with each field's value from `value`.
  public func path(_ value: (_ field: String) -> String) -> String {
    var path = ""
    for segment in segments {
      path += "/"
      switch segment {
      case .literal(let literal): path += literal
      case .field(let name): path += value(name).percentEncoded
      }
    }
    return path
  }

  /// Whether some request would match both routes, with neither giving way.
  public func clashes(with other: Route) -> Bool {
    method == other.method && segments.count == other.segments.count && !yields(to: other) && !other.yields(to: self)
      && zip(segments, other.segments).allSatisfy {
        if case (.literal(let one), .literal(let two)) = ($0, $1) { one == two } else { true }
      }
  }

  private func yields(to other: Route) -> Bool {
    isFallback && other.pathFields.count < pathFields.count
      && zip(segments, other.segments).allSatisfy { if case .literal = $0 { $0 == $1 } else { true } }
  }
}
