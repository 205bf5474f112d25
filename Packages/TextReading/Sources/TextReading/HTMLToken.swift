import CGumbo

/// A piece of HTML as libgumbo reads it. Tags come as they were written, in lower case, and need not pair up.
public enum HTMLToken: Equatable, Sendable {
  /// With its character references resolved. What a script or a style holds is left out.
  case text(String)
  case start(String, href: String? = nil, isSelfClosing: Bool = false)
  case end(String)
  case comment

  /// Reads any text, in time and memory that grow only with its length.
  public static func all(in html: String) -> [HTMLToken] {
    guard html.utf8.contains(where: { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }) else {
      return [.text(html)]
    }
    return FlatMarkup(Array(html.utf8)).pieces.flatMap(tokens(in:))
  }

  private static func tokens(in piece: [UInt8]) -> [HTMLToken] {
    var options: GumboOptions = kGumboDefaultOptions
    (options.max_errors, options.fragment_context) = (0, GUMBO_TAG_DIV)
    return piece.withUnsafeBytes { bytes in
      guard let start = bytes.bindMemory(to: CChar.self).baseAddress,
        let output = gumbo_parse_with_options(&options, start, bytes.count)
      else { return [] }
      defer { gumbo_destroy_output(&options, output) }
      return output.pointee.root.pointee.v.element.children.elements(of: GumboNode.self).flatMap(tokens(of:))
    }
  }

  private static func tokens(of node: GumboNode) -> [HTMLToken] {
    guard node.type != GUMBO_NODE_COMMENT else { return [.comment] }
    guard node.type == GUMBO_NODE_ELEMENT else { return [.text(String(cString: node.v.text.text))] }
    let element: GumboElement = node.v.element
    let attributes: [GumboAttribute] = element.attributes.elements(of: GumboAttribute.self)
    let written: String = attributes.first.map { String(cString: $0.name) } ?? ""
    switch element.tag {
    case GUMBO_TAG_BR:
      let href: GumboAttribute? = attributes.first { String(cString: $0.name) == "href" }
      let tag = UnsafeRawBufferPointer(start: element.original_tag.data, count: element.original_tag.length)
      let isSelfClosing: Bool = tag.suffix(2).elementsEqual("/>".utf8)
      return [.start(written, href: href.map { String(cString: $0.value) }, isSelfClosing: isSelfClosing)]
    case GUMBO_TAG_WBR: return [.end(written)]
    default:
      let name: String = String(cString: gumbo_normalized_tagname(element.tag))
      return [.start(name), .end(name)]
    }
  }
}

extension GumboVector {
  fileprivate func elements<Element>(of type: Element.Type) -> [Element] {
    UnsafeBufferPointer(start: data, count: Int(length)).compactMap { $0?.load(as: type) }
  }
}
