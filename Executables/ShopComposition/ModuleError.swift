/// A mistake in how the modules were put together.
struct ModuleError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

extension [String] {
  /// The first name that an earlier one has taken. Case does not count, as it does not in a table's name.
  var firstRepeated: String? {
    var seen: Set<String> = []
    return first { !seen.insert($0.lowercased()).inserted }
  }
}
