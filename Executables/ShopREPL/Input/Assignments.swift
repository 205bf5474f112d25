import CommandOptions
import Foundation
import Models

extension JSON {
  /// Builds a request's fields from `field=value` words. The schema says what each value is, so `007` can stay text.
  init(assignments words: some Sequence<Word>, schema: Schema) throws {
    self = [:]
    for word in words {
      guard let (name, text) = word.text.split(atFirst: "=") else {
        let example = schema.properties.first { $0.isRequired && !$0.name.hasSuffix("Id") }?.name ?? "field"
        let advice = self == [:] ? "Write \(example)=VALUE." : "A value with spaces needs quotes."
        throw UsageError("\(word.text.quoted) is not field=value. \(advice)")
      }
      let path = try FieldPath(name, in: schema)
      try path.assign(text == "null" && !word.isQuoted ? .null : Self.value(text, at: path), in: &self)
    }
  }

  private static func value(_ text: String, at path: FieldPath) throws -> JSON {
    switch path.schema {
    case .upload: return .bytes(try Upload(contentsOf: text).bytes)
    case .list(let element, _) where element.isScalar && text.utf8.first != UInt8(ascii: "["):
      return .array(text.unicodeScalars.split(separator: ",").map { element.value(fromText: String($0).trimmed) })
    case .list, .map, .object:
      guard text.utf8.first?.isAny(of: "[{") == true else {
        let part = path.schema.fieldPaths.first?.path ?? "KEY"
        throw UsageError("\(path.text) has parts: write \(path.text).\(part)=VALUE, or give it as JSON.")
      }
      do {
        return try JSON(parsing: text)
      } catch {
        throw UsageError("\(path.text): \(error.detail ?? error.title)")
      }
    default: return path.schema.value(fromText: text)
    }
  }
}

extension Upload {
  /// Reads a file, but no more of it than the daemon would take.
  init(contentsOf path: String) throws {
    let descriptor = open(path.hasPrefix("~/") ? NSString(string: path).expandingTildeInPath : path, O_RDONLY)
    guard descriptor >= 0 else { throw UsageError(cannotRead: path) }
    defer { close(descriptor) }
    self.init(bytes: [])
    while let chunk = try readChunk(from: descriptor, named: path) {
      bytes += chunk
      guard bytes.count <= Limits.uploadBytes else {
        throw UsageError("\(path) is larger than \(Limits.uploadBytes >> 20) MiB.")
      }
    }
  }
}

/// The next bytes of a file, as soon as there are any; `nil` at its end.
func readChunk(from descriptor: Int32, named name: String) throws(UsageError) -> [UInt8]? {
  var buffer = [UInt8](repeating: 0, count: 1 << 16)
  let count = read(descriptor, &buffer, 1 << 16)
  guard count >= 0 else { throw UsageError(cannotRead: name) }
  return count == 0 ? nil : Array(buffer.prefix(count))
}

extension UsageError {
  fileprivate init(cannotRead name: String) {
    let reason = String(cString: strerror(errno))
    self.init("Cannot read \(name): \(reason).")
  }
}
