/// A piece of Swift source. Comments and white space make none.
struct Token {
  enum Kind {
    case word, punctuation, string
  }

  let kind: Kind
  /// For a string, its contents, with `?` for each interpolation and a space for each escape.
  let text: String
  let line: Int

  /// The text, unless it is a string's: what a string says is never code.
  var code: String { kind == .string ? "" : text }
}

extension [Token] {
  /// The code at an index, or nothing beyond either end.
  subscript(code index: Int) -> String { indices.contains(index) ? self[index].code : "" }
}

extension UInt8 {
  /// Whether the byte can be part of a name, in Swift or in SQL.
  var isWordByte: Bool {
    switch Unicode.Scalar(self) {
    case "a"..."z", "A"..."Z", "0"..."9", "_": true
    default: self >= 0x80
    }
  }
}
