import Models

/// A request that has a route, and where on HTTP each of its fields travels.
struct Endpoint: Sendable {
  let request: any Request.Type
  let route: Route
  let schema: Schema
  /// The field that is the whole body, if there is one.
  let uploadField: String?

  init?(_ request: any Request.Type) throws {
    guard let route = request.route else { return nil }
    self.request = request
    self.route = route
    schema = try request.schema
    uploadField = schema.properties.first { if case .upload = $0.schema { true } else { false } }?.name
  }

  var hasJSONBody: Bool { route.method.hasBody && uploadField == nil }
  var takesLargeUpload: Bool { uploadField != nil && request.access != .anyone }

  /// Makes the request from what was sent, or says what is wrong with that.
  func decode(
    path: [(name: String, value: String)], query: [(name: String, value: String)], headers: [String: String],
    body: [UInt8]
  ) throws -> any Request {
    var fields = try fields(path: path, query: query, body: body)
    for (field, header) in route.headers { fields[field] = headers[header.lowercased()].map(JSON.string) }
    if let field = route.headersField {
      fields[field] = try JSON(encoding: headers.filter { !["authorization", "cookie"].contains($0.key) })
    }
    return try request.init(validating: fields)
  }

  /// Gathers the fields from wherever they were sent. Nothing is dropped, so validation sees every stray one.
  private func fields(path: [(name: String, value: String)], query: [(name: String, value: String)], body: [UInt8])
    throws(Problem) -> JSON
  {
    if hasJSONBody, let stray = query.first {
      throw Problem(
        .invalid, field: stray.name.abridged, "is in the query, but this request takes its fields in a JSON body")
    }
    var fields: JSON = [:]
    guard route.method.hasBody || body.isEmpty || (try? JSON(parsing: body)) == [:] else {
      throw Problem(.malformed, "\(route.method.rawValue) takes its fields in the query, and no body.")
    }
    if let uploadField {
      fields[uploadField] = .bytes(body)
    } else if !body.isEmpty {
      fields = try JSON(parsing: body)
      guard fields.members != nil else { throw Problem(.malformed, "The body must be a JSON object.") }
      for name in route.readOnly { fields[name] = nil }
    }
    for (name, text) in path + query {
      // A list repeats its name. One more than its limit is enough to have it refused.
      if case .list(let element, let count) = schema[name]?.schema {
        let earlier: [JSON] = fields[name]?.elements ?? []
        if earlier.count <= count.upperBound { fields[name] = .array(earlier + [element.value(fromText: text)]) }
        continue
      }
      let value = schema[name]?.schema.value(fromText: text) ?? .string(text)
      guard fields[name].map({ $0.serialized == value.serialized }) ?? true else {
        throw Problem(.invalid, field: name.abridged, "is given twice, with different values")
      }
      fields[name] = value
    }
    return fields
  }
}
