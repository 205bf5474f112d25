/// A change that would break a program.
struct Finding: CustomStringConvertible {
  enum Rule: String {
    case productRemoved = "a released library product may not be removed"
    case removed = "a released declaration may not be removed"
    case changed = "a released declaration may not change"
    case conformanceRemoved = "a released conformance may not be removed or narrowed"
    case newCase = "a released enum may not gain a case"
    case newRequirement = "a released protocol may not gain a requirement without a default"
  }

  let module: String
  let rule: Rule
  var declaration: Declaration?
  /// What has the declaration's name now.
  var successors: [Declaration] = []

  var description: String {
    "\(module): \(rule.rawValue)" + (declaration.map { "\n  \($0)" } ?? "")
      + successors.map { "\n  is now \($0)" }.joined()
  }
}
