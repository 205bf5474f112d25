import CoreServicesInterface
import Models
import Synchronization
import UIComponents
import UIMarkup

/// Takes one request from its path to its response.
struct PageRequest {
  private static var noSuchForm: Problem { Problem(.malformed, say("This page has no such form.")) }

  private let site: Website
  private let head: HTTPRequestHead
  private let path: String
  private let area: ScreenRouter.Area
  private var segments: [String]
  private let body: [UInt8]
  private let visit: Visit

  init(site: Website, head: HTTPRequestHead, body: [UInt8]) {
    self.site = site
    self.head = head
    self.body = body
    path = String(head.target.prefix { $0 != "?" })
    segments = Self.segments(of: path)
    area = ScreenRouter.Area(path: "/" + (segments.first ?? ""))
    let envelope = Envelope(
      caller: .guest, requestID: site.services.random.bytes(8).hex, client: site.services.client(head))
    visit = Visit(
      site: site, envelope: envelope, cookies: StoredCookie.values(in: head.headers["cookie"]), target: head.target)
  }

  static func segments(of target: String) -> [String] {
    target.prefix { $0 != "?" }.split(separator: "/").map { String(percentEncoded: $0.utf8) ?? "" }.map {
      $0.hasTooManyMarks ? "" : $0
    }
  }

  func response() async -> HTTPResponse {
    let context = (try? await site.router.context(visit)) ?? RenderContext()
    var request: PageRequest = self
    // The admin has no language in its paths, and is not to be reached with the storefront's cookie.
    if !context.pathPrefix.isEmpty, segments.dropFirst().first != "admin" {
      request.segments = Array(segments.dropFirst())
    }
    return await RenderContext.$current.withValue(context) { [request] in await request.respond() }
  }

  private func respond() async -> HTTPResponse {
    var response: HTTPResponse
    do {
      response = try await answer()
    } catch let diversion as Visit.Diversion {
      response = await render(diversion.reply, status: 200)
    } catch {
      let problem = Problem(reporting: error)
      if problem.status >= 500, problem.requestId == nil {
        site.services.log.record(.error, "screen", ["requestId": visit.envelope.requestID, "cause": "\(error)"])
      }
      let signIn = problem.code == .unauthorized ? signIn : nil
      let isLost: Bool = problem.code == .notFound && area == .storefront && head.method != "POST"
      let moved: ScreenReply? = isLost ? (try? await site.router.forwarding(visit)).map(visit.moved) : nil
      response = await render(signIn ?? moved ?? Self.page(for: problem), status: problem.status)
    }
    let isSecure = site.services.publicURL.hasPrefix("https:")
    response.cookies = visit.state.withLock { state in
      state.changedCookies.map { $0.header(state.cookies[$0.name], isSecure: isSecure) }.sorted()
    }
    response.headers["Request-Id"] = visit.envelope.requestID
    return response
  }

  private var signIn: ScreenReply? { site.router.signInLinks[area].map { .redirect(to: $0(head.target)) } }

  private func answer() async throws -> HTTPResponse {
    try await identify()
    let (entry, fields) = try match()
    if area == .admin, visit.caller == .guest, site.router.signInLinks[.admin]?("").hasPrefix(path + "?") != true {
      throw Problem(.unauthorized, say("Sign in first."))
    }
    guard ["GET", "HEAD", "POST"].contains(head.method) else {
      throw Problem(.methodNotAllowed, say("Pages take GET and POST."))
    }
    switch entry.content {
    case .file where head.method == "POST": throw Self.noSuchForm
    case .file(let find): return try await find(fields, visit)
    case .page(let show):
      if area == .storefront, let reply = try await site.router.gate(entry.path, visit) {
        return await render(reply, status: 200)
      }
      let (reply, status) = try await page(with: fields, show: show, actions: site.router.actions[entry.path] ?? [:])
      return await render(reply, status: status)
    }
  }

  private func page(
    with fields: JSON, show: ScreenRouter.Entry.Erased, actions: [String: ScreenRouter.Entry.Erased]
  ) async throws -> (ScreenReply, status: Int) {
    var refused: Submission?
    let (url, nonce): (String, String) = (
      HTML.isLocal(url: head.target) ? head.target : "/", site.services.random.bytes(16).hex
    )
    if head.method == "POST" {
      try requireSameSite()
      let form = try PostedForm(body: body, contentType: head.headers["content-type"] ?? "")
      if area == .admin {
        refused = await site.staleForms.conflict(in: form) { forms in
          visit.state.withLock { $0.forms = forms }
          _ = try await show(fields, visit)
        }
      }
      visit.state.withLock { ($0.posted, $0.forms) = (form, Forms(url: url, nonce: nonce)) }
      let name = form[Forms.nameField] ?? ""
      guard let action = actions[String(name.prefix { $0 != ":" })] else { throw Self.noSuchForm }
      do {
        if refused == nil, form[Forms.redrawField] == nil { return (try await action(fields, visit), 200) }
        refused = refused ?? Submission(form: name, values: form.values)
      } catch let error as any ProblemConvertible where error.problem.code != .internal {
        refused = Submission(form: name, values: form.values, problem: error.problem)
      }
    }
    let forms = Forms(url: url, nonce: nonce, refused: refused)
    if area == .admin { forms.rememberValues() }
    visit.state.withLock { $0.forms = forms }
    return (try await show(fields, visit), refused?.problem?.status ?? 200)
  }

  /// Each area has its own cookie. One that no longer works is dropped.
  private func identify() async throws {
    let cookie: Cookie = area == .admin ? .admin : .session
    guard let credential = visit[cookie] else { return }
    do {
      let caller = try await visit.caller(for: credential)
      if (caller.customerID == nil) == (area == .admin) { visit.state.withLock { $0.caller = caller } }
    } catch  where [.unauthorized, .rateLimited].contains(Problem(reporting: error).code) { visit[cookie] = nil }
  }

  /// Links gather parameters on their way, so unknown and blank ones are ignored.
  private func match() throws -> (ScreenRouter.Entry, JSON) {
    for entry in site.router.entries {
      guard let inPath = entry.route.match(segments) else { continue }
      let query = PostedForm(query: head.target.utf8.dropFirst(path.utf8.count + 1))
      var fields = try query.fields(of: entry.schema)
      for (name, text) in inPath { fields[name] = .string(text) }
      try entry.schema.validate(fields)
      return (entry, fields)
    }
    throw Problem(.notFound, say("There is no such page."))
  }

  /// A browser says where a form came from, and a page cannot make it lie.
  private func requireSameSite() throws {
    let isOwn =
      if let relation = head.headers["sec-fetch-site"] {
        relation == "same-origin" || relation == "none"
      } else if let origin = head.headers["origin"] {
        (site.services.publicURL + "/").hasPrefix(origin + "/")
          || ["http://", "https://"].contains { $0 + (head.headers["host"] ?? "") == origin }
      } else {
        true
      }
    guard isOwn else { throw Problem(.forbidden, say("This form was sent from another site.")) }
  }

  private func render(_ reply: ScreenReply, status: Int) async -> HTTPResponse {
    let hasMoved: Bool = visit.state.withLock { $0.hasMoved }
    switch reply {
    case .redirect(let url):
      return HTTPResponse(redirectingTo: HTML.isLocal(url: url) ? url : "/", isPermanent: hasMoved)
    case .file(let bytes, let type, let name): return HTTPResponse(file: bytes, type: type, name: name)
    case .leave(let url) where head.method != "POST" && TextFormat.webAddress.accepts(url):
      return HTTPResponse(redirectingTo: url, isPermanent: hasMoved)
    case .leave(let url):
      // The policy lets forms go only to this site, and that holds for their redirects too.
      let title = say("One moment")
      let link = Element.button(say("Continue"), toURL: url)
      let refresh: HTML = #"<meta http-equiv="refresh" content="0; url=\#(url: url)">"#
      let content = Element.empty(title, say("You are being taken onward."), action: link, isPage: true)
      return HTTPResponse(page: await layout().document(title: title, head: refresh, content), status: 200)
    case .page(let title, let content):
      let notice = visit[.notice].map(Notice.success)
      visit[.notice] = nil
      let refusal = visit.forms.unshownProblem.map { Notice.error(retell($0.detail ?? $0.title)) }
      let layout: Layout = await layout()
      let page: HTML = layout.document(title: title, "\(notice)\(refusal)\(content)")
      var response: HTTPResponse = HTTPResponse(page: page, status: status)
      if area == .storefront, head.method != "POST" { tag(&response, showing: page, isPublic: layout.pageHead != nil) }
      return response
    }
  }

  /// A form's nonce is new each time, so it is no part of the tag, and a browser must not keep a page that has one.
  private func tag(_ response: inout HTTPResponse, showing page: HTML, isPublic: Bool) {
    let lasting: [UInt8] = visit.forms.withoutNonce(page.bytes)
    response.headers["ETag"] = "W/\"\(Array(site.services.cryptography.sha256(lasting).prefix(12)).hex)\""
    if isPublic, lasting.count == page.bytes.count { response.allowKeeping() }
  }

  private func layout() async -> Layout {
    var menu: [Link] = []
    for item in site.router.menus where item.area == area && (area == .storefront || visit.caller != .guest) {
      if let link = await item.link(visit) { menu.append(link) }
    }
    var layout: Layout = Layout(
      branding: (try? await site.router.branding(visit)) ?? Branding(name: say("Shop")), menu: menu,
      isAdmin: area == .admin,
      path: path)
    if area == .admin, visit.caller != .guest { layout.searchURL = site.router.adminSearch }
    (layout.pageHead, layout.publicURL) = (visit.state.withLock { $0.pageHead }, site.services.publicURL)
    return layout
  }

  static func page(for problem: Problem) -> ScreenReply {
    let title =
      problem.code == .notFound
      ? say("Not found") : problem.status >= 500 ? say("Something went wrong") : say("That did not work")
    let quote = problem.requestId ?? say("the time")
    let text = problem.detail.map(retell) ?? say("The fault is ours. If you write to us, please quote \(quote).")
    let back = Element.button(
      say("Back to the shop"), toURL: RenderContext.current.address(of: "/"), style: "secondary")
    return .page(title: title, Element.empty(title, text, action: back, isPage: true))
  }
}
