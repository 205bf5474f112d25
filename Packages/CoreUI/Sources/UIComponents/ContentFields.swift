import Foundation
import Models
import UIMarkup

/// The fields that a merchant writes products, collections and pages with.
extension Form {
  /// Text with headings, lists and links. With the script it is edited as it looks; without, as plain text or HTML.
  public func richText(_ field: String, _ label: String, value: String?, rows: Int = 8) -> HTML {
    // The editor would lose these, which another storefront may be showing.
    guard !["<img", "<iframe", "<video", "span="].contains(where: { value?.contains($0) == true }) else {
      return textArea(
        field, label, value: value, rows: rows, hint: say("It has pictures or merged cells, so it is edited as HTML."))
    }
    let commands: KeyValuePairs<String, String> = [
      "bold": say("Bold"), "italic": say("Italic"), "heading": say("Heading"), "insertUnorderedList": say("List"),
      "insertOrderedList": say("Numbers"), "link": say("Link"), "table": say("Table"), "source": "HTML",
    ]
    let buttons: [HTML] = commands.map { #"<button type="button" value="\#($0)">\#($1)</button>"# }
    return """
      <div class="rich" data-ask="\(say("Link to which address?"))">\(textArea(field, label, value: value, rows: rows))\
      <template><div class="toolbar">\(buttons)</div>\
      <div class="prose">\(HTML(sanitizing: typed(field, else: value) ?? ""))</div></template></div>
      """
  }

  /// A picture to upload, keep or remove. `Visit.picture(in:)` reads it.
  public func picture(_ field: String, _ label: String, value: String?, hint: String? = nil) -> HTML {
    Element.box("picture") {
      if let value {
        Element.thumbnail(value, side: 72)
        hidden(field + "_kept", value)
      }
      input(field, label, type: "file", hint: hint, attributes: #"accept="image/*""#)
      if value != nil { checkbox(field + "_removed", say("Remove")) }
    }
  }

  /// A card with the fields `newHandle`, `seoTitle` and `seoDescription`.
  public func searchEngines(handle: String, title: String?, description: String?) -> HTML {
    Element.card(say("Search engines")) {
      input("newHandle", say("Name in links"), value: handle, hint: say("If you change it, old links go on working."))
      searchEngineTexts(title: title, description: description)
    }
  }

  @HTMLBuilder private func searchEngineTexts(title: String?, description: String?, prefix: String = "") -> HTML {
    input(prefix + "seoTitle", say("Title for search engines"), value: title)
    textArea(prefix + "seoDescription", say("Summary for search engines"), value: description, rows: 2)
  }

  /// A card with the field `translations`, if the shop has more than one language.
  public func translations(_ values: [String: Translation]) -> HTML? {
    let shops: [String] = Array(RenderContext.current.languages.dropFirst())
    let codes: [String] = shops + values.keys.filter { !shops.contains($0) }.sorted()
    guard !codes.isEmpty else { return nil }
    return Element.card(say("Translations")) {
      for code in codes {
        let (prefix, value): (String, Translation?) = ("translations.\(code).", values[code])
        let fields: HTML = Element.stack {
          input(prefix + "title", say("Title in \(Language.name(of: code))"), value: value?.title)
          richText(prefix + "description", say("Text in \(Language.name(of: code))"), value: value?.description)
          searchEngineTexts(title: value?.seoTitle, description: value?.seoDescription, prefix: prefix)
        }
        let badge: HTML? = value == nil ? Element.badge(say("Not translated")) : nil
        let summary: HTML = "<summary>\(Language.name(of: code)) \(badge)</summary>"
        "<details\(if: refused != nil, " open")>\(summary)\(fields)</details>"
      }
    }
  }

  /// One of several boxes that each send a value of the list `field`, if they are ticked.
  public func box(_ field: String, at index: Int, sending value: String, _ label: HTML, isOn: Bool) -> HTML {
    let name: String = "\(field).\(index)"
    let mark: HTML = refused.map { $0.values[name] != nil } ?? isOn ? " checked" : ""
    return #"<label class="check"><input type="checkbox" name="\#(name)" value="\#(value)"\#(mark)> \#(label)</label>"#
  }
}

extension Language {
  /// What a language is called, in another or else in that of whatever is being drawn.
  public static func name(of code: String, in other: String? = nil) -> String {
    let locale: Locale = Locale(identifier: other ?? RenderContext.current.language.code)
    let name: String = locale.localizedString(forIdentifier: code) ?? code
    return name.prefix(1).uppercased() + name.dropFirst()
  }
}
