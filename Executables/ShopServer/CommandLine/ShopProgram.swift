import CommandOptions
import Models
import ShopComposition

/// `shopd`, or a user's program in its place. It picks the subcommand, or prints help.
struct ShopProgram: Sendable {
  private static let subcommands: [any Subcommand] = [
    Serve(), Setup(), Doctor(), Check(), Backup(), Restore(), Copy(), Key(), ShowGallery(),
  ]

  /// What the operator typed to start it.
  let name: String
  let modules: ModuleList

  func run(_ arguments: [String], environment: [String: String]) async throws {
    let wantsHelp: Bool = arguments.first == "help" || arguments.contains("--help") || arguments.contains("-h")
    let words: [String] = arguments.first == "help" ? Array(arguments.dropFirst()) : arguments
    if let subcommand = Self.subcommands.first(where: { $0.name == words.first }) {
      if wantsHelp { return Console.say(subcommand.help(in: self)) }
      return try await run(subcommand, Array(words.dropFirst()), environment: environment)
    }
    // The number is shopd's, whatever the program is called.
    if arguments == ["--version"] { return Console.say("shopd \(ShopSystem.version)") }
    if wantsHelp { return Console.say(help) }
    let names: [String] = Self.subcommands.map(\.name)
    guard let word = words.first else {
      throw UsageError("name a command: \(names.joined(separator: ", ")); see \(name) --help")
    }
    let hint: String = word.closestMatch(in: names).map { "did you mean \($0)?" } ?? "see \(name) --help"
    throw UsageError("\(word.quoted) is not a command; \(hint)")
  }

  private func run(_ subcommand: any Subcommand, _ arguments: [String], environment: [String: String]) async throws {
    let advice: String = "see \(name) \(subcommand.name) --help"
    let options: OptionValues = try OptionValues(
      arguments, options: subcommand.options, environment: environment, advice: advice,
      isWord: { argument, _ in !argument.hasPrefix("--") })
    // The word is not repeated back, since it may hold a password.
    guard options.words.isEmpty else { throw UsageError("\(subcommand.name) takes only options; \(advice)") }
    try await subcommand.run(options, in: self)
  }

  private var help: String {
    """
    Usage: \(name) COMMAND [options]

    \(Console.columns(Self.subcommands.map { ($0.name, $0.summary) }))

    \(name) COMMAND --help lists a command's options, and \(name) --version gives the version.
    """
  }
}
