import TextReading

extension HTML {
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
