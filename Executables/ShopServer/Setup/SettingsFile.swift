import Foundation
import Models

/// The service's variables, as systemd reads them. Lines that are not set here stay as they are.
struct SettingsFile {
  private let file: URL
  private var lines: [String]

  init(at file: URL) throws {
    self.file = file
    lines = try String(contentsOf: file, encoding: .utf8).split(omittingEmptySubsequences: false) { $0.isNewline }
      .map(String.init)
    if lines.last == "" { lines.removeLast() }
  }

  /// Of several lines for one variable, the last counts.
  subscript(name: String) -> String? {
    guard let line = lines.last(where: { Self.name(in: $0) == name }) else { return nil }
    let value: String = String(line.drop { $0 != "=" }.dropFirst()).trimmingCharacters(
      in: .init(charactersIn: " \t\"'"))
    return value.isEmpty ? nil : value
  }

  /// It takes the place of the line that is there, or of the example.
  mutating func set(_ name: String, to value: String) {
    let place: Int? =
      lines.lastIndex { Self.name(in: $0) == name } ?? lines.firstIndex { Self.name(in: $0) == "#\(name)" }
    if let place { lines[place] = "\(name)=\(value)" } else { lines.append("\(name)=\(value)") }
  }

  /// Whole or not at all, since it may hold the only copy of a key.
  func save() throws {
    let mask: mode_t = umask(0o077)
    defer { umask(mask) }
    try Data((lines.joined(separator: "\n") + "\n").utf8).write(to: file, options: .atomic)
  }

  private static func name(in line: String) -> String? {
    line.firstIndex(of: "=").map { String(line[..<$0]).trimmed }
  }
}
