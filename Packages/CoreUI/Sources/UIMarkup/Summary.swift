import TextReading

extension HTML {
  /// A merchant's text or HTML as plain text, a line for each paragraph, heading or item.
  public static func paragraphs(of source: String) -> [String] {
    let text: String = HTMLToken.all(in: HTML(sanitizing: source).description).map { token in
      switch token {
      case .text(let text): String(text.map { $0.isNewline ? " " : $0 })
      case .start(let name, _, _), .end(let name):
        ["a", "b", "i", "u", "em", "strong", "sub", "sup"].contains(name) ? "" : "\n"
      case .comment: ""
      }
    }.joined()
    return text.split(separator: "\n").map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }.filter {
      !$0.isEmpty
    }
  }

  /// The start of a merchant's text or HTML as one line of plain text, cut between words.
  public static func summary(of source: String, upTo length: Int) -> String {
    let start: String = String(decoding: source.utf8.prefix(4000 + 8 * length), as: UTF8.self)
    let text: String = HTMLToken.all(in: HTML(sanitizing: start).description).map { token in
      switch token {
      case .text(let text): text
      case .start(let name, _, _), .end(let name):
        ["a", "b", "i", "u", "em", "strong", "sub", "sup"].contains(name) ? "" : " "
      case .comment: ""
      }
    }.joined()
    var (words, room): ([Substring], Int) = ([], length)
    for word in text.split(whereSeparator: \.isWhitespace) {
      room -= word.count + 1
      guard room >= 0 else { return (words.isEmpty ? String(word.prefix(length)) : words.joined(separator: " ")) + "…" }
      words.append(word)
    }
    return words.joined(separator: " ")
  }
}
