import Models

/// What the daemon wrote, with any fields that this version does not know.
public struct RawReply: Equatable, Sendable {
  public let json: JSON
  /// Why the request was refused, if it was.
  public let problem: Problem?

  init(_ response: ClientResponse) throws(ClientError) {
    if response.isSuccess, let name = response.headers["content-disposition"]?.split(separator: "\"").dropFirst().first
    {
      let file: Download = Download(name: String(name), bytes: response.body)
      let json: JSON = ["name": .string(file.name), "base64": .string(file.base64)]
      try self.init(body: json.serialized, status: response.status, isProblem: false)
      return
    }
    try self.init(body: response.body, status: response.status, isProblem: !response.isSuccess)
  }

  init(body: [UInt8], status: Int, isProblem: Bool) throws(ClientError) {
    do {
      json = try JSON(parsing: body)
      problem = isProblem ? try json.decoded(as: Problem.self) : nil
    } catch {
      throw .unexpectedReply("it answered HTTP \(status) with something other than a shop's JSON")
    }
  }

  /// The reply as a type.
  ///
  /// - Throws: The ``problem``, or ``ClientError/unexpectedReply(_:)`` if the reply has another shape.
  public func decoded<Reply: Decodable>(as type: Reply.Type = Reply.self) throws -> Reply {
    if let problem { throw problem }
    guard let reply = try? json.decoded(as: type) else {
      throw ClientError.unexpectedReply("its reply is not a \(type)")
    }
    return reply
  }
}
