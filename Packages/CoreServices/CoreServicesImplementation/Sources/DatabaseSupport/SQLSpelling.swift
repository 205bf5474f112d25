import CoreServicesInterface

/// How one database spells the parts of a statement that are not literal.
@usableFromInline
package protocol SQLSpelling {
  /// The placeholder for a parameter, numbered from 1.
  static func placeholder(_ number: Int) -> String
  /// A subquery with a row for each string in a list parameter.
  static func elements(of placeholder: String) -> String
  /// A list as the text of one parameter.
  static func parameter(for list: [String]) -> String
  static func spell(_ keyword: SQL.Keyword) -> String
}

extension SQLSpelling {
  package static func text(of statement: SQL) -> String {
    var (text, count) = ("", 0)
    func nextPlaceholder() -> String {
      count += 1
      return placeholder(count)
    }
    for part in statement.parts {
      switch part {
      case .literal(let literal): text += literal.description
      case .keyword(let keyword): text += spell(keyword)
      case .identifier(let name):
        text += "\"" + name.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
      case .value: text += nextPlaceholder()
      case .list(let list) where list.isSpelledOut:
        text += "(" + list.map { _ in nextPlaceholder() }.joined(separator: ", ") + ")"
      case .list: text += elements(of: nextPlaceholder())
      }
    }
    return text
  }

  @inlinable
  package static func forEachParameter(of statement: SQL, _ body: (SQLValue) throws -> Void) rethrows {
    for part in statement.parts {
      switch part {
      case .value(let value): try body(value)
      case .list(let list) where list.isSpelledOut: for text in list { try body(.text(text)) }
      case .list(let list): try body(.text(parameter(for: list)))
      case .literal, .keyword, .identifier: break
      }
    }
  }
}

extension [String] {
  /// A few values are quicker as parameters of their own. Each length is another statement to prepare.
  @inlinable
  package var isSpelledOut: Bool { (1...4).contains(count) }
}
