import UIMarkup

/// The ways in which parts are laid out.
extension Element {
  /// A titled box.
  public static func card(_ title: String? = nil, @HTMLBuilder content: () -> HTML) -> HTML { card(title, content()) }

  /// A page's title, with its buttons or badges beside it.
  public static func heading(_ title: String, @HTMLBuilder with parts: () -> HTML) -> HTML {
    heading(title, beside: parts())
  }

  /// One above the other.
  public static func stack(@HTMLBuilder _ parts: () -> HTML) -> HTML { box("stack", parts) }

  /// Side by side, each as wide as it needs.
  public static func inline(@HTMLBuilder _ parts: () -> HTML) -> HTML { box("inline", parts) }

  /// Side by side, in equal columns.
  public static func row(@HTMLBuilder _ parts: () -> HTML) -> HTML { box("row", parts) }

  /// A wide part and a narrow one, which on a small screen goes below it.
  public static func split(@HTMLBuilder _ parts: () -> HTML) -> HTML { box("split", parts) }

  /// Parts that belong together, with any classes of the stylesheet.
  public static func box(_ style: String? = nil, @HTMLBuilder _ parts: () -> HTML) -> HTML {
    tag("div", style, parts)
  }

  /// Any other element that needs no attribute but its class.
  public static func tag(_ name: StaticString, _ style: String? = nil, @HTMLBuilder _ parts: () -> HTML) -> HTML {
    let (name, style): (HTML, HTML?) = (HTML(stringLiteral: name), style.map { #" class="\#($0)""# })
    return "<\(name)\(style)>\(parts())</\(name)>"
  }

  /// Links, under a name for those who cannot see the page.
  public static func navigation(_ name: String, style: String, @HTMLBuilder _ links: () -> HTML) -> HTML {
    #"<nav class="\#(style)" aria-label="\#(name)">\#(links())</nav>"#
  }
}
