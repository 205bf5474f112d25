import CoreServicesInterface
import Models

/// A request that the protocol itself refuses. What a shop refuses is a ``UCPMessage`` in a reply instead.
struct UCPFailure: Error, Sendable {
  let status: Int
  let code: String
  let content: String
  var retryAfter: Int?

  static func invalid(_ content: String) -> UCPFailure {
    UCPFailure(status: 400, code: "invalid_request", content: content)
  }

  /// With `messages` too, so that an agent can read every refusal in one way.
  var json: JSON {
    ["code": .string(code), "content": .string(content), "messages": [UCPMessage.unrecoverable(code, content).json]]
  }

  var response: HTTPResponse {
    var response: HTTPResponse = HTTPResponse(status: status, json: json)
    response.headers["Retry-After"] = retryAfter.map(String.init)
    return response
  }
}

extension UCPFailure {
  init(reporting error: any Error) {
    guard let own = error as? UCPFailure else {
      let problem: Problem = Problem(reporting: error)
      self.init(
        status: problem.status == 422 ? 400 : problem.status,
        code: problem.status == 422 ? "invalid_request" : problem.code.rawValue,
        content: problem.detail ?? problem.title,
        retryAfter: [429, 503].contains(problem.status) ? problem.retryAfter ?? 1 : nil)
      return
    }
    self = own
  }
}

/// An error or a warning about a cart, a checkout or a search.
struct UCPMessage: Codable, Sendable {
  var type: String = "error"
  let code: String
  let content: String
  var path: String?
  var severity: String? = "recoverable"

  /// What a request to create is told when there is one already.
  static let existing: UCPMessage = UCPMessage(
    type: "info", code: "checkout_exists", content: "This cart has a checkout already.", severity: nil)

  static func warning(_ code: String, _ content: String, at path: String? = nil) -> UCPMessage {
    UCPMessage(type: "warning", code: code, content: content, path: path, severity: nil)
  }

  static func unrecoverable(_ code: String, _ content: String) -> UCPMessage {
    UCPMessage(code: code, content: content, severity: "unrecoverable")
  }

  var isRecoverable: Bool { severity == "recoverable" }

  var json: JSON {
    .fields([
      "type": .string(type), "code": .string(code), "content": .string(content), "path": path?.json,
      "severity": severity?.json,
    ])
  }
}

/// An outcome in which there is no cart, checkout, order or product to show.
struct NothingToShow: Error {
  let messages: [UCPMessage]

  init(_ messages: [UCPMessage]) { self.messages = messages }
  init(notFound what: String) { messages = [.unrecoverable("not_found", "There is no such \(what).")] }
}
