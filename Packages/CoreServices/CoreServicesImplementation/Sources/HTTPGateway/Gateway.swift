import CoreServicesInterface
import Models

/// Turns HTTP requests into messages, by their declarations, and their replies into JSON.
public struct Gateway: HTTPResponder {
  /// Finds the caller behind a bearer credential, or throws `unauthorized`.
  public typealias Authenticate = @Sendable (_ credential: String) async throws -> Caller

  /// The same, knowing the client, so that wrong credentials can be limited.
  public typealias Identify = @Sendable (_ credential: String, _ client: String?) async throws -> Caller

  private let router: Router
  private let servicePages: ServicePages
  private let bus: any MessageSender
  private let random: any RandomSource
  private let log: any Log
  private let identify: Identify
  private let edge: EdgePolicy
  private let watchers: Watchers
  private let messages: MessageMetrics

  /// It counts its requests in `messages`, and serves those and the other `metrics` at `/metrics`.
  public init(
    contracts: [Contract], version: String, bus: any MessageSender, database: any Database, random: any RandomSource,
    log: any Log, edge: EdgePolicy = EdgePolicy(), messages: MessageMetrics = MessageMetrics(),
    metrics: [any MetricSource] = [], authenticate: @escaping Authenticate
  ) throws {
    try self.init(
      contracts: contracts, version: version, bus: bus, database: database, random: random, log: log, edge: edge,
      messages: messages, metrics: metrics, identify: { credential, _ in try await authenticate(credential) })
  }

  /// The same, for a shop that limits wrong credentials.
  public init(
    contracts: [Contract], version: String, bus: any MessageSender, database: any Database, random: any RandomSource,
    log: any Log, edge: EdgePolicy, messages: MessageMetrics, metrics: [any MetricSource], identify: @escaping Identify
  ) throws {
    router = try Router(contracts)
    servicePages = ServicePages(
      contracts: contracts, version: version, database: database, metrics: [messages] + metrics)
    self.bus = messages.measuring(bus)
    watchers = Watchers(bus: self.bus, source: database)
    self.random = random
    self.messages = messages
    self.log = log
    self.edge = edge
    self.identify = identify
  }

  public func client(of head: HTTPRequestHead) -> String? { edge.sharer(of: head) }

  public func isFromAdmin(_ head: HTTPRequestHead) async -> Bool {
    if case .admin = try? await caller(of: head) { true } else { false }
  }

  public func bodyLimit(for head: HTTPRequestHead) async throws(Problem) -> Int {
    do {
      guard let endpoint = try? router.match(head.method, Target(head.target)).endpoint, endpoint.takesLargeUpload
      else {
        return Limits.bodyBytes
      }
      try await caller(of: head).authorize(endpoint.request)
      return Limits.uploadBytes
    } catch {
      throw Problem(reporting: error)
    }
  }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) async -> HTTPResponse {
    let requestID = newRequestID()
    var response: HTTPResponse
    do {
      response = try await answer(head, body: body, requestID: requestID)
    } catch {
      var problem = Problem(reporting: error)
      // A problem with an id has been through the bus, which logged it.
      if problem.requestId == nil {
        let isOurs = problem.status >= 500
        log.record(
          isOurs ? .error : .info, "http",
          ["outcome": problem.code.rawValue, "requestId": requestID, "cause": isOurs ? "\(error)" : nil])
      }
      problem.requestId = requestID
      response = HTTPResponse(problem)
      response.headers["Allow"] = (error as? Router.WrongMethod)?.allowed
    }
    response.headers["Request-Id"] = requestID
    edge.share(&response, with: head)
    return response
  }

  /// The reply to a request that the server turns away itself. It is not logged, since under overload there are many.
  public func refusal(_ problem: Problem, of head: HTTPRequestHead) -> HTTPResponse {
    var problem = problem
    problem.requestId = newRequestID()
    var response = HTTPResponse(problem)
    response.headers["Request-Id"] = problem.requestId
    edge.share(&response, with: head)
    return response
  }

  func call(_ head: HTTPRequestHead, body: [UInt8], workflow: (Envelope) -> any WorkflowContext) -> ProtocolCall {
    var envelope: Envelope = Envelope(caller: .guest, requestID: newRequestID(), client: edge.client(of: head))
    envelope.pass = head.headers["shop-pass"]
    return ProtocolCall(head: head, body: body, envelope: envelope, bus: bus, workflow: workflow(envelope)) {
      try await caller(of: head)
    }
  }

  private func answer(_ head: HTTPRequestHead, body: [UInt8], requestID: String) async throws -> HTTPResponse {
    if let preflight = try edge.preflight(head) { return preflight }
    let target = try Target(head.target)
    if head.method == "GET" || head.method == "HEAD", target.path.count == 1,
      let page = try await servicePages.page(named: target.path[0], caller: { try await self.caller(of: head) })
    {
      return page
    }
    let (endpoint, pathFields) = try router.match(head.method, target)
    let start = ContinuousClock.now
    let (caller, request): (Caller, any Request)
    do {
      caller = try await self.caller(of: head)
      // The bus checks this too. Doing it first keeps a stranger's body from being parsed.
      try caller.authorize(endpoint.request)
      request = try endpoint.decode(path: pathFields, query: target.query, headers: head.headers, body: body)
    } catch {
      messages.record(endpoint.request, failure: Problem(reporting: error).code, took: .now - start)
      throw error
    }
    var envelope = Envelope(
      caller: caller, idempotencyKey: head.headers["idempotency-key"].map(unquoted), requestID: requestID,
      client: edge.client(of: head))
    envelope.isValidated = true
    envelope.pass = head.headers["shop-pass"]
    guard let conditional: any Request = try Precondition(head.headers["if-match"])?.applied(to: request) else {
      return try await send(request, envelope, from: head, status: endpoint.route.status)
    }
    do {
      return try await send(conditional, envelope, from: head, status: endpoint.route.status)
    } catch let problem as Problem where problem.code == .conflict { throw Precondition.failure }
  }

  private func send<R: Request>(_ request: R, _ envelope: Envelope, from head: HTTPRequestHead, status: Int)
    async throws -> HTTPResponse
  {
    // Pieces and watches are sent as other requests than this one.
    var general = envelope
    general.isValidated = false
    if R.kind == .watch, let watch = request as? any Watch {
      // The credential is looked up again for each reply, so a watch ends with its session or its key.
      return try await watchers.stream(watch, credential: credential(in: head), general) {
        Envelope(caller: try await caller(of: head), requestID: envelope.requestID, client: envelope.client)
      }
    }
    if R.kind == .query, let query = request as? any PiecewiseQuery {
      // The bus sees only its pieces, so it is counted here.
      let start = ContinuousClock.now
      var failure: ProblemCode?
      defer { messages.record(R.self, failure: failure, took: .now - start) }
      do { return try await query.response(from: bus, general) } catch {
        failure = Problem(reporting: error).code
        throw error
      }
    }
    let answer: R.Reply = try await bus.send(request, envelope)
    if R.Reply.self == Download.self, let type = R.self as? any FileQuery.Type, let file = answer as? Download {
      var response: HTTPResponse = HTTPResponse(
        status: status, serializedJSON: file.bytes, contentType: type.contentType)
      response.headers["Content-Disposition"] = #"attachment; filename="\#(file.name)""#
      return response
    }
    let reply = try JSON.serialize(answer, absence: .null)
    var response: HTTPResponse = HTTPResponse(status: status, serializedJSON: reply)
    if R.kind == .query {
      response.headers["ETag"] = ThriftyResponder.entityTag(
        of: reply, version: (answer as? any Versioned)?.currentVersion)
    }
    return response
  }

  /// A counter would tell strangers the shop's traffic.
  private func newRequestID() -> String { random.bytes(8).hex }

  private func caller(of head: HTTPRequestHead) async throws -> Caller {
    guard let credential = try credential(in: head) else { return .guest }
    return try await identify(credential, edge.client(of: head))
  }

  private func credential(in head: HTTPRequestHead) throws(Problem) -> String? {
    guard let header = head.headers["authorization"] else { return nil }
    let words = header.split(separator: " ", maxSplits: 1)
    guard words.count == 2, words[0].lowercased() == "bearer" else {
      throw Problem(.unauthorized, "The Authorization header must be Bearer, a space and the credential.")
    }
    return String(words[1]).trimmed
  }

  private func unquoted(_ value: String) -> String {
    let value = value.trimmed
    return (try? JSON(parsing: value))?.string ?? value
  }
}
