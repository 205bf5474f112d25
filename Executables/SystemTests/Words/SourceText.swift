import Foundation

/// The string literals of a Swift file.
struct SourceText {
  struct Literal {
    /// With `{1}`, `{2}` and so on for what is interpolated, and escapes as they are written.
    let text: String
    /// The code just before it, without white space.
    let lead: String

    var isSaid: Bool { lead.hasSuffix("say(") || lead.hasSuffix("say(html:") }
    var isSingular: Bool { lead.hasSuffix(",one:") }
  }

  private let characters: [Character]
  private var index = 0
  private(set) var literals: [Literal] = []

  init(_ text: String) {
    characters = Array(text)
    readCode()
  }

  /// Up to the end, or to the bracket that closes an interpolation.
  private mutating func readCode() {
    var (code, depth) = ("", 0)
    while index < characters.count, depth >= 0 {
      let hashes = String(characters[index...].prefix { $0 == "#" })
      if take("//") {
        index = characters[index...].firstIndex(of: "\n") ?? characters.count
      } else if let quote = ["\"\"\"", "\""].first(where: { take(hashes + $0) }) {
        literals.append(
          Literal(text: readText(until: quote + hashes, escape: "\\" + hashes), lead: String(code.suffix(16))))
        code = ""
      } else {
        depth += characters[index] == "(" ? 1 : characters[index] == ")" ? -1 : 0
        if !characters[index].isWhitespace { code.append(characters[index]) }
        index += 1
      }
    }
  }

  private mutating func readText(until end: String, escape: String) -> String {
    var (text, gaps) = ("", 0)
    while index < characters.count, !take(end) {
      if take(escape + "(") {
        readCode()
        gaps += 1
        text += "{\(gaps)}"
      } else {
        if take(escape) { text += "\\" }
        text.append(characters[index])
        index += 1
      }
    }
    return text
  }

  private mutating func take(_ text: String) -> Bool {
    guard characters[index...].starts(with: text) else { return false }
    index += text.count
    return true
  }
}
