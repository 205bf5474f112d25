import Models
import UIMarkup

/// One state of a screen or component, drawn from sample data for the gallery.
public struct Sample: Sendable {
  public let name: String
  let isAdmin: Bool
  let content: HTML

  public init(_ name: String, isAdmin: Bool = false, _ content: HTML) {
    self.name = name
    self.isAdmin = isAdmin
    self.content = content
  }
}
