import Foundation

/// A line of a listing, such as `Cart: struct`, `Cart: conforms to Sendable` or `Cart: var id: CartID { get set }`.
struct Declaration: Hashable, Comparable, CustomStringConvertible {
  static let global: String = "(global)"
  static let conformance: String = "conforms to "
  static let requirement: String = "requires "
  private static let typeKeywords: Set<Substring> = ["actor", "class", "enum", "protocol", "struct"]

  /// The path of the type that it declares or belongs to, without a module.
  let owner: String
  let text: String

  var description: String { "\(owner): \(text)" }
  var isCase: Bool { text.hasPrefix("case ") }
  var isRequirement: Bool { text.hasPrefix(Self.requirement) }
  var isType: Bool {
    text.prefix { !"<(:".contains($0) }.split(separator: " ").contains(where: Self.typeKeywords.contains)
      && !text.contains("class func ") && !text.contains("class var ") && !text.contains("class subscript")
  }

  /// What a changed declaration has in common with its old self.
  var name: Substring {
    isType ? "" : text.prefix { !"<(:=".contains($0) }.split(separator: " ").last?.split(separator: "?").first ?? ""
  }

  /// A type comes before its members.
  static func < (left: Declaration, right: Declaration) -> Bool {
    if left.owner != right.owner { return left.owner < right.owner }
    return (left.isType ? 0 : 1, left.text) < (right.isType ? 0 : 1, right.text)
  }
}

extension Declaration {
  init(line: Substring) throws {
    guard let gap = line.range(of: ": ") else { throw Failure("This is not a declaration: \(line)") }
    self.init(owner: String(line[..<gap.lowerBound]), text: String(line[gap.upperBound...]))
  }
}
