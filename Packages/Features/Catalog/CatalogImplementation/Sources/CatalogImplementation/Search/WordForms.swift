/// What else a folded word may stand for.
enum WordForms {
  private static let alphabets: [ClosedRange<UInt32>] = [0x61...0x7A, 0x3B1...0x3C9, 0x430...0x44F]

  /// The singulars and plurals that searching by a word's start would miss.
  static func inflections(of word: String) -> [String] {
    replacingEnd(
      of: word,
      [("s", ""), ("es", ""), ("ies", "y"), ("y", "ies"), ("ves", "f"), ("ves", "fe"), ("aux", "al"), ("ux", "u")])
  }

  /// German's and Spanish's singulars, which would mislead for a word that is known: linen is not line.
  static func unlikelySingulars(of word: String) -> [String] {
    replacingEnd(of: word, [("en", "e"), ("en", ""), ("e", ""), ("er", ""), ("ern", ""), ("ln", "l"), ("ces", "z")])
  }

  /// Words that are one slip away.
  static func guesses(for word: String) -> [String] {
    let letters: [Unicode.Scalar] = Array(word.unicodeScalars)
    guard letters.count >= 4, isLetters(word) else { return [] }
    let alphabet: [Unicode.Scalar] =
      alphabets.first { $0.contains(letters[0].value) }?.compactMap(Unicode.Scalar.init) ?? []
    var guesses: Set<String> = []
    func replace(_ range: Range<Int>, with new: [Unicode.Scalar]) {
      guesses.insert(
        String(String.UnicodeScalarView(letters[..<range.lowerBound] + new + letters[range.upperBound...])))
    }
    for index in letters.indices {
      replace(index..<index + 1, with: [])
      if index > 0 { replace(index - 1..<index + 1, with: [letters[index], letters[index - 1]]) }
      for letter in alphabet {
        replace(index..<index + 1, with: [letter])
        replace(index..<index, with: [letter])
      }
    }
    return guesses.sorted()
  }

  /// Where the last part of a compound may start.
  static func endings(of word: String) -> [String] {
    guard word.utf8.count >= 7, case let letters = word.unicodeScalars, letters.count >= 7, isLetters(word) else {
      return []
    }
    return (3...letters.count - 3).map { String(letters.dropFirst($0)) }
  }

  private static func isLetters(_ word: String) -> Bool { word.unicodeScalars.allSatisfy(\.properties.isAlphabetic) }

  private static func replacingEnd(of word: String, _ rules: [(end: String, other: String)]) -> [String] {
    rules.filter { word.hasSuffix($0.end) && !word.hasSuffix("ss") }.map { word.dropLast($0.end.count) + $0.other }
      .filter { $0.count >= 3 }
  }
}
