/// The program's options. Each is also a variable, and the command line wins.
struct ShopOptions {
  static let usage: String = """
    Talks to a shopd daemon.

    Usage:
      shop [OPTIONS]                          opens the prompt, or runs a script from a pipe
      shop [OPTIONS] MESSAGE field=value …    sends one message
      shop [OPTIONS] \(ImportArguments.usage)
      shop [OPTIONS] \(ExportArguments.usage)
      shop help [MESSAGE]                     lists the messages, or explains one

    Options:
      --url URL    the daemon (SHOP_URL; \(defaultURL) if absent)
      --json       prints each reply or problem as one line of JSON (SHOP_JSON=1)
      --version    prints the version
      --help       prints this

    Variables:
      SHOP_ADMIN_KEY    the credential for admin messages
      SHOP_HISTORY      the history file (~/.shop_history if absent; empty for none)
      NO_COLOR          turns colour off
    """
  private static let defaultURL: String = "http://127.0.0.1:8080"

  var url: String
  var printsJSON: Bool = false
  var wantsHelp: Bool = false
  var wantsVersion: Bool = false
  var adminKey: String?
  var historyPath: String?
  /// The words of the one command to run, if there is one.
  var command: [String] = []

  init(_ arguments: [String], environment: [String: String]) throws(UsageError) {
    let variables = environment.filter { !$0.value.isEmpty }
    url = variables["SHOP_URL"] ?? Self.defaultURL
    adminKey = variables["SHOP_ADMIN_KEY"]
    historyPath =
      environment["SHOP_HISTORY"] == ""
      ? nil : variables["SHOP_HISTORY"] ?? variables["HOME"].map { $0 + "/.shop_history" }
    printsJSON = try variables.flag("SHOP_JSON")

    var rest = arguments[...]
    while let argument = rest.popFirst() {
      if let value = try rest.value(of: "--url", startingAt: argument) {
        url = value
      } else if argument == "--json" {
        printsJSON = true
      } else if argument == "--help" || argument == "-h" {
        wantsHelp = true
      } else if argument == "--version" {
        wantsVersion = true
      } else if argument.hasPrefix("-"), command.first != "import", command.first != "export" {
        throw UsageError(
          unknown: "option", argument, among: ["--url", "--json", "--version", "--help"], otherwise: "See shop --help.")
      } else {
        command.append(argument)
      }
    }
    if command.first == "import" {
      command = try ["import"] + ImportArguments.words(from: variables) + command.dropFirst()
    }
  }
}

extension [String: String] {
  /// Whether a variable is switched on.
  func flag(_ name: String) throws(UsageError) -> Bool {
    switch self[name] {
    case nil, "0", "false": return false
    case "1", "true": return true
    default: throw UsageError("\(name) must be 1 or 0.")
    }
  }
}

extension ArraySlice<String> {
  /// The value in `--name=value` or `--name value`; `nil` if `argument` is something else.
  mutating func value(of option: String, startingAt argument: String) throws(UsageError) -> String? {
    if let (name, value) = argument.split(atFirst: "="), name == option { return value }
    guard argument == option else { return nil }
    guard let value = popFirst(), !value.hasPrefix("--") else { throw UsageError("\(option) needs a value.") }
    return value
  }
}
