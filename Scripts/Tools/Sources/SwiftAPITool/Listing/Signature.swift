import Foundation

/// The declaration of a function, initializer, subscript or case, split at its parameters.
struct Signature: CustomStringConvertible {
  struct Parameter {
    /// Its label and type.
    var text: String
    var hasDefault: Bool
  }

  let head: String
  var parameters: [Parameter] = []
  /// Its effects, result and constraints.
  let tail: String

  var description: String {
    "\(head)(\(parameters.map { $0.text + ($0.hasDefault ? " = default" : "") }.joined(separator: ", ")))\(tail)"
  }

  init?(_ text: String) {
    // An attribute before the keyword may have parentheses of its own.
    let keywords = ["func ", "init(", "init?(", "init<", "init?<", "subscript(", "subscript<", "case "]
    guard let keyword = keywords.compactMap({ text.range(of: $0)?.lowerBound }).min(),
      let open = text[keyword...].firstIndex(of: "(")
    else { return nil }
    head = String(text[..<open])
    var rest = text[open...]
    while rest.popFirst() != ")" {
      guard let parameter = Self.firstParameter(in: rest) else { return nil }
      rest = rest[parameter.endIndex...]
      let parts = parameter.trimmingCharacters(in: .whitespaces).components(separatedBy: " = ")
      if !parameter.isEmpty { parameters.append(Parameter(text: parts[0], hasDefault: parts.count > 1)) }
    }
    tail = String(rest)
  }

  /// Takes the labels of a name such as `add(_:to:)`. An operator's or a subscript's declaration shows inner names.
  mutating func relabel(as name: String) {
    let labels = name.drop { $0 != "(" }.dropFirst().dropLast().split(separator: ":")
    for (index, label) in zip(parameters.indices, labels) {
      let text = parameters[index].text
      // A case's unlabelled value has no colon, unless its type does.
      guard let colon = text.firstIndex(where: { ":[(<".contains($0) }), text[colon] == ":" else { continue }
      let attributes = text[..<colon].split(separator: " ").filter { $0.hasPrefix("@") }
      parameters[index].text = (attributes + [label]).joined(separator: " ") + text[colon...]
    }
  }

  /// Up to the first comma or parenthesis that is outside every bracket and string.
  private static func firstParameter(in text: Substring) -> Substring? {
    var (brackets, previous) = ([Character](), Character(" "))
    for (index, character) in zip(text.indices, text) {
      let isEscaped = previous == "\\"
      switch character {
      case "\"" where brackets.last == "\"" && !isEscaped: brackets.removeLast()
      case _ where brackets.last == "\"": break
      case "," where brackets.isEmpty, ")" where brackets.isEmpty: return text[..<index]
      case "(", "[", "{", "\"": brackets.append(character)
      case "<" where previous.isLetter || previous.isNumber: brackets.append(character)
      case ">" where brackets.last == "<" && previous != "-": brackets.removeLast()
      case ")", "]", "}": _ = brackets.popLast()
      default: break
      }
      previous = isEscaped ? " " : character
    }
    return nil
  }
}
