import CommandOptions
import MicrohttpdDriver
import ShopComposition

/// Serves the screens from sample data, for whoever is working on how they look.
struct ShowGallery: Subcommand {
  let name: String = "gallery"
  let summary: String = "Shows every component and every state of every screen, with no database."
  let options: [Option] = [.listen]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let stop = StopSignals()
    let (socket, url) = try await ListenAddress(in: options).listen()
    let server = try MicrohttpdServer(socket: socket, responder: program.modules.gallery)
    Console.say("shopd is listening on \(url)")
    await stop.wait()
    await server.shutDown(within: .seconds(1))
  }
}
