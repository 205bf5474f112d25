import Models
import Synchronization
import UIComponents
import UIMarkup

extension Visit {
  private static let passCookie: StoredCookie = StoredCookie(name: "shop_pass", seconds: 30 * 86_400, isForAdmin: false)

  /// What lets the visitor into a shop that has not opened, or shows them a preview. Each message carries it.
  public var pass: String? {
    get { self[stored: Self.passCookie] }
    set { self[stored: Self.passCookie] = newValue }
  }

  /// The path and query, without their language.
  public var plainTarget: String {
    let rest: Substring = target.dropFirst(RenderContext.current.pathPrefix.count)
    return rest.hasPrefix("/") ? String(rest) : "/" + rest
  }

  /// Whether the page is one of the admin's.
  public var isInAdmin: Bool { ScreenRouter.Area(path: "/" + (PageRequest.segments(of: target).first ?? "")) == .admin }

  /// A page that anyone may find, and what search engines are told of it.
  public func page(title: String, head: PageHead, _ content: HTML) -> ScreenReply {
    state.withLock { $0.pageHead = head }
    return .page(title: title, content)
  }

  /// Sends browsers and search engines on to a page's new address, on this site or another.
  public func moved(to url: String) -> ScreenReply {
    state.withLock { $0.hasMoved = true }
    return HTML.isLocal(url: url) ? .redirect(to: url) : .leave(for: url)
  }

  /// The handle that a form's card for search engines asks for, if it is not `old`. It is checked before anything is
  /// saved: `title` gives that of whatever has a handle.
  public func newHandle(for old: String, title: (String) async throws -> String?) async throws -> String? {
    guard let handle = posted["newHandle"]?.trimmed, handle != old else { return nil }
    if let complaint = TextRule(length: 1...255, format: .handle).complaint(about: handle) {
      throw Problem(.invalid, field: "newHandle", complaint)
    }
    if let other = try await title(handle) { throw Problem.handleTaken(by: other, field: "newHandle") }
    return handle
  }

  /// The address of the picture that a form's `picture` field ends up with. `upload` stores a new one.
  public func picture(in field: String, upload: (Upload) async throws -> String) async throws -> String? {
    guard let bytes = posted.files[field] else {
      return posted[field + "_removed"] == "true" ? nil : posted[field + "_kept"]
    }
    do { return try await upload(Upload(bytes: bytes)) } catch let problem as Problem {
      throw problem.renamingFields { _ in field }
    }
  }
}
