import CommandOptions
import MicrohttpdDriver

/// `HOST:PORT`, with an IPv6 host in brackets.
struct ListenAddress {
  /// As it was written, and as a URL has it.
  let urlHost: String
  let port: UInt16

  init?(_ text: String) {
    guard let colon = text.lastIndex(of: ":"), colon > text.startIndex, let port = UInt16(text[colon...].dropFirst())
    else { return nil }
    urlHost = String(text[..<colon])
    self.port = port
  }

  var url: String { "http://\(urlHost):\(port)" }
  var host: String { urlHost.filter { $0 != "[" && $0 != "]" } }
}

extension Option {
  static let listen: Option = Option(
    name: "listen", placeholder: "HOST:PORT", defaultValue: "127.0.0.1:8080",
    summary: "Where to listen; port 0 picks a free one")
}

extension ListenAddress {
  init(in options: OptionValues) throws {
    self = try options.value(.listen, expecting: "HOST:PORT") { ListenAddress($0) }
  }

  /// Takes the port, and returns the URL that reaches it.
  func listen() async throws -> (socket: ListeningSocket, url: String) {
    let socket = try await Failure.unless("listen on \(urlHost):\(port)") {
      try ListeningSocket(host: host, port: port)
    }
    return (socket, "http://\(urlHost):\(socket.port)")
  }
}
