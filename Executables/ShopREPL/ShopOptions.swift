import CommandOptions

/// The program's options. Each is also a variable, and the command line wins.
struct ShopOptions {
  private static let defaultURL: String = "http://127.0.0.1:8080"
  private static let url: Option = Option(name: "url", placeholder: "URL", defaultValue: defaultURL)
  private static let json: Option = Option(name: "json")
  private static let version: Option = Option(name: "version")
  private static let help: Option = Option(name: "help")

  /// What the user typed to start it.
  let program: String
  let url: String
  let printsJSON: Bool
  let wantsHelp: Bool
  let wantsVersion: Bool
  let adminKey: String?
  let historyPath: String?
  /// The words of the one command to run, if there is one.
  let command: [String]

  init(_ arguments: [String], environment: [String: String], program: String = "shop") throws(UsageError) {
    // `import` and `export` read their own options, here as at the prompt.
    let values: OptionValues = try OptionValues(
      arguments.map { $0 == "-h" ? Self.help.spelling : $0 }, options: [Self.url, Self.json, Self.version, Self.help],
      environment: environment, advice: "see \(program) --help",
      isWord: { !$0.hasPrefix("-") || $1.first == "import" || $1.first == "export" })
    let variables: [String: String] = environment.filter { !$0.value.isEmpty }
    self.program = program
    url = try values.text(Self.url)
    printsJSON = try values.isSet(Self.json)
    wantsHelp = values.isGiven(Self.help)
    wantsVersion = values.isGiven(Self.version)
    adminKey = variables["SHOP_ADMIN_KEY"]
    historyPath =
      environment["SHOP_HISTORY"] == ""
      ? nil : variables["SHOP_HISTORY"] ?? variables["HOME"].map { $0 + "/.shop_history" }
    command =
      values.words.first == "import"
      ? try ["import"] + ImportArguments.words(fromVariablesOf: values) + values.words.dropFirst() : values.words
  }

  var usage: String {
    """
    Talks to a shopd daemon.

    Usage:
      \(program) [OPTIONS]                          opens the prompt, or runs a script from a pipe
      \(program) [OPTIONS] MESSAGE field=value …    sends one message
      \(program) [OPTIONS] \(ImportArguments.usage)
      \(program) [OPTIONS] \(ExportArguments.usage)
      \(program) help [MESSAGE]                     lists the messages, or explains one

    Options:
      --url URL    the daemon (SHOP_URL; \(Self.defaultURL) if absent)
      --json       prints each reply or problem as one line of JSON (SHOP_JSON=1)
      --version    prints the version
      --help       prints this

    Variables:
      SHOP_ADMIN_KEY    the credential for admin messages
      SHOP_HISTORY      the history file (~/.shop_history if absent; empty for none)
      NO_COLOR          turns colour off
    """
  }
}
