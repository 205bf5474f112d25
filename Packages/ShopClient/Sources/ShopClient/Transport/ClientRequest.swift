import Models

/// A message in its HTTP form.
public struct ClientRequest: Sendable {
  public let kind: RequestKind
  /// Whether it or its reply holds a password, token or key. Keep both out of logs.
  public let carriesSecret: Bool
  public var method: Route.Method
  /// The percent-encoded path and query.
  public var target: String
  /// Names are in lower case.
  public var headers: [String: String]
  public var body: [UInt8]?

  init<Message: Request>(_ message: Message) throws {
    guard let route = Message.route else { throw ClientError.unsendable("\(Message.name) is internal to the daemon") }
    let json = try JSON(encoding: message)
    func pathValue(_ field: String) -> String { json[field].flatMap(Self.texts)?.first ?? "" }
    // An empty segment would name another route.
    if let empty = route.pathFields.first(where: { pathValue($0).isEmpty }) {
      throw Problem(.invalid, field: empty, "must not be empty")
    }
    kind = Message.kind
    carriesSecret = Message.declaration.carriesSecret
    method = route.method
    target = route.path(pathValue)
    headers = ["accept": kind == .watch ? "text/event-stream" : "application/json"]

    for (field, header) in route.headers { headers[header.lowercased()] = json[field]?.string }
    for header in route.headersField.flatMap({ json[$0]?.members }) ?? [] {
      headers[header.key.lowercased()] = header.value.string
    }

    var fields = (json.members ?? []).filter {
      !route.pathFields.contains($0.key) && route.headers[$0.key] == nil && $0.key != route.headersField
    }
    if let index = fields.firstIndex(where: { $0.value.upload != nil }) {
      body = fields.remove(at: index).value.upload
      headers["content-type"] = "application/octet-stream"
    } else if method.hasBody {
      body = JSON.object(fields).serialized
      headers["content-type"] = "application/json"
      return
    }
    let pairs = fields.flatMap { field in
      Self.texts(of: field.value).map { "\(field.key.percentEncoded)=\($0.percentEncoded)" }
    }
    if !pairs.isEmpty { target += "?" + pairs.joined(separator: "&") }
  }

  /// A value as a URL holds it. A list repeats its name.
  private static func texts(of value: JSON) -> [String] {
    switch value {
    case .null: []
    case .string(let text): [text]
    case .array(let elements): elements.flatMap(texts)
    default: [value.description]
    }
  }
}

extension JSON {
  fileprivate var upload: [UInt8]? { if case .bytes(let bytes) = self { bytes } else { nil } }
}
