import Models

/// What was chosen: the command line, else the environment, else the default.
package struct OptionValues {
  /// The arguments that are not options, in order.
  package private(set) var words: [String] = []
  private let environment: [String: String]
  private var given: [String: String] = [:]

  /// - Parameters:
  ///   - advice: Ends the error about an unknown option, if no other is near it.
  ///   - isWord: Whether to keep an argument that names none of the options, given the words before it.
  package init(
    _ arguments: [String], options: [Option], environment: [String: String] = [:], advice: String = "",
    isWord: (_ argument: String, _ earlier: [String]) -> Bool = { argument, _ in !argument.hasPrefix("-") }
  ) throws(UsageError) {
    self.environment = environment
    var rest: ArraySlice<String> = arguments[...]
    while let argument = rest.popFirst() {
      let spelling: String = String(argument.prefix { $0 != "=" })
      if let option = options.first(where: { $0.spelling == spelling }) {
        let attached: String? = argument.firstIndex(of: "=").map { String(argument[$0...].dropFirst()) }
        try give(attached ?? (option.placeholder == nil ? "1" : rest.popFirst()), to: option)
      } else if isWord(argument, words) {
        words.append(argument)
      } else {
        // Only the name is repeated back, since a value may hold a password.
        throw UsageError("\(spelling.quoted) is not an option; \(Self.hint(for: spelling, among: options) ?? advice)")
      }
    }
  }

  /// Whether the command line has it, whatever the environment says.
  package func isGiven(_ option: Option) -> Bool { given[option.name] != nil }

  /// What the operator said, leaving the default aside.
  package func chosen(_ option: Option) -> String? { given[option.name] ?? variable(option.variable) }

  /// A blank variable counts as absent.
  package func variable(_ name: String) -> String? {
    environment[name].flatMap { $0.trimmed.isEmpty ? nil : $0.trimmed }
  }

  package func text(_ option: Option) throws(UsageError) -> String {
    guard let text = chosen(option) ?? option.defaultValue else { throw UsageError("\(option.spelling) is required") }
    return text
  }

  package func value<Value>(_ option: Option, expecting expectation: String, _ parse: (String) -> Value?)
    throws(UsageError) -> Value
  {
    let text: String = try text(option)
    guard let value = parse(text) else { throw refusal(of: text, for: option, expecting: expectation) }
    return value
  }

  package func list<Value>(_ option: Option, expecting expectation: String, _ parse: (String) -> Value?)
    throws(UsageError) -> [Value]
  {
    try (chosen(option) ?? "").split(separator: ",").map(String.init).map { item throws(UsageError) in
      guard let value = parse(item.trimmed) else { throw refusal(of: item, for: option, expecting: expectation) }
      return value
    }
  }

  /// A URL that paths can be added to.
  package func webAddress(_ option: Option) throws(UsageError) -> String {
    try value(option, expecting: "an http or https URL with no query") { text in
      guard TextFormat.webAddress.accepts(text), !text.contains(where: "?#@".contains) else { return nil }
      return text.hasSuffix("/") ? String(text.dropLast()) : text
    }
  }

  package func isSet(_ flag: Option) throws(UsageError) -> Bool {
    guard chosen(flag) != nil else { return false }
    return try value(flag, expecting: "1 or 0") {
      ["1": true, "true": true, "0": false, "false": false][$0.lowercased()]
    }
  }

  private mutating func give(_ value: String?, to option: Option) throws(UsageError) {
    guard let value, !value.isEmpty, !value.hasPrefix("--") else {
      throw UsageError("\(option.spelling) needs \(option.placeholder ?? "1 or 0")")
    }
    given[option.name] = given[option.name].flatMap { option.isList ? "\($0),\(value)" : nil } ?? value
  }

  private func refusal(of text: String, for option: Option, expecting expectation: String) -> UsageError {
    UsageError("\(isGiven(option) ? option.spelling : option.variable) must be \(expectation), not \(text.quoted)")
  }

  private static func hint(for spelling: String, among options: [Option]) -> String? {
    let (typed, names): (String, [String]) = (String(spelling.drop { $0 == "-" }), options.map(\.name))
    let guess: String? = typed.closestMatch(in: names) ?? names.first { !typed.isEmpty && $0.hasPrefix(typed) }
    return guess.map { "did you mean --\($0)?" }
  }
}
