import Models
import UIMarkup

/// What a screen answers.
public enum ScreenReply: Sendable {
  /// Content for the layout to go around.
  case page(title: String, HTML)
  /// Go to a path on this site. Every form that succeeds ends in one, so that a reload sends nothing twice.
  case redirect(to: String)
  /// Go to another site, such as a payment provider's.
  case leave(for: String)
  /// A picture that may be cached for good or, with a name, a download.
  case file([UInt8], type: String, name: String? = nil)

  /// Go to a screen.
  public static func show(_ screen: some Screen) -> ScreenReply { .redirect(to: screen.url) }
}
