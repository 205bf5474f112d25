import CommandOptions

/// One thing that `shopd` can do.
protocol Subcommand: Sendable {
  var name: String { get }
  var summary: String { get }
  var options: [Option] { get }
  /// Secrets, which are variables only: other users of a machine can read a command line.
  var variables: [(name: String, summary: String)] { get }

  func run(_ options: OptionValues, in program: ShopProgram) async throws
}

extension Subcommand {
  var variables: [(name: String, summary: String)] { [] }

  func help(in program: ShopProgram) -> String {
    let rows = options.map {
      ("\($0.spelling) \($0.placeholder ?? "")", $0.summary + ($0.defaultValue.map { " (\($0))" } ?? ""))
    }
    let secrets = variables.isEmpty ? "" : "\n\nVariables:\n\(Console.columns(variables))"
    return """
      Usage: \(program.name) \(name) [options]

      \(summary)

      Options, each also a variable, such as \(options.first?.variable ?? ""):
      \(Console.columns(rows))\(secrets)
      """
  }
}
