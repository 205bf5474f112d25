import TextReading

/// The text that a reader sees of a description, near enough to find words in. It is never shown.
struct VisibleText {
  /// Tags that may stand in the middle of a word.
  private static let inlineTags: Set<String> = ["b", "i", "u", "em", "strong", "span", "font", "wbr"]

  private(set) var bytes: [UInt8] = []

  init(html: String) {
    for token in HTMLToken.all(in: html) {
      switch token {
      case .text(let text): bytes += text.utf8
      case .start(let name, _, _), .end(let name): if !Self.inlineTags.contains(name) { bytes += " ".utf8 }
      case .comment: break
      }
    }
  }
}
