import CoreServicesInterface
import Models
import Synchronization

/// One request and its response. libmicrohttpd calls `advance` after the headers, for each chunk of the body,
/// at its end, and again whenever the connection is resumed.
final class Exchange: @unchecked Sendable {
  private enum Phase {
    case new
    /// Suspended, while a task works out the next phase.
    case waiting
    /// The responder has ruled on a large body, none of which has been read.
    case ruled(Result<Int, Problem>)
    case reading(limit: Int)
    /// Many clients hear no refusal until they have sent everything, so the rest is read and thrown away.
    case discarding(Problem, bytesLeft: Int)
    case answered(HTTPResponse)
  }

  private static let discardLimit: Int = 64 << 20

  let client: Client
  private let connection: Connection
  private let server: MicrohttpdServer
  private let phase: Mutex<Phase> = Mutex(.new)
  private let responseStream: Mutex<BodyStream?> = Mutex(nil)
  // These two belong to libmicrohttpd's thread.
  private var head: HTTPRequestHead
  private var body: RequestBody = RequestBody()

  /// The request's first line has arrived.
  init(target: String, from client: Client, on connection: Connection, of server: MicrohttpdServer) {
    head = HTTPRequestHead(method: "", target: target, peer: client.address)
    self.client = client
    self.connection = connection
    self.server = server
    client.expectTransfer(from: server.clients.now)
  }

  /// The response's body, if it is streamed and has begun.
  var stream: BodyStream? { responseStream.withLock { $0 } }

  private var declaredLength: Int? {
    head.headers["transfer-encoding"] == nil ? Int(head.headers["content-length"] ?? "0") : nil
  }

  /// Returns false to drop the connection.
  func advance(method: UnsafePointer<CChar>, chunk: UnsafeRawBufferPointer) -> Bool {
    let responder = server.responder
    client.allowTime(forBytes: chunk.count)
    switch phase.withLock({ $0 }) {
    case .new:
      (head.method, head.headers) = (String(cString: method), connection.headers)
      guard server.admit(self) else { return refuse(Problem(.unavailable, "The daemon is shutting down.")) }
      if let length = declaredLength, length <= Limits.bodyBytes { return enter(.reading(limit: length)) }
      if let overload = takeTurn() { return refuseBody(overload) }
      return wait { [head] in
        do throws(Problem) { return .ruled(.success(try await responder.bodyLimit(for: head))) } catch {
          return .ruled(.failure(error))
        }
      }
    case .waiting: return true
    case .ruled(.success(let limit)):
      return declaredLength ?? 0 <= limit ? read(chunk, limit: limit) : refuseBody(.tooLarge(limit: limit))
    case .ruled(.failure(let problem)): return refuseBody(problem)
    case .reading(let limit):
      guard chunk.isEmpty else { return read(chunk, limit: limit) }
      if let overload = takeTurn() { return refuse(overload) }
      return wait { [head, bytes = body.bytes] in .answered(await responder.respond(to: head, body: bytes)) }
    case .discarding(let refusal, let bytesLeft):
      guard !chunk.isEmpty else { return refuse(refusal) }
      return chunk.count <= bytesLeft && enter(.discarding(refusal, bytesLeft: bytesLeft - chunk.count))
    case .answered(let response): return send(response)
    }
  }

  /// The response has been sent, or the connection has gone.
  func end() {
    body.release()
    stream?.close(.broken)
    client.expectRequest(from: server.clients.now)
  }

  private func read(_ chunk: UnsafeRawBufferPointer, limit: Int) -> Bool {
    do {
      try body.append(chunk, limit: limit, load: server.load)
      return enter(.reading(limit: limit))
    } catch {
      body.release()
      return enter(.discarding(error, bytesLeft: Self.discardLimit))
    }
  }

  private func enter(_ next: Phase) -> Bool {
    phase.withLock { $0 = next }
    return true
  }

  /// Takes a place among the requests in flight, which `wait` gives back, or says that there is none.
  private func takeTurn() -> Problem? {
    let load = server.load
    let hasTurn =
      load.requests.take(1) || (load.neverRefused.contains(head.target) && load.requests.take(1, evenBeyondLimit: true))
    return hasTurn ? nil : load.overload("requests under way")
  }

  private func wait(for next: @escaping @Sendable () async -> Phase) -> Bool {
    _ = enter(.waiting)
    client.expectNothing()
    connection.suspend()
    Task {
      _ = enter(await next())
      server.load.requests.giveBack(1)
      client.expectTransfer(from: server.clients.now)
      connection.resume()
    }
    return true
  }

  /// Refuses a request none of whose body has been read.
  private func refuseBody(_ problem: Problem) -> Bool {
    guard head.headers["expect"] == nil, declaredLength ?? 0 <= Self.discardLimit else { return refuse(problem) }
    return enter(.discarding(problem, bytesLeft: Self.discardLimit))
  }

  private func refuse(_ problem: Problem) -> Bool { send(server.refusal(problem, head)) }

  private func send(_ response: HTTPResponse) -> Bool {
    body.release()
    server.load.countResponse(status: response.status)
    var response = response
    if server.isDraining { response.headers["Connection"] = "close" }
    switch response.body {
    case .bytes(let bytes):
      client.allowTime(forBytes: bytes.count)
      return connection.send(response, from: nil)
    case .stream(let produce):
      // A stream may last for ever. One whose reader has stopped is closed as idle.
      client.expectNothing()
      let stream = BodyStream(connection: connection, produce: produce)
      responseStream.withLock { $0 = stream }
      return connection.send(response, from: stream)
    }
  }
}
