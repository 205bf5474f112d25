import CoreServicesInterface

/// How one database spells the parts of a statement that are not literal.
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
  package static func render(_ statement: SQL) -> (text: String, parameters: [SQLValue]) {
    var text: [UInt8] = []
    var parameters: [SQLValue] = []
    text.reserveCapacity(1000)
    parameters.reserveCapacity(statement.parts.count / 2)
    for part in statement.parts {
      switch part {
      case .literal(let literal): literal.withUTF8Buffer { text += $0 }
      case .keyword(let keyword): text += spell(keyword).utf8
      case .identifier(let name):
        text += ("\"" + name.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\"").utf8
      case .value(let value):
        parameters.append(value)
        text += placeholder(parameters.count).utf8
      case .list(let list):
        parameters.append(.text(parameter(for: list)))
        text += elements(of: placeholder(parameters.count)).utf8
      }
    }
    return (String(decoding: text, as: UTF8.self), parameters)
  }
}
