import CoreServicesInterface
import Models
import UIComponents

/// Where the screens' Builders say who draws each screen. It is filled as the daemon starts, and then only read.
public struct ScreenRouter: Sendable {
  /// Draws a screen, or acts on one of its forms.
  public typealias Handler<S: Screen> = @Sendable (S, Visit) async throws -> ScreenReply

  /// The two halves of the site, each with its own credential and menu.
  public enum Area: Sendable {
    case storefront, admin

    init(path: String) { self = path == "/admin" || path.hasPrefix("/admin/") ? .admin : .storefront }
  }

  struct Entry: Sendable {
    typealias Erased = @Sendable (JSON, Visit) async throws -> ScreenReply

    enum Content {
      case page(Erased)
      case file(@Sendable (JSON, Visit) async throws -> HTTPResponse)
    }

    let path: String
    let route: Route
    let schema: Schema
    let content: Content
  }

  private struct Clash: Error, CustomStringConvertible {
    let description: String
  }

  private(set) var entries: [Entry] = []
  /// By their screen's path, and then by name.
  private(set) var actions: [String: [String: Entry.Erased]] = [:]
  var cards: [SlotCard] = []
  private(set) var gate: @Sendable (String, Visit) async throws -> ScreenReply? = { _, _ in nil }
  private(set) var forwarding: @Sendable (Visit) async throws -> String? = { _ in nil }
  private(set) var context: @Sendable (Visit) async throws -> RenderContext = { _ in RenderContext() }
  private(set) var menus: [(area: Area, position: Int, link: @Sendable (Visit) async -> Link?)] = []
  private(set) var signInLinks: [Area: @Sendable (String) -> String] = [:]
  private(set) var remedies: [ProblemCode: @Sendable (Visit) async throws -> ScreenReply?] = [:]
  private(set) var branding: @Sendable (Visit) async throws -> Branding = { _ in Branding(name: say("Shop")) }

  private(set) var adminSearch: String?

  public init() {}

  /// Puts a box on each of the admin's pages, which leads to this screen with a `query`.
  public mutating func searchAdmin(at screen: some Screen) { adminSearch = screen.url }

  /// Says who draws a screen, and who acts on each of its forms. A refused action draws the screen again, with the
  /// refusal.
  public mutating func show<S: Screen>(
    _ type: S.Type, _ handler: @escaping Handler<S>, actions: [String: Handler<S>] = [:]
  ) throws {
    try add(type, .page { try await handler($0.decoded(), $1) })
    try add(actions, to: type)
  }

  mutating func add<S: Screen>(_ handlers: [String: Handler<S>], to type: S.Type) throws {
    for (name, handler) in handlers {
      guard actions[S.path]?[name] == nil else { throw Clash(description: "\(S.path) has two forms named \(name)") }
      actions[S.path, default: [:]][name] = { try await handler($0.decoded(), $1) }
    }
  }

  /// Says who finds the file at a screen's address.
  public mutating func serve<S: Screen>(
    _ type: S.Type, _ handler: @escaping @Sendable (S, Visit) async throws -> LargeFile
  ) throws {
    try add(type, .file { HTTPResponse(try await handler($0.decoded(), $1)) })
  }

  /// Says who writes the document at a screen's address.
  public mutating func publish<S: Screen>(
    _ type: S.Type, _ handler: @escaping @Sendable (S, Visit) async throws -> Publication
  ) throws {
    try add(type, .file { HTTPResponse(try await handler($0.decoded(), $1)) })
  }

  /// Says who may answer in place of any of the storefront's pages, given that page's screen's path.
  public mutating func guardStorefront(_ gate: @escaping @Sendable (String, Visit) async throws -> ScreenReply?) {
    self.gate = gate
  }

  /// Says who knows where a page that is not found has gone.
  public mutating func forward(_ address: @escaping @Sendable (Visit) async throws -> String?) { forwarding = address }

  private mutating func add<S: Screen>(_ type: S.Type, _ content: Entry.Content) throws {
    let route = Route(.get, S.path)
    if let other = entries.first(where: { $0.route.clashes(with: route) }) {
      throw Clash(description: "the screens \(other.route.template) and \(S.path) clash")
    }
    entries.append(Entry(path: S.path, route: route, schema: try Schema(of: type), content: content))
  }

  /// Puts a screen in its area's menu, for those who may send the request that it `needs`. Lower positions come first.
  public mutating func addToMenu(
    _ title: String, _ screen: some Screen, at position: Int, needs request: (any Request.Type)? = nil
  ) {
    addToMenu(of: Area(path: screen.url), at: position) { visit in
      if let request, !visit.may(request) { nil } else { Link(title: retell(title), url: screen.url) }
    }
  }

  /// Puts in a menu a link that depends on the visitor.
  public mutating func addToMenu(of area: Area, at position: Int, _ link: @escaping @Sendable (Visit) async -> Link?) {
    menus.append((area, position, link))
    menus.sort { $0.position < $1.position }
  }

  /// Says where a visitor who must sign in is sent, given the page to come back to.
  public mutating func signIn(to area: Area, at screen: @escaping @Sendable (_ next: String) -> some Screen) {
    signInLinks[area] = { screen($0).url }
  }

  /// Says how to get past a problem. The message is then sent once more, unless the remedy has a reply of its own.
  public mutating func remedy(_ code: ProblemCode, _ remedy: @escaping @Sendable (Visit) async throws -> ScreenReply?) {
    remedies[code] = remedy
  }

  /// Says in which language and time zone a visitor's pages are drawn.
  public mutating func render(in context: @escaping @Sendable (Visit) async throws -> RenderContext) {
    self.context = context
  }

  /// Says where the shop's name and look come from.
  public mutating func brand(_ branding: @escaping @Sendable (Visit) async throws -> Branding) {
    self.branding = branding
  }
}
