import CommandOptions
import Foundation
import Models

/// What Tab offers, read from the messages' schemas.
struct Completion {
  /// What to add at the cursor, and the choices that remain.
  struct Offer: Equatable {
    var insertion: String
    var choices: [String]
  }

  let messages: Messages
  /// Values that replies have shown, by the name of the field that takes them.
  var seenValues: [String: Set<String>] = [:]

  func offer(after line: String) -> Offer {
    // The marker keeps a word that has not been started, and a closing quote one that has not been finished.
    let words = ["", "\"", "'"].lazy.compactMap { try? WordScanner.words(in: line + "\0" + $0) }.first ?? []
    guard !words.isEmpty else { return Offer(insertion: "", choices: []) }
    let earlier = words.dropLast().map(\.text)
    let typed = String(words[earlier.count].text.unicodeScalars.dropLast())
    let openQuote = ["\"", "'"].first {
      (try? WordScanner.words(in: line)) == nil && (try? WordScanner.words(in: line + $0)) != nil
    }
    let matches = candidates(for: typed, after: earlier).filter { $0.utf8.starts(with: typed.utf8) }.sorted()
    guard let first = matches.first, let last = matches.last else { return Offer(insertion: "", choices: []) }

    let shared = String(zip(first, last).prefix { $0 == $1 }.map(\.0))
    var insertion = shared.unicodeScalars.dropFirst(typed.unicodeScalars.count).map {
      (openQuote == nil ? " \"'\\" : openQuote == "\"" ? "\"\\" : "").unicodeScalars.contains($0)
        ? "\\\($0)" : String($0)
    }.joined()
    if matches.count == 1, first.utf8.last?.isAny(of: ".=/") == false { insertion += (openQuote ?? "") + " " }
    return Offer(
      insertion: insertion, choices: matches.map { $0.split(atFirst: "=").flatMap { $1.isEmpty ? nil : $1 } ?? $0 })
  }

  private func candidates(for typed: String, after earlier: [String]) -> [String] {
    guard let command = earlier.first else { return messages.names + Session.builtIns }
    if command == "help" { return earlier.count == 1 ? messages.names : [] }
    if command == "import" {
      return typed.hasPrefix("-") ? ImportArguments.options.map(\.spelling) : files(like: typed)
    }
    if command == "export" {
      return typed.hasPrefix("-") ? ExportArguments.options.map(\.spelling) : files(like: typed)
    }
    guard let schema = try? messages[command]?.schema else { return [] }
    if let (name, value) = typed.split(atFirst: "=") {
      guard let path = try? FieldPath(name, in: schema) else { return [] }
      return values(for: path, like: value).map { "\(name)=\($0)" }
    }
    let given = Set(earlier.compactMap { $0.split(atFirst: "=").map { $0.before + "=" } })
    let parent = typed.lastIndex(of: ".").map { String(typed[..<$0]) }
    guard let shape = parent.map({ try? FieldPath($0, in: schema).schema }) ?? schema else { return [] }
    return parts(of: shape).map { (parent.map { $0 + "." } ?? "") + $0 }.filter { !given.contains($0) }
  }

  private func parts(of schema: Schema) -> [String] {
    func ending(_ schema: Schema) -> String {
      if case .list(let element, _) = schema { element.isScalar ? "=" : "." } else { schema.isScalar ? "=" : "." }
    }
    return switch schema {
    case .list(let element, _): ["0" + ending(element)]
    case .map(let keys, let values, _): seenValues[keys.format?.name ?? "", default: []].map { $0 + ending(values) }
    default: schema.properties.map { $0.name + ending($0.schema) }
    }
  }

  private func values(for path: FieldPath, like typed: String) -> [String] {
    switch path.schema {
    case .boolean: return ["true", "false"]
    case .upload: return files(like: typed)
    case .text(let rule) where !rule.choices.isEmpty: return rule.choices
    case .list(.text(let rule), _):
      let listed = typed.lastIndex(of: ",").map { String(typed[...$0]) } ?? ""
      return rule.choices.map { listed + $0 }
    default: if case .key(let name) = path.steps.last { return Array(seenValues[name] ?? []) } else { return [] }
    }
  }

  private func files(like typed: String) -> [String] {
    let folder = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
    let place = folder.isEmpty ? "." : NSString(string: folder).expandingTildeInPath
    return ((try? FileManager.default.contentsOfDirectory(atPath: place)) ?? [])
      .filter { $0.printable == $0 && (!$0.hasPrefix(".") || typed.hasPrefix(folder + ".")) }
      .map { folder + $0 + (FileManager.default.fileExists(atPath: "\(place)/\($0)/.") ? "/" : "") }
  }
}
