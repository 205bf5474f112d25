import Models

/// Joins markup that is written a part to a line, with `if`, `switch` and `for` among the parts.
@resultBuilder
public enum HTMLBuilder {
  public static func buildExpression(_ part: HTML) -> HTML { part }
  public static func buildExpression(_ part: HTML?) -> HTML { part ?? HTML() }
  public static func buildExpression(_ parts: [HTML]) -> HTML { "\(parts)" }
  public static func buildBlock(_ parts: HTML...) -> HTML { parts.count == 1 ? parts[0] : "\(parts)" }
  public static func buildArray(_ parts: [HTML]) -> HTML { "\(parts)" }
  public static func buildOptional(_ part: HTML?) -> HTML { part ?? HTML() }
  public static func buildEither(first part: HTML) -> HTML { part }
  public static func buildEither(second part: HTML) -> HTML { part }
}

extension HTML {
  /// Markup from its parts.
  public init(@HTMLBuilder _ parts: () -> HTML) { self = parts() }
}

/// As `say(_:one:)`, for a sentence with a link or other markup among its values. Its own words stay text.
public func say(html phrase: Phrase<HTML>, one: Phrase<HTML>? = nil) -> HTML {
  "\(phrase.worded(one: one) { "\($0)" })"
}

extension Phrase.StringInterpolation where Value == HTML {
  public mutating func appendInterpolation(_ markup: HTML) { append(markup) }
  public mutating func appendInterpolation(_ text: String) { append("\(text)") }
  public mutating func appendInterpolation(_ number: Int) { append("\(number)", counting: number) }
}
