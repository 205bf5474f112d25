import Foundation

let subcommands: [any Subcommand] = [Serve(), Doctor(), Check(), Backup(), Restore(), Copy(), Key(), ShowGallery()]
let arguments: [String] = Array(CommandLine.arguments.dropFirst())

// A client that hangs up, or a full disk, is an error to handle and not a reason to die.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
  try await Dispatcher(subcommands: subcommands).run(arguments, environment: ProcessInfo.processInfo.environment)
} catch {
  Console.warn("shopd: \(error)")
  exit(error is UsageError ? 2 : 1)
}
