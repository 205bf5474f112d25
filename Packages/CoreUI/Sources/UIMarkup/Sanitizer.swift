import Models
import TextReading

extension HTML {
  /// A merchant's text or HTML, with its simple formatting and nothing else.
  ///
  /// No tag is copied: each allowed one is written afresh, with no attribute but a link's checked address.
  public init(sanitizing source: String) {
    var sanitizer: Sanitizer = Sanitizer()
    self = sanitizer.run(HTMLToken.all(in: source))
  }
}

private struct Sanitizer {
  private static let kept: Set<String> = [
    "p", "ul", "ol", "li", "b", "strong", "i", "em", "u", "s", "sub", "sup", "blockquote", "code", "pre", "a", "h2",
    "h3", "h4",
    "table", "thead", "tbody", "tr", "th", "td", "br", "hr",
  ]
  private static let renamed: [String: String] = ["h1": "h2", "h5": "h4", "h6": "h4", "div": "p"]
  /// What is inside these is not prose.
  private static let emptied: Set<String> = [
    "script", "style", "iframe", "svg", "object", "template", "title", "noscript",
  ]
  private static let depthLimit: Int = 32

  var output: HTML = HTML()
  var open: [String] = []
  var skipping: String?

  mutating func run(_ tokens: [HTMLToken]) -> HTML {
    let isPlain: Bool = tokens.allSatisfy { if case .text = $0 { true } else { false } }
    for token in tokens {
      if let skipping {
        if token == .end(skipping) { self.skipping = nil }
        continue
      }
      switch token {
      case .text(let text): write(text, breakingLines: isPlain)
      case .start(let name, _, let isSelfClosing) where Self.emptied.contains(name):
        if !isSelfClosing { skipping = name }
      case .start(let name, let href, _): start(Self.renamed[name] ?? name, href: href)
      case .end(let name): if let index = open.lastIndex(of: Self.renamed[name] ?? name) { close(downTo: index) }
      case .comment: break
      }
    }
    close(downTo: 0)
    return output
  }

  private mutating func write(_ text: String, breakingLines: Bool) {
    guard breakingLines else { return output.append(text: text.utf8) }
    for (index, line) in text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).enumerated() {
      if index > 0 { output.bytes += "<br>".utf8 }
      output.append(text: line)
    }
  }

  private mutating func start(_ name: String, href: String?) {
    guard Self.kept.contains(name), open.count < Self.depthLimit else { return }
    output.bytes += "<\(name)".utf8
    if name == "a", let href, HTML.isSafe(url: href) {
      output.bytes += (#" href="\#(url: href)" rel="nofollow noopener""# as HTML).bytes
    }
    output.bytes += ">".utf8
    if name != "br", name != "hr" { open.append(name) }
  }

  private mutating func close(downTo depth: Int) {
    while open.count > depth { output.bytes += "</\(open.removeLast())>".utf8 }
  }
}
