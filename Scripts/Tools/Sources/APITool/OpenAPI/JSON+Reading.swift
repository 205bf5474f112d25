import Models

extension JSON {
  private static let lineWidth: Int = 120

  /// The members of the object under a key; none if there is no such object.
  func members(of key: String) -> [Member] { self[key]?.members ?? [] }

  /// The elements of the array under a key; none if there is no such array.
  func elements(of key: String) -> [JSON] { self[key]?.elements ?? [] }

  /// A string without its quotes, and anything else as JSON.
  var plainText: String { string ?? description }

  /// Whatever fits on a line stays on one.
  func indented(by margin: String = "") -> String {
    let (compact, inner) = (description, margin + "  ")
    guard margin.utf8.count + compact.utf8.count > Self.lineWidth else { return compact }
    if let members {
      let lines = members.map { "\(inner)\(JSON.string($0.key)): \($0.value.indented(by: inner))" }
      return "{\n\(lines.joined(separator: ",\n"))\n\(margin)}"
    }
    guard let elements else { return compact }
    return "[\n\(elements.map { inner + $0.indented(by: inner) }.joined(separator: ",\n"))\n\(margin)]"
  }
}
