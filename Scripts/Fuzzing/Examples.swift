import Models

extension Schema {
  /// A valid value, with every field filled in.
  var example: JSON {
    switch self {
    case .boolean: true
    case .integer(let range), .money(let range): .integer(min(max(range.lowerBound, 1), range.upperBound))
    case .text(let rule): .string(rule.example)
    case .list(let element, let count): .array(Array(repeating: element.example, count: max(count.lowerBound, 1)))
    case .map(let keys, let values, _): .object([JSON.Member(keys.example, values.example)])
    case .object(_, let properties): .object(properties.map { JSON.Member($0.name, $0.schema.example) })
    case .upload, .document: [:]
    }
  }
}

extension TextRule {
  fileprivate var example: String {
    choices.first ?? format?.example ?? String(repeating: "a", count: max(length.lowerBound, 1))
  }
}
