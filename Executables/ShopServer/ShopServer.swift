import CommandOptions
import Foundation
@_exported import ShopComposition

/// The `shopd` program, for a shop with modules of your own.
///
///     await ShopServer.main(adding: [Reviews(), AcmePay()])
public enum ShopServer {
  /// Runs the command that the command line names, such as `serve` or `check`. It returns if that succeeds; otherwise
  /// the process exits, with 2 for a wrong command line and 1 for anything else.
  ///
  /// - Parameter modules: They are built in this order, after the built-in ones.
  public static func main(adding modules: [any ShopModule] = []) async {
    // A client that hangs up, or a full disk, is an error to handle and not a reason to die.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)

    let name: String = CommandLine.programName ?? "shopd"
    do {
      try await ShopProgram(name: name, modules: ModuleList(adding: modules))
        .run(Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment)
    } catch {
      Console.warn("\(name): \(error)")
      exit(error is UsageError ? 2 : 1)
    }
  }
}
