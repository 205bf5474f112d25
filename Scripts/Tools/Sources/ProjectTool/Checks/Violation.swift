/// A line of a file, by its path from the project's root.
struct Location: Hashable {
  let path: String
  var line: Int = 1
}

/// A name, and where it is written.
struct Mention: Hashable {
  let name: String
  let location: Location
}

/// One place that breaks one rule.
struct Violation: Hashable, Comparable, CustomStringConvertible {
  let rule: Rule
  let symbol: String
  let location: Location

  init(_ rule: Rule, _ symbol: String, at location: Location) {
    self.rule = rule
    self.symbol = symbol
    self.location = location
  }

  init(_ rule: Rule, _ mention: Mention) { self.init(rule, mention.name, at: mention.location) }

  /// In a compiler's format, which editors can follow.
  var description: String { "\(location.path):\(location.line): error: \(symbol): \(rule.rawValue) [\(rule)]" }

  static func < (left: Violation, right: Violation) -> Bool {
    (left.location.path, left.location.line, left.description)
      < (right.location.path, right.location.line, right.description)
  }
}

extension Project {
  /// Everything that breaks a rule, by file and line.
  func violations() -> [Violation] {
    let found: [[Violation]] = [
      LayoutCheck(project: self).violations(),
      ManifestCheck(project: self).violations(),
      DependencyCheck(project: self).violations(),
      PublicTypeCheck(project: self).violations(),
      SQLCheck(project: self).violations(),
      LibraryCheck(project: self).violations(),
    ]
    return Set(found.joined()).sorted()
  }
}
