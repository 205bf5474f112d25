import Foundation
import Models
import ShopClient

/// The `shop` program.
package enum ShopCommand {
  /// Runs one message, a script from standard input, or the prompt, and returns the exit status.
  ///
  /// - Parameter contracts: The messages that can be typed.
  package static func run(
    _ arguments: [String], as program: String, environment: [String: String], contracts: () throws -> [Contract]
  ) -> Int32 {
    let console = Console.standard(environment: environment)
    let options: ShopOptions
    let client: ShopClient
    let keyring: Keyring
    let messages: Messages
    do {
      options = try ShopOptions(arguments, environment: environment, program: program)
      if options.wantsHelp { return console.show(Line.lines(of: options.usage)) ? 0 : 1 }
      if options.wantsVersion { return console.show([Line("shop \(Release.version)")]) ? 0 : 1 }
      messages = Messages(try contracts())
      keyring = try Keyring(adminKey: options.adminKey)
      client = ShopClient(
        transport: try URLSessionTransport(url: options.url), interceptors: [IdempotentRetry(), keyring])
    } catch {
      let source = error as? ClientError == .invalidCredential ? "SHOP_ADMIN_KEY: " : ""
      console.complain([Line("\(program): \(source)\(error)")])
      return 2
    }

    let isInteractive = options.command.isEmpty && isatty(STDIN_FILENO) == 1
    let session = Session(
      client: client, keyring: keyring, console: console, options: options, isInteractive: isInteractive,
      messages: messages)
    if isInteractive { return Prompt(session: session, console: console, historyPath: options.historyPath).run() }
    let outcome =
      options.command.isEmpty
      ? Script(session: session).run(.standardInput)
      : Foreground.wait { await session.run(arguments: options.command) }
    return outcome == .failed ? 1 : 0
  }
}
