import CoreServicesInterface
import Models
import Synchronization
import UIComponents

/// One request from a browser. A screen reaches the shop only through this, as the visitor, so access rules hold for
/// it.
public final class Visit: Sendable {
  /// Unwinds a handler when a remedy has answered in its place.
  struct Diversion: Error {
    let reply: ScreenReply
  }

  struct State {
    var caller: Caller = .guest
    var cookies: [String: String]
    var changedCookies: Set<StoredCookie> = []
    var forms: Forms = Forms()
    var posted: PostedForm = PostedForm()
    var pageHead: PageHead?
    var hasMoved: Bool = false
    var recalled: [(type: Any.Type, fields: JSON, caller: Caller, reply: any Sendable)] = []
  }

  let site: Website
  let envelope: Envelope
  let state: Mutex<State>
  /// The path and query that were asked for, with any language before them.
  public let target: String

  init(site: Website, envelope: Envelope, cookies: [String: String], target: String) {
    self.target = target
    self.site = site
    self.envelope = envelope
    state = Mutex(State(cookies: cookies))
  }

  public var caller: Caller { state.withLock { $0.caller } }
  /// What the form sent; empty when a screen is only being drawn.
  public var posted: PostedForm { state.withLock { $0.posted } }
  /// Draws this page's forms.
  public var forms: Forms { state.withLock { $0.forms } }
  public var now: Timestamp { site.services.clock.now }
  /// Where shoppers reach the site, with no slash at the end.
  public var publicURL: String { site.services.publicURL }

  /// Reads a cookie, or sets it for the reply.
  public subscript(cookie: Cookie) -> String? {
    get { self[stored: cookie.stored] }
    set { self[stored: cookie.stored] = newValue }
  }

  /// Reads a module's cookie, or sets it for the reply.
  public subscript(own cookie: ModuleCookie) -> String? {
    get { self[stored: cookie.stored] }
    set { self[stored: cookie.stored] = newValue }
  }

  subscript(stored cookie: StoredCookie) -> String? {
    get { state.withLock { $0.cookies[cookie.name] } }
    set {
      state.withLock { state in
        if state.cookies[cookie.name] != newValue { state.changedCookies.insert(cookie) }
        state.cookies[cookie.name] = newValue
      }
    }
  }

  /// Whether the visitor may send a message, so that a page can leave out what would be refused.
  public func may(_ request: any Request.Type) -> Bool { (try? caller.authorize(request)) != nil }

  /// Refuses an admin who may not send a message. A page asks before it does the work of making one.
  public func require(_ request: any Request.Type) throws(Problem) {
    if case .admin = caller { try caller.authorize(request) }
  }

  /// For an admin who may not send this, the forms that are drawn from now on only show their values.
  public func lockForms(unlessMay request: any Request.Type) {
    if !may(request) { forms.lock() }
  }

  /// Who a credential belongs to, for a page that signs in with one.
  public func caller(for credential: String) async throws -> Caller {
    try await site.services.caller(for: credential, from: envelope.client)
  }

  /// Sends a message as the visitor. A change carries a key made from the form, so a double click acts once.
  @discardableResult
  public func send<R: Request>(_ request: R) async throws -> R.Reply {
    do {
      return try await send(request, attempt: 0)
    } catch let problem as Problem {
      guard let remedy = site.router.remedies[problem.code] else { throw problem }
      if let reply = try await remedy(self) { throw Diversion(reply: reply) }
      return try await send(request, attempt: 1)
    }
  }

  /// Sends a query, unless this visit has had its answer and changed nothing since. It is for what several parts of
  /// a page need, such as the shop's name or the cart.
  public func recall<R: Query>(_ request: R) async throws -> R.Reply {
    let (fields, caller) = (try JSON(encoding: request), caller)
    let known = state.withLock { $0.recalled.first { $0.type == R.self && $0.fields == fields && $0.caller == caller } }
    if let known, let reply = known.reply as? R.Reply { return reply }
    let reply = try await send(request)
    state.withLock { $0.recalled.append((R.self, fields, caller, reply)) }
    return reply
  }

  /// Sends a message for something that may have gone, or never been the visitor's.
  public func find<R: Request>(_ request: R) async throws -> R.Reply? {
    try await unlessGone { try await send(request) }
  }

  /// As ``find(_:)``, by way of ``recall(_:)``.
  public func recallIfFound<R: Query>(_ request: R) async throws -> R.Reply? {
    try await unlessGone { try await recall(request) }
  }

  private func unlessGone<Reply>(_ send: () async throws -> Reply) async throws -> Reply? {
    do { return try await send() } catch let problem as Problem
      where problem.code == .notFound || problem.code == .invalid
    { return nil }
  }

  /// Makes a message from the form's fields and `fixed` ones, and sends it. Typed amounts are in `currency`.
  @discardableResult
  public func submit<R: Request>(_ type: R.Type, fixed: JSON = [:], currency: Currency? = nil) async throws -> R.Reply {
    try require(type)
    return try await send(posted.message(type, fixed: fixed, currency: currency))
  }

  /// Goes to a screen, which shows this line once.
  public func done(_ notice: String, show screen: some Screen) -> ScreenReply {
    self[.notice] = notice
    return .show(screen)
  }

  private func send<R: Request>(_ request: R, attempt: Int) async throws -> R.Reply {
    var envelope = envelope
    envelope.caller = caller
    envelope.pass = pass
    if R.kind.writes, !R.declaration.carriesSecret, let nonce = posted[Forms.nonceField] {
      let content = JSON.array([.string(nonce), .string(R.name), .integer(attempt), try JSON(encoding: request)])
      envelope.idempotencyKey = site.services.cryptography.sha256(content.serialized).hex
    }
    defer { if R.kind.writes { state.withLock { $0.recalled = [] } } }
    // The second of two clicks waits for the first one's reply.
    var result = await deliver(request, envelope)
    for _ in 0..<100 {
      guard case .failure(let problem) = result, problem.code == .requestInProgress else { break }
      try await Task.sleep(for: .milliseconds(100))
      result = await deliver(request, envelope)
    }
    return try result.get()
  }

  private func deliver<R: Request>(_ request: R, _ envelope: Envelope) async -> Result<R.Reply, Problem> {
    // What a handler stores or replies must not depend on the page from which it was asked.
    await RenderContext.$current.withValue(RenderContext()) {
      do throws(Problem) { return .success(try await site.services.bus.send(request, envelope)) } catch {
        return .failure(error)
      }
    }
  }
}
