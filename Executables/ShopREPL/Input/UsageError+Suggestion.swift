import CommandOptions
import Models

extension UsageError {
  /// Suggests the name that was most likely meant: a near one, or one that lacks only its first parts.
  init(unknown kind: String, _ typed: String, among names: [String], otherwise advice: String) {
    let ending = "." + typed.lowercased()
    let longer = names.filter { $0.lowercased().hasSuffix(ending) }
    let started = names.filter { typed.count > 2 && $0.lowercased().hasPrefix(typed.lowercased()) }
    let guesses = longer.isEmpty ? typed.closestMatch(in: names).map { [$0] } ?? started : longer
    let hint = guesses.isEmpty ? advice : "Did you mean \(guesses.prefix(4).joined(separator: " or "))?"
    self.init("There is no \(kind) \(typed.quoted). \(hint)")
  }
}
