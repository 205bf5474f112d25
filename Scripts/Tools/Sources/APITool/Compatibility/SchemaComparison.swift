import Models

/// Compares two JSON Schemas. A request may only come to allow more, and a reply to promise more.
struct SchemaComparison {
  enum Direction {
    case request, reply
  }

  private static let annotations: Set<String> = [
    "description", "title", "examples", "example", "deprecated", "$comment",
  ]
  private static let structure: Set<String> = [
    "type", "enum", "properties", "required", "additionalProperties", "propertyNames", "items", "default",
  ]

  let old: APIDocument
  let new: APIDocument
  let direction: Direction
  /// The pairs of references that are being compared, so that a type may contain itself.
  var open: [[JSON?]] = []

  func breaks(from before: JSON?, to after: JSON?, at place: String) -> [String] {
    let (olds, news) = (old.alternatives(of: before ?? [:]), new.alternatives(of: after ?? [:]))
    let pairings =
      direction == .request
      ? olds.map { before in news.map { (before, $0) } } : news.map { after in olds.map { ($0, after) } }
    return pairings.flatMap { candidates -> [String] in
      let outcomes = candidates.filter(typesAgree).map { breaks(ofOne: $0, to: $1, at: place) }
      return outcomes.min { $0.count < $1.count }
        ?? ["\(place) was \(Self.types(olds, in: old)), and is now \(Self.types(news, in: new))"]
    }
  }

  private static func types(_ schemas: [JSON], in document: APIDocument) -> String {
    schemas.map { document.resolved($0)["type"]?.string ?? "anything" }.joined(separator: " or ")
  }

  /// The schema that says what is sent, and the one that says what its reader can take.
  private func writerAndReader(_ before: JSON, _ after: JSON) -> (writer: JSON, reader: JSON) {
    direction == .request ? (before, after) : (after, before)
  }

  private func typesAgree(_ before: JSON, _ after: JSON) -> Bool {
    let (writer, reader) = writerAndReader(old.resolved(before), new.resolved(after))
    return reader != false && (reader["type"] == nil || reader["type"] == writer["type"])
  }

  private func breaks(ofOne before: JSON, to after: JSON, at place: String) -> [String] {
    let references = [before["$ref"], after["$ref"]]
    guard !open.contains(references) else { return [] }
    var inner = self
    if references != [nil, nil] { inner.open.append(references) }
    let (before, after) = (old.resolved(before), new.resolved(after))
    guard before["type"] != "null" || after["type"] != "null" else { return [] }
    return choices(before, after, at: place) + limits(before, after, at: place)
      + inner.properties(before, after, at: place) + inner.contents(before, after, at: place)
  }

  private func choices(_ before: JSON, _ after: JSON, at place: String) -> [String] {
    let (writer, reader) = writerAndReader(before, after)
    guard let known = reader["enum"]?.elements else { return [] }
    guard let sent = writer["enum"]?.elements else {
      return ["\(place) is \(direction == .request ? "now" : "no longer") one of \(JSON.array(known))"]
    }
    return sent.filter { !known.contains($0) }
      .map { "\(place) \(direction == .request ? "no longer accepts" : "may now be") \($0)" }
  }

  /// A keyword that is not understood, such as a pattern, has to stay as it was.
  private func limits(_ before: JSON, _ after: JSON, at place: String) -> [String] {
    let (writer, reader) = writerAndReader(before, after)
    var keywords = (reader.members ?? []).filter { limit in
      guard !Self.annotations.contains(limit.key), !Self.structure.contains(limit.key), !limit.key.hasPrefix("x-")
      else { return false }
      let isCount = ["minLength", "minItems", "minProperties"].contains(limit.key)
      guard let bound = limit.value.integer, let sent = writer[limit.key]?.integer ?? (isCount ? 0 : nil) else {
        return writer[limit.key] != limit.value
      }
      if isCount || limit.key.lowercased().hasSuffix("minimum") { return sent < bound }
      return limit.key.lowercased().contains("max") ? sent > bound : sent != bound
    }
    .map(\.key)
    if before["default"] != nil, before["default"] != after["default"] { keywords.append("default") }
    return keywords.map { "\(place) had \($0) \(before[$0] ?? "unset"), and now has \(after[$0] ?? "unset")" }
  }

  private func properties(_ before: JSON, _ after: JSON, at place: String) -> [String] {
    let changed = before.members(of: "properties").flatMap { property -> [String] in
      guard let match = after["properties"]?[property.key] else { return ["\(place).\(property.key) is gone"] }
      return breaks(from: property.value, to: match, at: "\(place).\(property.key)")
    }
    let (writer, reader) = writerAndReader(before, after)
    let unmet = reader.elements(of: "required").filter { name in
      !writer.elements(of: "required").contains(name) && !changed.contains("\(place).\(name.plainText) is gone")
    }
    return changed
      + unmet.map { "\(place).\($0.plainText) is \(direction == .request ? "now required" : "no longer guaranteed")" }
  }

  /// A list's elements, and a map's keys and values.
  private func contents(_ before: JSON, _ after: JSON, at place: String) -> [String] {
    let (writer, reader) = writerAndReader(before, after)
    return [("items", "[]"), ("propertyNames", "'s keys"), ("additionalProperties", ".*")].flatMap {
      keyword, suffix -> [String] in
      guard reader[keyword] != nil, writer[keyword] != false else { return [] }
      guard reader[keyword] != false else { return ["\(place) has changed in whether it may have other fields"] }
      return breaks(from: before[keyword], to: after[keyword], at: place + suffix)
    }
  }
}
