/// A text with numbered gaps, such as `Only {1} left`.
struct Template {
  private let start: Substring
  /// Each gap, counted from 0, and the words that follow it.
  private var gaps: [(index: Int, words: Substring)] = []

  init(_ text: String) {
    var (start, rest): (Substring?, Substring.UTF8View) = (nil, text[...].utf8)
    var brace = rest.startIndex
    while let open = rest[brace...].firstIndex(of: UInt8(ascii: "{")) {
      brace = rest.index(after: open)
      let digits = rest[brace...].prefix { $0.isASCIIDigit }
      guard let number = Int(Substring(digits)), rest[digits.endIndex...].first == UInt8(ascii: "}") else { continue }
      if start == nil {
        start = Substring(rest[..<open])
      } else {
        gaps[gaps.count - 1].words = Substring(rest[..<open])
      }
      rest = rest[digits.endIndex...].dropFirst()
      brace = rest.startIndex
      gaps.append((number - 1, Substring(rest)))
    }
    self.start = start ?? Substring(rest)
  }

  func filled<Value>(with values: [Value], _ words: (String) -> Value) -> [Value] {
    var parts = [words(String(start))]
    for gap in gaps {
      if values.indices.contains(gap.index) { parts.append(values[gap.index]) }
      parts.append(words(String(gap.words)))
    }
    return parts
  }

  /// What fills the gaps in a sentence, if it has this form.
  func values(in sentence: String) -> [String]? {
    guard let last = gaps.last, sentence.hasPrefix(start), sentence.dropFirst(start.count).hasSuffix(last.words) else {
      return nil
    }
    var (values, rest): ([String], Substring) = ([], sentence.dropFirst(start.count).dropLast(last.words.count))
    for gap in gaps.dropLast() {
      guard let words = rest.firstRange(of: gap.words) else { return nil }
      values.append(String(rest[..<words.lowerBound]))
      rest = rest[words.upperBound...]
    }
    return values + [String(rest)]
  }
}
