import Models
import UIMarkup

/// Text, and links in it.
extension Element {
  /// A paragraph. `style` is `hint`, `error` or another class of the stylesheet.
  public static func text(_ text: String, style: String? = nil) -> HTML { tag("p", style) { "\(text)" } }

  /// A paragraph that matters less.
  public static func hint(_ text: String) -> HTML { self.text(text, style: "hint") }

  /// The same, with markup in it.
  public static func hint(html: HTML) -> HTML { tag("p", "hint") { html } }

  /// Words that stand out in a sentence.
  public static func strong(_ text: String) -> HTML { "<strong>\(text)</strong>" }

  /// A link to a screen.
  public static func link(_ label: String, to screen: some Screen) -> HTML {
    #"<a href="\#(link: screen)">\#(label)</a>"#
  }

  /// One of a row of links, of which one may be chosen. They go in a navigation of the style `chips`.
  public static func chip(_ label: String, to screen: some Screen, isChosen: Bool = false) -> HTML {
    #"<a href="\#(link: screen)"\#(if: isChosen, #" aria-current="true""#)>\#(label)</a>"#
  }

  /// A link to any address that looks like a button.
  public static func button(_ label: String, toURL url: String, style: String = "primary") -> HTML {
    #"<a class="button \#(style)" href="\#(url: url)">\#(label)</a>"#
  }
}
