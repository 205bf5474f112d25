import Models

/// A request's path and query, decoded after they are split so that `%2F` stays inside its segment.
struct Target {
  private static let fieldLimit: Int = 100

  let path: [String]
  let query: [(name: String, value: String)]

  init(_ raw: String) throws(Problem) {
    func decode(_ bytes: some Sequence<UInt8>, plusIsSpace: Bool) throws(Problem) -> String {
      guard let text = String(percentEncoded: bytes, plusIsSpace: plusIsSpace) else {
        throw Problem(.malformed, "The URL has a broken percent escape, or is not UTF-8.")
      }
      guard !text.hasTooManyMarks else { throw Problem(.malformed, "The URL \(String.marksComplaint).") }
      return text
    }
    let path = raw.utf8.prefix { $0 != UInt8(ascii: "?") }
    self.path = try path.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).dropFirst()
      .map { segment throws(Problem) in try decode(segment, plusIsSpace: false) }
    let pairs = raw.utf8[path.endIndex...].dropFirst().split(separator: UInt8(ascii: "&"), maxSplits: Self.fieldLimit)
    guard pairs.count <= Self.fieldLimit else {
      throw Problem(.malformed, "The query has more than \(Self.fieldLimit) fields.")
    }
    query = try pairs.map { pair throws(Problem) in
      let name = pair.prefix { $0 != UInt8(ascii: "=") }
      return (try decode(name, plusIsSpace: true), try decode(pair[name.endIndex...].dropFirst(), plusIsSpace: true))
    }
  }
}

/// Finds the request that a method and path stand for.
struct Router: Sendable {
  struct WrongMethod: ProblemConvertible {
    let allowed: String

    var problem: Problem { Problem(.methodNotAllowed, "This path takes \(allowed).") }
  }

  /// The routes whose paths start in the same way.
  private struct Branch {
    var endpoints: [Endpoint] = []
    /// By the next segment, which for a field is `nil`.
    var next: [String?: Branch] = [:]

    mutating func add(_ endpoint: Endpoint, at path: ArraySlice<Substring>) {
      guard let segment = path.first else { return endpoints.append(endpoint) }
      next[segment.hasPrefix("{") ? nil : String(segment), default: Branch()].add(endpoint, at: path.dropFirst())
    }

    func endpoints(at path: ArraySlice<String>) -> [Endpoint] {
      guard let segment = path.first else { return endpoints }
      let literal = next[segment]?.endpoints(at: path.dropFirst())
      guard !segment.isEmpty, let field = next[nil]?.endpoints(at: path.dropFirst()) else { return literal ?? [] }
      return literal.map { $0 + field } ?? field
    }
  }

  private var root: Branch = Branch()

  init(_ contracts: [Contract]) throws {
    for endpoint in try contracts.flatMap(\.requests).compactMap(Endpoint.init) {
      root.add(endpoint, at: endpoint.route.template.split(separator: "/")[...])
    }
  }

  func match(_ method: String, _ target: Target) throws -> (endpoint: Endpoint, fields: [(name: String, value: String)])
  {
    let method = Route.Method(rawValue: method == "HEAD" ? "GET" : method)
    let endpoints = root.endpoints(at: target.path[...])
    for endpoint in endpoints where endpoint.route.method == method {
      if let fields = endpoint.route.match(target.path) { return (endpoint, fields) }
    }
    guard endpoints.isEmpty else {
      var seen: Set<Route.Method> = []
      let methods: [Route.Method] = endpoints.map(\.route.method).filter { seen.insert($0).inserted }
      throw WrongMethod(allowed: methods.map(\.rawValue).joined(separator: ", "))
    }
    throw Problem(.notFound, "There is no such route. /openapi.json lists them all.")
  }
}
