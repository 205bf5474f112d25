// swift-format-ignore-file
import Models

extension Language {
  /// Every phrase that the built-in features say, one to a line. Another language's catalog has the same keys.
  static let english: Language = Language("en", words: [
  ])
}
