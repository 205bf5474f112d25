import Foundation

/// Splits text into words without case or accents. Both databases are given only these, so both match alike.
enum SearchWords {
  private static let longestWord: Int = 40
  /// Letters that Unicode does not take apart, as people type them on a keyboard that lacks them.
  private static let respellings: [Unicode.Scalar: String] = [
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i", "ς": "σ",
  ]

  /// Each word is letters and digits alone, so none can be taken for an engine's syntax.
  static func of(_ text: String, isQuery: Bool = false) -> [String] { of(Array(text.utf8), isQuery: isQuery) }

  static func of(_ bytes: [UInt8], isQuery: Bool = false) -> [String] {
    var words: [String] = []
    var run: [UInt8] = []
    var isASCII = true
    func endRun() {
      if !isASCII {
        words += folded(String(decoding: run, as: UTF8.self), isQuery: isQuery)
      } else if !run.isEmpty {
        words.append(String(decoding: run.prefix(longestWord), as: UTF8.self))
      }
      run.removeAll(keepingCapacity: true)
      isASCII = true
    }
    for byte in bytes {
      switch byte {
      case 0x30...0x39, 0x61...0x7A: run.append(byte)
      case 0x41...0x5A: run.append(byte | 0x20)
      case 0x80...:
        run.append(byte)
        isASCII = false
      default: endRun()
      }
    }
    endRun()
    return words
  }

  private static func folded(_ text: String, isQuery: Bool) -> [String] {
    var sounds: UnspacedRun = UnspacedRun(isQuery: isQuery)
    var words: [String] = []
    var word = String.UnicodeScalarView()
    func endWord() {
      if !word.isEmpty { words.append(String(String.UnicodeScalarView(word.prefix(longestWord)))) }
      word.removeAll()
    }
    for scalar in text.decomposedStringWithCompatibilityMapping.lowercased().unicodeScalars where !isSilent(scalar) {
      let properties = scalar.properties
      if sounds.breaks(at: scalar) { words += sounds.end() }
      if sounds.take(scalar) {
        endWord()
        continue
      }
      if let respelling = respellings[scalar] {
        word += respelling.unicodeScalars
      } else if properties.isIdeographic {
        // Chinese and Japanese put no spaces between words, so each character counts as one.
        endWord()
        word.append(scalar)
        endWord()
      } else if properties.isAlphabetic || properties.numericType != nil || properties.isGraphemeExtend {
        word.append(scalar)
      } else {
        endWord()
      }
    }
    endWord()
    return words + sounds.end()
  }

  /// Accents, the vowel points of Hebrew and Arabic, and what is invisible, such as a soft hyphen.
  private static func isSilent(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0x300...0x36F, 0x591...0x5BD, 0x64B...0x65F: true
    default: scalar.properties.isDefaultIgnorableCodePoint
    }
  }
}

/// Letters of a script that spells sounds and puts no spaces between words. Each pair of neighbours counts as a word.
private struct UnspacedRun {
  private enum Script { case hiragana, katakana, southeastAsian }

  private static let lengthMark: Unicode.Scalar = "ー"

  let isQuery: Bool
  private var letters: [String] = []
  private var script: Script?

  init(isQuery: Bool) { self.isQuery = isQuery }

  /// In a query, a change of script is most likely the start of another word.
  func breaks(at scalar: Unicode.Scalar) -> Bool {
    guard !letters.isEmpty, scalar != Self.lengthMark, !scalar.properties.isGraphemeExtend else { return false }
    return Self.script(of: scalar).map { isQuery && $0 != script } ?? true
  }

  mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    if !letters.isEmpty, scalar.properties.isGraphemeExtend {
      letters[letters.count - 1].unicodeScalars.append(scalar)
      return true
    }
    guard let next = scalar == Self.lengthMark ? script ?? .katakana : Self.script(of: scalar) else { return false }
    let isKatakana: Bool = next == .katakana && scalar != Self.lengthMark
    letters.append(String(isKatakana ? Unicode.Scalar(scalar.value - 0x60) ?? scalar : scalar))
    script = next
    return true
  }

  mutating func end() -> [String] {
    defer { (letters, script) = ([], nil) }
    let pairs: [String] = zip(letters, letters.dropFirst()).map(+)
    return isQuery && !pairs.isEmpty ? pairs : pairs + letters.suffix(1)
  }

  private static func script(of scalar: Unicode.Scalar) -> Script? {
    switch scalar.value {
    case 0x3041...0x3096: .hiragana
    case 0x30A1...0x30F6: .katakana
    case 0xE01...0xEFF, 0x1000...0x109F, 0x1780...0x17FF: scalar.properties.isAlphabetic ? .southeastAsian : nil
    default: nil
    }
  }
}
