import Models

/// HTML in a form that libgumbo can be trusted with.
///
/// Its tree builder is quadratic in depth, and aborts on some nestings, such as a select in an SVG in a table. So it
/// gets nothing to nest: `<p id=a>` becomes `<br p id=a>`, and `</p>` becomes `<wbr p>`. It is quadratic in one tag's
/// attributes too, so a tag with absurdly many is cut, and its rest is read as text.
struct FlatMarkup {
  /// The comparisons of attributes that all tags may cost together, before each is held to `ordinaryWords`.
  private static let mostWork: Int = 8_000_000
  private static let ordinaryWords: Int = 256

  /// Each is to be parsed by itself.
  private(set) var pieces: [[UInt8]] = []
  private var piece: [UInt8] = []
  private var tag: PossibleTag?
  private var work: Int = 0

  init(_ source: [UInt8]) {
    let lastTagEnd: Int = source.lastIndex(of: UInt8(ascii: ">")) ?? 0
    var rest: ArraySlice<UInt8> = source[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "<"), rest.startIndex > lastTagEnd {
        append("&lt;")
      } else if byte == UInt8(ascii: "<") {
        rewriteTag(at: &rest)
      } else if byte == UInt8(ascii: "&"), !Self.startsReference(rest) {
        append("&amp;")
      } else {
        append(byte)
      }
    }
    pieces.append(piece)
  }

  /// Without this `?a=1&copy=2` in plain text would get a copyright sign, and a long number would overflow.
  private static func startsReference(_ rest: ArraySlice<UInt8>) -> Bool {
    let longest: Int = rest.first == UInt8(ascii: "#") ? 9 : 32
    let name: ArraySlice<UInt8> = rest.prefix(longest).prefix {
      $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "#")
    }
    return rest.dropFirst(name.count).first == UInt8(ascii: ";")
  }

  /// Scripts and styles stay, since they hold no markup, and libgumbo must know where they end.
  private mutating func rewriteTag(at rest: inout ArraySlice<UInt8>) {
    let isEnd: Bool = rest.first == UInt8(ascii: "/")
    let afterSlash: ArraySlice<UInt8> = rest.dropFirst(isEnd ? 1 : 0)
    guard afterSlash.first?.isASCIILetter == true else { return append("<") }
    tag = tag ?? PossibleTag()
    let name: ArraySlice<UInt8> = afterSlash.prefix(7).prefix { !PossibleTag.isSpace($0) && !"/>".utf8.contains($0) }
    if ["script", "style"].contains(String(decoding: name, as: UTF8.self).lowercased()) {
      // One that closes itself holds nothing, whatever a browser would say.
      guard afterSlash.prefix(512).prefix(while: { $0 != UInt8(ascii: ">") }).last == UInt8(ascii: "/") else {
        return append("<")
      }
    }
    rest = afterSlash
    append(isEnd ? "<wbr " : "<br ")
  }

  private mutating func append(_ text: String) { for byte in text.utf8 { append(byte) } }

  private mutating func append(_ byte: UInt8) {
    piece.append(byte)
    guard var open = tag else { return }
    let before: Int = open.words
    tag = open.continues(past: byte) ? open : nil
    guard open.words > before else { return }
    work += open.words
    guard work > Self.mostWork, open.words > Self.ordinaryWords else { return }
    pieces.append(piece)
    (piece, tag) = ([], nil)
  }
}

/// A stretch that may be one tag. It errs only towards being longer, and having more attributes, than libgumbo finds.
private struct PossibleTag {
  private(set) var words: Int = 0
  private var lastVisible: UInt8 = 0
  private var followsSpace: Bool = false
  private var mayBeInQuotes: (double: Bool, single: Bool) = (false, false)

  static func isSpace(_ byte: UInt8) -> Bool {
    byte == 0x20 || byte == 0x09 || byte == 0x0A || byte == 0x0C || byte == 0x0D
  }

  mutating func continues(past byte: UInt8) -> Bool {
    let isSpace: Bool = Self.isSpace(byte)
    switch byte {
    case UInt8(ascii: ">"): guard mayBeInQuotes.double || mayBeInQuotes.single else { return false }
    case UInt8(ascii: "\""): (mayBeInQuotes.double, words) = (lastVisible == UInt8(ascii: "="), words + 1)
    case UInt8(ascii: "'"): (mayBeInQuotes.single, words) = (lastVisible == UInt8(ascii: "="), words + 1)
    case UInt8(ascii: "/"): words += 1
    default: if isSpace, !followsSpace { words += 1 }
    }
    followsSpace = isSpace
    if !isSpace { lastVisible = byte }
    return true
  }
}
