import Models
import UIMarkup

/// A message set apart from the page.
public enum Notice {
  public static func error(_ text: String) -> HTML { #"<p class="notice bad" role="alert">\#(text)</p>"# }
  public static func success(_ text: String) -> HTML { #"<p class="notice good" role="status">\#(text)</p>"# }
  public static func info(_ text: String) -> HTML { #"<p class="notice">\#(text)</p>"# }
}

/// What a colour says.
public enum Tone: String, CaseIterable, Sendable {
  case neutral, good, warn, bad
}

/// The small pieces that pages are made of.
public enum Element {
  /// A status in a word or two.
  public static func badge(_ text: String, _ tone: Tone = .neutral) -> HTML {
    #"<span class="badge \#(tone.rawValue)">\#(text)</span>"#
  }

  /// A page's title, with its buttons or badges beside it.
  public static func heading(_ title: String, beside: HTML = "") -> HTML {
    #"<header class="heading"><h1>\#(title)</h1><div class="inline">\#(beside)</div></header>"#
  }

  /// A titled box.
  public static func card(_ title: String? = nil, _ content: HTML) -> HTML {
    #"<section class="card stack">\#(with: title, { "<h2>\($0)</h2>" })\#(content)</section>"#
  }

  /// A link that looks like a button. `style` is as for a form's.
  public static func button(_ label: String, to screen: some Screen, style: String = "secondary") -> HTML {
    #"<a class="button \#(style)" href="\#(link: screen)">\#(label)</a>"#
  }

  /// What stands in for a list with nothing in it. If it `isPage`, its title is the page's.
  public static func empty(_ title: String, _ text: String, action: HTML = "", isPage: Bool = false) -> HTML {
    #"<div class="empty">\#(tag(isPage ? "h1" : "h2") { "\(title)" })<p>\#(text)</p>\#(action)</div>"#
  }

  /// A table that scrolls sideways on a narrow screen. The columns in `numbers` are set to the right.
  public static func table(_ headers: [String], numbers: Set<Int> = [], rows: [[HTML]]) -> HTML {
    func align(_ column: Int) -> HTML { numbers.contains(column) ? #" class="number""# : "" }
    let head: [HTML] = headers.enumerated().map { #"<th scope="col"\#(align($0))>\#($1)</th>"# }
    let body: [HTML] = rows.map { cells in
      "<tr>\(each: cells.enumerated(), { "<td\(align($0.offset))>\($0.element)</td>" })</tr>"
    }
    return """
      <div class="table" tabindex="0">
        <table><thead><tr>\(head)</tr></thead><tbody>\(body)</tbody></table>
      </div>
      """
  }

  /// The link to a list's next page, if it has one.
  public static func more(_ next: (some Screen)?) -> HTML {
    guard let next else { return "" }
    return navigation(say("Pages"), style: "more") { button(say("Next page"), to: next) }
  }

  /// A QR code, from a row of `1` and `0` for each row of squares.
  public static func qrCode(_ rows: [String], label: String) -> HTML {
    let squares: String = rows.enumerated().flatMap { y, row in
      row.enumerated().filter { $1 == "1" }.map { "M\($0.offset + 4) \(y + 4)h1v1h-1z" }
    }.joined()
    return """
      <svg width="220" height="220" viewBox="0 0 \(rows.count + 8) \(rows.count + 8)" role="img" aria-label="\(label)">\
      <rect width="100%" height="100%" fill="#fff"/><path d="\(squares)" shape-rendering="crispEdges"/></svg>
      """
  }

  /// A moment, to the minute, in the shop's time zone.
  public static func time(_ time: Timestamp) -> HTML {
    #"<time datetime="\#(time.description)">\#(time.shownTime)</time>"#
  }
}
