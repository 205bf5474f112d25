import Models

/// Finds what would break a client that was written against the old document.
struct Compatibility {
  private typealias Operation = APIDocument.Operation

  let old: APIDocument
  let new: APIDocument

  /// A sentence for each break, starting with its message's name.
  func breaks() -> [String] {
    old.operations.flatMap { before -> [String] in
      guard let after = new.operations.first(where: { $0.name == before.name }) else {
        return ["\(before.name): the operation is gone"]
      }
      let route = before.route == after.route ? [] : ["the route \(before.route) is now \(after.route)"]
      let found = [
        route, access(before, after), parameters(before, after), body(before, after), replies(before, after),
      ]
      return found.joined().map { "\(before.name): \($0)" }
    }
  }

  private func access(_ before: Operation, _ after: Operation) -> [String] {
    func admits(_ wanted: JSON, holding held: JSON) -> Bool {
      (wanted.members ?? []).allSatisfy { scheme in
        guard let scopes = held[scheme.key]?.elements else { return false }
        let granted = Set(scopes.map { Scope(rawValue: $0.plainText) })
        return wanted.elements(of: scheme.key).allSatisfy { Scope(rawValue: $0.plainText).isGranted(by: granted) }
      }
    }
    return before.security.filter { held in !after.security.contains { admits($0, holding: held) } }
      .map { "access is stricter: \($0 == [:] ? "a caller with no credential" : $0.description) is now refused" }
  }

  private func parameters(_ before: Operation, _ after: Operation) -> [String] {
    func label(_ parameter: JSON) -> String {
      let name = parameter["name"]?.string ?? ""
      return "\(parameter["in"]?.string ?? "") parameter \(parameter["in"] == "header" ? name.lowercased() : name)"
    }
    let changed = before.parameters.flatMap { parameter -> [String] in
      guard let match = after.parameters.first(where: { label($0) == label(parameter) }) else {
        return ["\(label(parameter)) is gone"]
      }
      return schemas(.request).breaks(from: parameter["schema"], to: match["schema"], at: label(parameter))
    }
    let required = before.parameters.filter { $0["required"] == true }.map(label)
    return changed
      + after.parameters.filter { $0["required"] == true && !required.contains(label($0)) }
      .map { "\(label($0)) is now required" }
  }

  private func body(_ before: Operation, _ after: Operation) -> [String] {
    let isNewlyRequired = after.body?["required"] == true && before.body?["required"] != true
    return (isNewlyRequired ? ["a body is now required"] : [])
      + content(from: before.body, to: after.body, in: .request, at: "body")
  }

  private func replies(_ before: Operation, _ after: Operation) -> [String] {
    let changed = before.responses.flatMap { response -> [String] in
      guard let match = after.responses.first(where: { $0.key == response.key })?.value else {
        return ["the status \(response.key) is gone"]
      }
      let headers = match.members(of: "headers").map { $0.key.lowercased() }
      return content(from: response.value, to: match, in: .reply, at: "reply \(response.key)")
        + response.value.members(of: "headers").filter { !headers.contains($0.key.lowercased()) }
        .map { "reply \(response.key) has lost the header \($0.key)" }
    }
    let statuses = before.responses.map(\.key)
    return changed
      + after.responses.filter { $0.key.hasPrefix("2") && !statuses.contains($0.key) }
      .map { "success may now be \($0.key)" }
  }

  private func content(from before: JSON?, to after: JSON?, in direction: SchemaComparison.Direction, at place: String)
    -> [String]
  {
    (before?.members(of: "content") ?? []).flatMap { media -> [String] in
      guard let match = after?["content"]?[media.key] else { return ["\(place) is no longer \(media.key)"] }
      return schemas(direction).breaks(from: media.value["schema"], to: match["schema"], at: place)
    }
  }

  private func schemas(_ direction: SchemaComparison.Direction) -> SchemaComparison {
    SchemaComparison(old: old, new: new, direction: direction)
  }
}
