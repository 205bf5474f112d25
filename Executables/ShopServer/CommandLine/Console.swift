import Foundation
import Models

/// Writes whole lines at once, so that a program that reads them through a pipe is not kept waiting.
enum Console {
  static func say(_ text: String) { try? FileHandle.standardOutput.write(contentsOf: Array("\(text)\n".utf8)) }

  /// For text that may hold another server's words.
  static func sayOnOneLine(_ text: String) { say(oneLine(text)) }

  /// One line on standard error, whatever a driver's message holds.
  static func warn(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Array("\(oneLine(text))\n".utf8))
  }

  private static func oneLine(_ text: String) -> String {
    text.unicodeScalars.split(whereSeparator: \.isControl).map { String($0) }.joined(separator: " ")
  }

  static func columns(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
  }
}
