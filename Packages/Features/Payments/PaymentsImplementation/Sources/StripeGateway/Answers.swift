import Models

/// Stripe understood a request, and did not carry it out.
struct Refusal: Error, CustomStringConvertible {
  let status: Int
  /// The `error` member of the reply.
  let error: JSON

  var message: String { error["message"]?.string ?? "No reason was given." }
  var description: String { "Stripe refused with \(status): \(message)" }
  var code: String? { error["code"]?.string }

  /// Whether the key's account, in its mode, has no such object.
  var isMissing: Bool { code == "resource_missing" }
}

/// Nothing can be concluded from what Stripe said, if it said anything.
struct UnknownOutcome: Error, CustomStringConvertible {
  let description: String

  init(_ cause: String) { description = "Stripe: \(cause)" }
}

extension JSON {
  /// What to call one of Stripe's objects in an error.
  var name: String { self["id"]?.string?.quoted ?? "an object" }

  func text(_ key: String) throws -> String {
    guard let text = self[key]?.string, !text.isEmpty else { throw UnknownOutcome("\(name) has no \(key)") }
    return text
  }

  func metadata(_ key: String) -> String? { self["metadata"]?[key]?.string }
}
