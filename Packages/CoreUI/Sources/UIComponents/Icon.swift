import UIMarkup

/// A small drawing that stands for a word.
public struct Icon: Sendable {
  public static let cart: Icon = Icon(outline: "M5 8h14l-1 13H6zM9 11V7a3 3 0 0 1 6 0v4")
  public static let account: Icon = Icon(outline: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0")
  static let search: Icon = Icon(outline: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 5 5")
  static let menu: Icon = Icon(outline: "M3 6h18M3 12h18M3 18h18")

  let outline: String

  var html: HTML { #"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="\#(outline)"/></svg>"# }
}
