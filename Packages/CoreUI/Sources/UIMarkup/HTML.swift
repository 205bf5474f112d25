import Models

/// Markup that is safe by construction: only literals are taken as HTML, and whatever is interpolated is escaped.
///
/// Put attribute values in double quotes, and write `\(url:)` for an address that came from a user.
public struct HTML: ExpressibleByStringInterpolation, Equatable, Sendable, CustomStringConvertible {
  /// Builds markup from a string literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var html: HTML = HTML()

    public init(literalCapacity: Int, interpolationCount: Int) {
      html.bytes.reserveCapacity(literalCapacity + interpolationCount * 16)
    }

    public mutating func appendLiteral(_ literal: StaticString) { literal.withUTF8Buffer { html.bytes += $0 } }
    public mutating func appendInterpolation(_ text: String?) {
      guard let bytes = text?.utf8 else { return }
      if bytes.contains(where: HTML.needsEscape) { html.append(text: bytes) } else { html.bytes += bytes }
    }
    public mutating func appendInterpolation(_ number: Int) { html.bytes += String(number).utf8 }
    public mutating func appendInterpolation(_ value: (some TextValue)?) { appendInterpolation(value?.rawValue) }
    public mutating func appendInterpolation(_ markup: HTML?) { if let markup { html.bytes += markup.bytes } }
    public mutating func appendInterpolation(_ markup: [HTML]) { for part in markup { html.bytes += part.bytes } }

    /// The link to a page.
    public mutating func appendInterpolation(link screen: some Screen) { appendInterpolation(screen.url) }

    /// An address on the web or on this site. Any other, such as a script, becomes `#`.
    public mutating func appendInterpolation(url: String) { appendInterpolation(HTML.isSafe(url: url) ? url : "#") }

    /// JSON for the inside of a `script` element, which nothing in it can end.
    public mutating func appendInterpolation(data json: JSON) {
      for byte in json.serialized {
        if byte == UInt8(ascii: "<") { html.bytes += #"\u003c"#.utf8 } else { html.bytes.append(byte) }
      }
    }

    /// Markup that is there only if the condition holds.
    public mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> HTML) {
      if condition { appendInterpolation(markup()) }
    }

    /// Markup that is there only if the value is.
    public mutating func appendInterpolation<Value>(with value: Value?, _ markup: (Value) -> HTML) {
      appendInterpolation(value.map(markup))
    }

    /// Markup for each of some values.
    public mutating func appendInterpolation<Values: Sequence>(each values: Values, _ markup: (Values.Element) -> HTML)
    { appendInterpolation(values.map(markup)) }
  }

  /// As UTF-8.
  public internal(set) var bytes: [UInt8] = []

  public init() {}
  public init(stringLiteral literal: StaticString) { bytes = literal.withUTF8Buffer { Array($0) } }
  public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.html }

  public var description: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether an address is a path on this site, and cannot be read as another host's.
  public static func isLocal(url: String) -> Bool {
    url.utf8.first == UInt8(ascii: "/") && url.utf8.dropFirst().first != UInt8(ascii: "/")
      && url.utf8.allSatisfy { $0 > 0x20 && $0 != UInt8(ascii: "\\") }
  }

  static func isSafe(url: String) -> Bool { isLocal(url: url) || TextFormat.webAddress.accepts(url) }

  private static func needsEscape(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "&", "<", ">", "\"", "'": true
    default: false
    }
  }

  mutating func append(text: some Sequence<UInt8>) {
    for byte in text {
      switch Unicode.Scalar(byte) {
      case "&": bytes += "&amp;".utf8
      case "<": bytes += "&lt;".utf8
      case ">": bytes += "&gt;".utf8
      case "\"": bytes += "&quot;".utf8
      case "'": bytes += "&#39;".utf8
      default: bytes.append(byte)
      }
    }
  }
}
