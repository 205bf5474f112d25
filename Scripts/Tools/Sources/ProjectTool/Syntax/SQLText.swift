/// A string literal, read as if it were SQL.
struct SQLText {
  /// Words and punctuation as written, without white space and the quotes around names.
  private let pieces: [Mention]
  private let keywords: [String]

  init(_ token: Token, path: String) {
    var pieces: [Mention] = []
    var location = Location(path: path, line: token.line)
    var rest = Array(token.text.utf8)[...]
    while let byte = rest.first {
      let piece = byte.isWordByte ? rest.prefix(while: \.isWordByte) : rest.prefix(1)
      rest = rest.dropFirst(piece.count)
      if byte == UInt8(ascii: "\n") { location.line += 1 }
      if byte > UInt8(ascii: " "), byte != UInt8(ascii: "\"") {
        pieces.append(Mention(name: String(decoding: piece, as: UTF8.self), location: location))
      }
    }
    self.pieces = pieces
    keywords = pieces.map { $0.name.uppercased() }
  }

  private func keyword(_ index: Int) -> String { keywords.indices.contains(index) ? keywords[index] : "" }

  /// Every word, in lower case as the databases take it.
  var words: [Mention] { pieces.map { Mention(name: $0.name.lowercased(), location: $0.location) } }

  /// The word that starts a statement. Only capitals count, since prose also selects and updates.
  var statementKeyword: Mention? {
    let companions: [String: String] = [
      "SELECT": "FROM", "INSERT": "INTO", "UPDATE": "SET", "DELETE": "FROM", "CREATE": "TABLE", "ALTER": "TABLE",
      "DROP": "TABLE",
    ]
    return pieces.first { piece in companions[piece.name].map { word in pieces.contains { $0.name == word } } ?? false }
  }

  /// The tables and views that it creates, or gives a new name.
  var createdTables: [Mention] {
    let words = words
    return keywords.indices.compactMap { index in
      if keyword(index) == "RENAME", keyword(index + 1) == "TO", keywords.contains("ALTER") { return index + 2 }
      guard ["TABLE", "VIEW"].contains(keyword(index)), keyword(index - 1) == "CREATE" || keyword(index - 2) == "CREATE"
      else { return nil }
      let name = keyword(index + 1) == "IF" ? index + 4 : index + 1
      return ["(", "AS", "USING"].contains(keyword(name + 1)) ? name : nil
    }
    .filter { (name: Int) in keyword(name).utf8.first?.isWordByte == true }.map { words[$0] }
  }

  /// The table that it renames, which is how a feature takes another's over.
  var renamedTable: Mention? {
    keywords.starts(with: ["ALTER", "TABLE"]) && keyword(3) == "RENAME" && keyword(4) == "TO" ? words[2] : nil
  }

  /// The words that stand where a table's name is due.
  var usedTables: [Mention] {
    let introducers: Set<String> = ["FROM", "JOIN", "INTO", "UPDATE", "TABLE", "REFERENCES"]
    return words.enumerated().filter { introducers.contains(keyword($0.offset - 1)) }
      .filter { keyword($0.offset - 2) != "DISTINCT" }.map(\.element)
  }
}
