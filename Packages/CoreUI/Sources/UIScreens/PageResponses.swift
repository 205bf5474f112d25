import CoreServicesInterface
import Models
import UIComponents
import UIMarkup

extension HTTPResponse {
  /// Only our own script runs, and nothing is loaded from elsewhere but pictures and fonts.
  private static let pagePolicy: String = """
    default-src 'none'; style-src 'self'; img-src 'self' https: http: data:; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'; script-src 'self'; connect-src 'self'; font-src 'self' https: data:
    """
  private static let forGood: String = "public, max-age=31536000, immutable"

  init(page: HTML, status: Int) {
    let headers = [
      "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": Self.pagePolicy,
      "Cache-Control": "no-store",
      // A page's address may be a guest's credential.
      "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff",
    ]
    self.init(status: status, headers: headers, body: .bytes(page.bytes))
  }

  /// Lets a browser keep a page for as long as it is not told of a change.
  mutating func allowKeeping() { (headers["Cache-Control"], headers["Vary"]) = ("private, no-cache", "Cookie") }

  init(_ document: Publication) {
    let headers: [String: String] = [
      "Content-Type": document.type
        + (document.type.hasSuffix("/pdf") || document.type.hasSuffix("/zip") ? "" : "; charset=utf-8"),
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
    ]
    self.init(status: 200, headers: headers, body: document.body)
    if case .stream = body { streamBytes = 2 << 20 }
    if let name = document.name { offerToSave(as: name) }
  }

  private mutating func offerToSave(as name: String) {
    (headers["Content-Disposition"], headers["Cache-Control"]) = (
      "attachment; filename*=UTF-8''\(name.percentEncoded)", "no-store"
    )
  }

  init(redirectingTo url: String, isPermanent: Bool = false) {
    self.init(
      status: isPermanent ? 301 : 303,
      headers: ["Location": url, "Cache-Control": "no-store", "Referrer-Policy": "same-origin"],
      body: .bytes([]))
  }

  /// The sandbox keeps a script in an uploaded SVG from running, even when it is opened on its own.
  init(file: [UInt8], type: String, name: String?) {
    var headers = [
      "Content-Type": type, "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      "X-Content-Type-Options": "nosniff", "Cache-Control": name == nil ? Self.forGood : "no-store",
    ]
    headers["Content-Disposition"] = name.map { "attachment; filename*=UTF-8''\($0.percentEncoded)" }
    self.init(status: 200, headers: headers, body: .bytes(file))
  }

  init(_ file: LargeFile) {
    self.init(file: file.first, type: file.type, name: nil)
    if !file.isLasting { headers["Cache-Control"] = "public, max-age=60" }
    if let name = file.name { offerToSave(as: name) }
    guard file.size > file.first.count else { return }
    headers["Content-Length"] = String(file.size)
    streamBytes = 2 * file.first.count
    body = .stream { writer in
      var (index, sent): (Int, Int) = (0, 0)
      while sent < file.size {
        let part = index == 0 ? file.first : try await file.part(index)
        try await writer.write(part)
        (index, sent) = (index + 1, sent + part.count)
      }
    }
  }

  init?(assetAt target: String) {
    guard target.hasPrefix("/assets/") else { return nil }
    let path: Substring = target.prefix { $0 != "?" }
    guard path != Script.path else {
      self.init(file: Array(Script.text.utf8), type: "text/javascript; charset=utf-8", name: nil)
      return
    }
    guard path == Stylesheet.path else { return nil }
    let query = PostedForm(query: target.utf8.dropFirst(Stylesheet.path.utf8.count + 1))
    self.init(file: Array(Stylesheet.text(accent: query["accent"]).utf8), type: "text/css; charset=utf-8", name: nil)
  }
}
