import Models

/// Reading what an agent sent, of which only the fields that we know are looked at, and writing replies.
extension JSON {
  /// An object without the fields that have no value.
  static func fields(_ pairs: KeyValuePairs<String, JSON?>) -> JSON {
    .object(pairs.compactMap { key, value in value.map { Member(key, $0) } })
  }

  init(_ texts: [String: String]) {
    self = .object(texts.sorted { $0.key < $1.key }.map { Member($0.key, .string($0.value)) })
  }

  func asText(_ name: String, longest: Int = 255) throws(UCPFailure) -> String {
    guard let string else { throw .invalid("\(name) must be a string.") }
    if let complaint = TextRule(length: 0...longest).complaint(about: string) {
      throw .invalid("\(name) \(complaint).")
    }
    return string.trimmed
  }

  /// `nil` if it is absent, null or blank.
  func text(_ name: String, longest: Int = 255) throws(UCPFailure) -> String? {
    try given(name)?.asText(name, longest: longest).unlessBlank
  }

  func texts(_ names: [String], of name: String) throws(UCPFailure) -> [String: String] {
    guard let object = given(name) else { return [:] }
    guard object.members != nil else { throw .invalid("\(name) must be an object.") }
    var texts: [String: String] = [:]
    for name in names { texts[name] = try object.text(name) }
    return texts
  }

  func list(_ name: String, upTo most: Int) throws(UCPFailure) -> [JSON] {
    guard let value = given(name) else { return [] }
    guard let elements = value.elements else { throw .invalid("\(name) must be an array.") }
    guard elements.count <= most else {
      throw UCPFailure(status: 400, code: "request_too_large", content: "\(name) may have at most \(most) entries.")
    }
    return elements
  }

  func given(_ name: String) -> JSON? { self[name].flatMap { $0 == .null ? nil : $0 } }
}

extension String {
  var json: JSON { .string(self) }
}

extension Money {
  var json: JSON { .integer(minorUnits) }
}

extension Sequence<JSON> {
  var json: JSON { .array(Array(self)) }
}
