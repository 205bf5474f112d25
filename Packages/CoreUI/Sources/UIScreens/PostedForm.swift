import Models

/// The body of a form, URL-encoded or multipart. Where a name is repeated, the last value counts.
public struct PostedForm: Sendable {
  static let fieldLimit: Int = 20_000
  /// The most for one that is URL-encoded, and for all the text of one with files.
  static let textBytes: Int = 8 << 20
  private static let nameBytes: Int = 255
  private static let valueBytes: Int = 1 << 20
  private static let deepestName: Int = 8
  private static var unreadable: Problem { Problem(.malformed, say("The form could not be read.")) }

  public private(set) var values: [String: String] = [:]
  /// The files that were chosen, by field.
  public private(set) var files: [String: [UInt8]] = [:]
  /// All of them, where a field takes several.
  public private(set) var fileLists: [String: [[UInt8]]] = [:]
  /// For `a.b.c`: `b` under `a`, and `c` under `a.b`.
  private var keys: [String: Set<String>] = [:]
  /// In a query, a list repeats its name.
  private(set) var lists: [String: [String]] = [:]
  private var fieldCount: Int = 0
  private var byteCount: Int = 0

  init() {}

  init(urlEncoded bytes: some Collection<UInt8>) throws(Problem) {
    for pair in bytes.split(separator: UInt8(ascii: "&"), maxSplits: Self.fieldLimit) {
      guard let (name, value) = Self.decode(pair) else { throw Self.unreadable }
      try add(value, named: name)
    }
  }

  /// Links gather parameters on their way, in any encoding, so one that cannot be read is left out.
  init(query: some Collection<UInt8>) {
    for pair in query.split(separator: UInt8(ascii: "&")) {
      guard let (name, value) = Self.decode(pair), (try? add(value, named: name)) != nil else { continue }
      if self[name] != nil { lists[name, default: []].append(value) }
    }
  }

  init(body: [UInt8], contentType: String) throws(Problem) {
    guard Self.isMultipart(contentType) else {
      try self.init(urlEncoded: body)
      return
    }
    self.init()
    guard let boundary = contentType.split(separator: "boundary=").dropFirst().first?.prefix(72).filter({ $0 != "\"" })
    else { throw Self.unreadable }
    let delimiter = Array("\r\n--\(boundary)".utf8)
    var rest = body.dropFirst(delimiter.count - 2)
    while !rest.starts(with: "--".utf8) {
      guard let end = rest.firstRange(of: delimiter),
        let gap = rest[..<end.lowerBound].prefix(4096).firstRange(of: "\r\n\r\n".utf8)
      else { throw Self.unreadable }
      let (head, content) = (rest[..<gap.lowerBound], rest[gap.upperBound..<end.lowerBound])
      let afterName = head.firstRange(of: " name=\"".utf8).map { head[$0.upperBound...] } ?? []
      let name = String(decoding: afterName.prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self)
      if head.firstRange(of: "filename=".utf8) == nil {
        try add(String(decoding: content.prefix(Self.valueBytes + 1), as: UTF8.self), named: name)
      } else {
        try count(name)
        if !content.isEmpty { files[name] = Array(content) }
        if !content.isEmpty, let file = files[name] { fileLists[name, default: []].append(file) }
      }
      rest = rest[end.upperBound...]
    }
  }

  static func isMultipart(_ contentType: String) -> Bool { contentType.hasPrefix("multipart/form-data") }

  /// A field's text, or `nil` if it was left blank.
  public subscript(field: String) -> String? { values[field].flatMap { $0.trimmed.isEmpty ? nil : $0 } }

  /// What comes next in the names that start with a path, in order: `0` and `1` for `rows.0.name` and `rows.1.name`.
  public func keys(under path: String) -> [String] { keys[path]?.sorted() ?? [] }

  private static func decode(_ pair: some Collection<UInt8>) -> (name: String, value: String)? {
    let name = pair.prefix { $0 != UInt8(ascii: "=") }
    guard let key = String(percentEncoded: name, plusIsSpace: true),
      let value = String(percentEncoded: pair.dropFirst(name.count + 1), plusIsSpace: true)
    else { return nil }
    return (key, value)
  }

  private mutating func count(_ name: String) throws(Problem) {
    fieldCount += 1
    guard fieldCount <= Self.fieldLimit else {
      throw Problem(.tooLarge, say("The form has more than \(Self.fieldLimit) fields."))
    }
    guard name.utf8.count <= Self.nameBytes, !name.hasTooManyMarks else {
      throw Problem(.malformed, say("The form has a field whose name is too long."))
    }
  }

  private mutating func add(_ value: String, named name: String) throws(Problem) {
    try count(name)
    byteCount += value.utf8.count
    guard value.utf8.count <= Self.valueBytes else {
      throw Problem(.tooLarge, say("The field \(name.quoted) has more than \(Self.valueBytes >> 20) MiB of text."))
    }
    guard byteCount <= Self.textBytes else {
      throw Problem(.tooLarge, say("The form has more than \(Self.textBytes >> 20) MiB of text."))
    }
    guard !value.hasTooManyMarks else { throw Problem(.invalid, field: name, String.marksComplaint) }
    values[name] = value
    let parts = name.utf8.split(separator: UInt8(ascii: "."), maxSplits: Self.deepestName)
    for (parent, part) in zip(parts, parts.dropFirst()) {
      keys[String(Substring(name.utf8[..<parent.endIndex])), default: []].insert(String(Substring(part)))
    }
  }
}
