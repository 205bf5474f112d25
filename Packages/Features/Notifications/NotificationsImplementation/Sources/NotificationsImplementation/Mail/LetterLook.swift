import Models
import StoreInterface
import UIMarkup

/// Sets a letter as HTML, in the shop's colours and under its logo. Mail readers need tables and inline styles.
struct LetterLook: Sendable {
  let store: Store
  let site: Site

  func html(of draft: Draft) -> String {
    let family: String = store.theme.bodyFont == .serif ? "Georgia, serif" : "system-ui, Helvetica, Arial, sans-serif"
    let page: HTML = """
      <!doctype html><html lang="\(draft.language)"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1"><title>\(draft.subject)</title></head>
      <body style="margin: 0; background: \(color("sunken"))">
      <table role="presentation" width="100%" style="max-width: 600px; margin: auto; padding: 12px; \
      font: 16px/1.5 \(family); color: \(color("text"))">
      <tr><td style="padding: 20px 24px">\(masthead)</td></tr>
      <tr><td style="padding: 8px 24px; border-radius: \(store.theme.cornerRadius)px; background: \(color("surface"))">
      \(draft.parts.filter { $0.isSignature != true }.map(html))</td></tr>
      <tr><td style="padding: 20px 24px; font-size: 13px; color: \(color("muted"))">\(lines(contact))</td></tr>
      </table></body></html>
      """
    return page.description
  }

  private var contact: [String] { [store.name, store.address, store.email, store.phone].compactMap(\.self) }

  /// Most mail readers show no SVG, so the name stands in for the logo there.
  private var masthead: HTML {
    let family: String = store.theme.headingFont == .serif ? "Georgia, serif" : "inherit"
    let logo: HTML? = store.logoUrl.map { url in
      #"<img src="\#(url: url.hasPrefix("/") ? site.link(toPath: url) : url)" alt="\#(store.name)" height="44">"#
    }
    return
      #"<span style="font-family: \#(family); font-size: 22px; font-weight: 700">\#(logo ?? "\(store.name)")</span>"#
  }

  @HTMLBuilder private func html(of part: Draft.Part) -> HTML {
    if let url = part.url {
      let look: String =
        "background: \(color("accent")); color: \(color("on-accent")); border-radius: \(store.theme.cornerRadius * 2 / 3)px"
      """
      <p><a href="\(url: url)" style="display: inline-block; padding: 11px 20px; \(look); font-weight: 600; \
      text-decoration: none">\(part.button ?? url)</a></p>
      """
    } else if let rows = part.rows {
      #"<table width="100%" style="padding: 8px 0; border-top: 1px solid \#(color("line")); color: inherit">"#
      for row in rows {
        #"<tr style="font-weight: \#(row.isTotal == true ? 700 : 400)"><td>\#(row.label)</td>"#
        #"<td align="right" style="white-space: nowrap">\#(row.amount)</td></tr>"#
      }
      "</table>"
    } else if let text = part.lines, !text.isEmpty {
      "<p>\(lines(text))</p>\n"
    }
  }

  private func lines(_ lines: [String]) -> [HTML] {
    lines.flatMap { $0.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) }.enumerated()
      .map { "\(if: $0 > 0, "<br>")\(String($1))" }
  }

  private func color(_ role: String) -> String {
    (store.theme.scheme == .dark ? store.theme.dark : store.theme.light).colors[role] ?? "inherit"
  }
}
