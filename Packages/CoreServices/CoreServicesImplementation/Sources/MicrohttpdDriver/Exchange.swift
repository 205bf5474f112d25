import ClientTurns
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
    case ruled(Result<Terms, Problem>)
    case reading
    /// Many clients hear no refusal until they have sent everything, so the rest is read and thrown away.
    case discarding(Problem, bytesLeft: Int)
    case answered(HTTPResponse)
    case sending
  }

  private struct Terms {
    let limit: Int
    let isFromAdmin: Bool
  }

  private static let discardLimit: Int = 64 << 20
  /// A reply up to this size claims no memory, since its socket takes it at once.
  private static let freeReplyBytes: Int = 32 << 10

  let client: Client
  private let connection: Connection
  private let server: MicrohttpdServer
  private let phase: Mutex<Phase> = Mutex(.new)
  private let responseStream: Mutex<BodyStream?> = Mutex(nil)
  // These belong to libmicrohttpd's thread.
  private var head: HTTPRequestHead
  private var body: RequestBody = RequestBody(length: RequestBody.freeBytes)
  /// Whose share of the server it uses.
  private var sender: String?
  /// Known only for a large body.
  private var isFromAdmin: Bool = false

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
    client.allowTime(forBytes: chunk.count)
    switch phase.withLock({ $0 }) {
    case .new: return begin(method: String(cString: method))
    case .waiting, .sending: return true
    case .ruled(.success(let terms)): return accept(on: terms, chunk)
    case .ruled(.failure(let problem)): return refuseBody(problem)
    case .reading:
      guard chunk.isEmpty else { return read(chunk) }
      if let overload = takeTurn() { return refuse(overload) }
      body.pin()
      let payer: String? = body.bytes.count > RequestBody.freeBytes && !isFromAdmin ? sender : nil
      return wait { [head, server, bytes = body.bytes] in
        .answered(
          await server.load.largeBodies.take(for: payer) { await server.responder.respond(to: head, body: bytes) })
      }
    case .discarding(let refusal, let bytesLeft):
      guard !chunk.isEmpty else { return refuse(refusal) }
      return chunk.count <= bytesLeft && enter(.discarding(refusal, bytesLeft: bytesLeft - chunk.count))
    case .answered(let response): return send(response)
    }
  }

  /// The response has been sent, or the connection has gone.
  func end() {
    body.release()
    server.load.replyBytes.release(for: self)
    stream?.close(.broken)
    client.expectRequest(from: server.clients.now)
  }

  private func begin(method: String) -> Bool {
    head.method = method
    let headers = connection.headers
    guard !head.target.hasTooManyMarks, !headers.contains(where: { $0.hasTooManyMarks || $1.hasTooManyMarks }) else {
      return refuse(Problem(.malformed, "The URL and the headers \(String.marksComplaint)."))
    }
    for (name, value) in headers { head.headers[name] = head.headers[name].map { "\($0), \(value)" } ?? value }
    sender = server.responder.client(of: head)
    guard server.admit(self) else { return refuse(Problem(.unavailable, "The daemon is shutting down.")) }
    if let length = declaredLength, length <= RequestBody.freeBytes { return enter(.reading) }
    if let overload = takeTurn() { return refuseBody(overload) }
    let isOrdinary = declaredLength.map { $0 <= Limits.bodyBytes } ?? false
    return wait { [head, responder = server.responder] in
      do throws(Problem) {
        let limit = isOrdinary ? Limits.bodyBytes : try await responder.bodyLimit(for: head)
        let isFromAdmin = if limit > Limits.bodyBytes { true } else { await responder.isFromAdmin(head) }
        return .ruled(.success(Terms(limit: limit, isFromAdmin: isFromAdmin)))
      } catch {
        return .ruled(.failure(error))
      }
    }
  }

  private func accept(on terms: Terms, _ chunk: UnsafeRawBufferPointer) -> Bool {
    let load = server.load
    isFromAdmin = terms.isFromAdmin
    body =
      terms.isFromAdmin
      ? RequestBody(limit: terms.limit, in: load.uploadBytes, for: nil, revoke: nil)
      : RequestBody(limit: terms.limit, in: load.bodyBytes, for: sender) { [self] in
        _ = discard(because: load.overloadOfBodies())
      }
    do { try body.reserve(declaredLength ?? 0, load: load) } catch { return refuseBody(error) }
    return read(chunk)
  }

  private func read(_ chunk: UnsafeRawBufferPointer) -> Bool {
    do { try body.append(chunk, load: server.load) } catch { return discard(because: error) }
    return enter(.reading)
  }

  private func discard(because problem: Problem) -> Bool {
    body.release()
    return enter(.discarding(problem, bytesLeft: Self.discardLimit))
  }

  private func enter(_ next: Phase) -> Bool {
    phase.withLock { $0 = next }
    return true
  }

  /// Takes a place among the requests in flight, which `wait` gives back, or says that there is none.
  private func takeTurn() -> Problem? {
    let load = server.load
    let hasTurn =
      load.requests.take(for: sender)
      || (load.neverRefused.contains(head.target) && load.requests.take(for: sender, evenBeyondLimit: true))
    return hasTurn ? nil : load.overload("requests under way")
  }

  private func wait(for next: @escaping @Sendable () async -> Phase) -> Bool {
    _ = enter(.waiting)
    client.expectNothing()
    connection.suspend()
    Task { [sender] in
      _ = enter(await next())
      server.load.requests.giveBack(for: sender)
      client.expectTransfer(from: server.clients.now)
      connection.resume()
    }
    return true
  }

  /// Refuses a request none of whose body has been read.
  private func refuseBody(_ problem: Problem) -> Bool {
    guard head.headers["expect"] == nil, declaredLength ?? 0 <= Self.discardLimit else { return refuse(problem) }
    return discard(because: problem)
  }

  private func refuse(_ problem: Problem) -> Bool { send(server.refusal(problem, head)) }

  private func send(_ response: HTTPResponse) -> Bool {
    body.release()
    _ = enter(.sending)
    guard makeRoom(for: response) else { return refuse(server.load.overload("large replies waiting to be read")) }
    server.load.countResponse(status: response.status)
    var response = response
    if server.isDraining { response.headers["Connection"] = "close" }
    switch response.body {
    case .bytes(let bytes):
      client.allowTime(forBytes: bytes.count)
      return connection.send(response, from: nil)
    case .stream where head.method == "HEAD" && response.streamLength == nil:
      // libmicrohttpd would follow the head with a last chunk.
      response.body = .bytes([])
      return connection.send(response, from: nil)
    case .stream(let produce):
      // A stream of no stated length may last for ever. One whose reader has stopped is closed as idle.
      if let length = response.streamLength { client.allowTime(forBytes: length) } else { client.expectNothing() }
      let stream = BodyStream(connection: connection, produce: head.method == "HEAD" ? { @Sendable _ in } : produce)
      responseStream.withLock { $0 = stream }
      return connection.send(response, from: stream)
    }
  }

  /// A change has been made by now, so its reply cannot be refused.
  private func makeRoom(for response: HTTPResponse) -> Bool {
    let size = if case .bytes(let bytes) = response.body { bytes.count } else { response.streamBytes }
    guard size > Self.freeReplyBytes else { return true }
    let claim = SharedMemory.Claim(client: sender, bytes: size) { [server, client] in
      server.load.timeouts.add(1, ordering: .relaxed)
      server.clients.hangUp(on: client)
    }
    return server.load.replyBytes.take(claim, for: self, insisting: head.method != "GET" && head.method != "HEAD")
  }
}
