import Models
import UIMarkup

extension Element {
  /// A picture, of which a browser fetches the smallest copy that fills its place.
  ///
  /// - Parameters:
  ///   - sizes: How wide that place is, as the attribute has it.
  ///   - isFirst: Whether it is in view as the page opens.
  public static func picture(_ url: String, alt: String = "", sizes: String, isFirst: Bool = false) -> HTML {
    let usual: String = PictureWidths.address(of: url, atLeast: 800)
    let copies: [String] =
      usual == url ? [] : PictureWidths.all.map { "\(PictureWidths.address(of: url, atLeast: $0)) \($0)w" }
    let choice: HTML = copies.isEmpty ? "" : #" srcset="\#(copies.joined(separator: ", "))" sizes="\#(sizes)""#
    return #"<img src="\#(url: usual)"\#(choice) alt="\#(alt)"\#(if: !isFirst, #" loading="lazy""#)>"#
  }

  /// A small square picture beside words that say what it shows.
  public static func thumbnail(_ url: String, side: Int = 44) -> HTML {
    let source: String = PictureWidths.address(of: url, atLeast: 180)
    return #"<img class="thumb" src="\#(url: source)" alt="" width="\#(side)" height="\#(side)" loading="lazy">"#
  }
}
