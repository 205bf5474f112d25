import CommandOptions
import Foundation
@_exported import ShopComposition
import ShopREPL

/// The `shop` program, for a shop with modules of your own. It is apart from `ShopServer` so that a daemon links no
/// line editor.
public enum ShopPrompt {
  /// Runs one message, a script from standard input, or the prompt, and exits.
  ///
  /// - Parameter modules: Their messages can be typed beside the built-in ones. None of them is built.
  public static func main(adding modules: [any ShopModule] = []) -> Never {
    exit(
      ShopCommand.run(
        Array(CommandLine.arguments.dropFirst()), as: CommandLine.programName ?? "shop",
        environment: ProcessInfo.processInfo.environment, contracts: { try ModuleList(adding: modules).contracts }))
  }
}
