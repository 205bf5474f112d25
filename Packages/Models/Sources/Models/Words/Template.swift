/// A text with numbered gaps, such as `Only {1} left`.
struct Template {
  private let start: Substring
  /// Each gap, counted from 0, and the words that follow it.
  private var gaps: [(index: Int, words: Substring)] = []

  init(_ text: String) {
    var (start, rest): (Substring?, Substring) = (nil, text[...])
    var brace = rest.startIndex
    while let open = rest[brace...].firstIndex(of: "{") {
      brace = rest.index(after: open)
      let digits = rest[brace...].prefix(while: \.isNumber)
      guard let number = Int(digits), rest[digits.endIndex...].first == "}" else { continue }
      if start == nil { start = rest[..<open] } else { gaps[gaps.count - 1].words = rest[..<open] }
      rest = rest[digits.endIndex...].dropFirst()
      brace = rest.startIndex
      gaps.append((number - 1, rest))
    }
    self.start = start ?? rest
  }

  func filled<Value>(with values: [Value], _ words: (String) -> Value) -> [Value] {
    [words(String(start))]
      + gaps.flatMap { (values.indices.contains($0.index) ? [values[$0.index]] : []) + [words(String($0.words))] }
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
