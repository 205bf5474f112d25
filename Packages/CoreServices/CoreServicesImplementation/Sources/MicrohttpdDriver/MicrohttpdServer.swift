import CMicrohttpd
import CoreServicesInterface
import Foundation
import Models
import Synchronization

/// An HTTP/1.1 server on one libmicrohttpd thread. Each request is suspended while a Swift task answers it.
public final class MicrohttpdServer: @unchecked Sendable {
  /// Words a refusal that the server makes itself. It runs on the server's one thread, so it must not wait.
  public typealias Refusal = @Sendable (Problem, HTTPRequestHead) -> HTTPResponse

  private struct State {
    var exchanges: [ObjectIdentifier: Exchange] = [:]
    var isDraining: Bool = false
  }

  static let idleSeconds: UInt32 = 60
  /// How long a stream has to end properly at shutdown.
  private static let lastWordSeconds: Int = 2

  let responder: any HTTPResponder
  let load: ServerLoad
  let refusal: Refusal
  let clients: Clients
  /// Moves the clients' time on. Tests cancel it, and do that themselves.
  let ticker: Task<Void, Never>
  private let state: Mutex<State> = Mutex(State())
  private var daemon: OpaquePointer?

  /// Starts serving. The server lives until `shutDown` has succeeded.
  public init(
    socket: ListeningSocket, responder: any HTTPResponder, load: ServerLoad = ServerLoad(),
    refusal: @escaping Refusal = { problem, _ in HTTPResponse(problem) }
  ) throws {
    let clients = Clients(load: load)
    self.responder = responder
    self.load = load
    self.refusal = refusal
    self.clients = clients
    ticker = Task { while (try? await Task.sleep(for: .seconds(1))) != nil { clients.advance(seconds: 1) } }
    daemon = shop_start_daemon(
      socket.descriptor, UInt32(ServerLoad.connectionLimit), Self.idleSeconds, Unmanaged.passRetained(self).toOpaque(),
      { server, connection, slot, change in
        guard let server, let connection, let slot else { return }
        let owner = Unmanaged<MicrohttpdServer>.fromOpaque(server).takeUnretainedValue()
        let clients = owner.clients
        if change == shop_connected {
          let client = Connection(handle: connection).newClient(of: owner.responder)
          clients.add(client)
          slot.pointee = Unmanaged.passRetained(client).toOpaque()
        } else if let client = slot.pointee.take() {
          clients.remove(Unmanaged<Client>.fromOpaque(client).takeRetainedValue())
        }
      },
      { server, target, connection in
        guard let server, let connection, let client = shop_client(connection) else { return nil }
        let exchange = Exchange(
          target: target.map { String(cString: $0) } ?? "/",
          from: Unmanaged<Client>.fromOpaque(client).takeUnretainedValue(), on: Connection(handle: connection),
          of: Unmanaged<MicrohttpdServer>.fromOpaque(server).takeUnretainedValue())
        shop_hide_query(target)
        return Unmanaged.passRetained(exchange).toOpaque()
      },
      { _, _, _, method, _, chunk, chunkSize, exchange in
        guard let method, let chunkSize, let exchange = exchange?.pointee else { return shop_no }
        let bytes = UnsafeRawBufferPointer(start: chunk, count: chunk == nil ? 0 : chunkSize.pointee)
        chunkSize.pointee = 0
        let goesOn = Unmanaged<Exchange>.fromOpaque(exchange).takeUnretainedValue().advance(
          method: method, chunk: bytes)
        return goesOn ? shop_yes : shop_no
      },
      { server, _, slot, _ in
        guard let server, let exchange = slot?.pointee else { return }
        slot?.pointee = nil
        Unmanaged<MicrohttpdServer>.fromOpaque(server).takeUnretainedValue().end(
          Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue())
      })
    guard daemon != nil else {
      ticker.cancel()
      throw ListenError(description: "libmicrohttpd could not start")
    }
  }

  /// Stops accepting, ends streams, and waits for the requests under way to be answered.
  ///
  /// - Returns: Whether all of them were, within the deadline.
  @discardableResult
  public func shutDown(within deadline: Duration) async -> Bool {
    state.withLock { $0.isDraining = true }
    let socket = MHD_quiesce_daemon(daemon)
    // Closing must wait until libmicrohttpd has stopped; this makes new connections fail at once meanwhile.
    shutdown(socket, Int32(SHUT_RDWR))
    let (end, lastWord) = (ContinuousClock.now + deadline, clients.now + Self.lastWordSeconds)
    while case let exchanges = state.withLock({ $0.exchanges.values }), !exchanges.isEmpty {
      // libmicrohttpd aborts if it is stopped with a connection suspended, so a late one leaves it running.
      guard ContinuousClock.now < end else { return false }
      for exchange in exchanges {
        guard let stream = exchange.stream else { continue }
        stream.cancelProducer()
        if clients.now > lastWord {
          stream.close(.broken)
          clients.hangUp(on: exchange.client)
        }
      }
      try? await Task.sleep(for: .milliseconds(10))
    }
    ticker.cancel()
    MHD_stop_daemon(daemon)
    close(socket)
    Unmanaged.passUnretained(self).release()
    return true
  }

  var isDraining: Bool { state.withLock { $0.isDraining } }

  /// Counts a request as under way, unless the server is draining.
  func admit(_ exchange: Exchange) -> Bool {
    state.withLock { state in
      if !state.isDraining { state.exchanges[ObjectIdentifier(exchange)] = exchange }
      return !state.isDraining
    }
  }

  private func end(_ exchange: Exchange) {
    exchange.end()
    state.withLock { $0.exchanges[ObjectIdentifier(exchange)] = nil }
  }
}
