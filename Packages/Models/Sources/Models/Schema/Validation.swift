extension Schema {
  /// Checks a value against this shape.
  ///
  /// - Throws: An `invalid` problem that names the fields at fault, up to twenty of them.
  public func validate(_ json: JSON) throws(Problem) {
    var validator = Validator()
    validator.check(json, against: self, at: "")
    guard validator.errors.isEmpty else { throw Problem(.invalid, errors: validator.errors) }
  }
}

extension TextRule {
  /// What is wrong with a string, as the end of a sentence about it; `nil` if nothing is.
  public func complaint(about text: String) -> String? {
    if !choices.isEmpty {
      let isChoice = choices.contains { $0.utf8.elementsEqual(text.utf8) }
      return isChoice ? nil : say("must be one of \(choices.joined(separator: ", "))")
    }
    // A scalar has four bytes at most, so far too long a text is refused unread.
    let count = text.utf8.count / 4 > length.upperBound ? .max : text.unicodeScalars.count
    if count > length.upperBound { return say("must have at most \(length.upperBound) characters") }
    if text.hasTooManyMarks { return String.marksComplaint }
    if let control = text.unicodeScalars.first(where: { $0.isControl && !(isMultiline && $0.isTabOrLineEnd) }) {
      return say("must not hold the control character U+00\([UInt8(control.value)].hex.uppercased())")
    }
    if let format, !format.accepts(text) { return say("must be \(format.expectation)") }
    if length.lowerBound > 0, text.allSatisfy(\.isWhitespace) { return say("must not be empty") }
    return count < length.lowerBound ? say("must have at least \(length.lowerBound) characters") : nil
  }
}

private struct Validator {
  private(set) var errors: [Problem.FieldError] = []
  private var isFull: Bool { errors.count >= 20 }

  /// A path is spelled only for a fault.
  mutating func check(_ json: JSON, against schema: Schema, at path: @autoclosure () -> String) {
    switch (schema, json) {
    case (.boolean, .bool), (.upload, .bytes), (.document, _): break
    case (.integer(let range), .integer(let value)) where range.contains(value): break
    case (.money(let range), .integer(let value)) where range.contains(value): break
    case (.text(let rule), .string(let text)):
      if let complaint = rule.complaint(about: text) { report(path(), complaint) }
    case (.list(let element, let count), .array(let elements)):
      guard check(elements.count, isIn: count, at: path()) else { return }
      for (index, value) in elements.enumerated() { check(value, against: element, at: "\(path())[\(index)]") }
    case (.map(let keys, let values, let count), .object(let members)):
      guard check(members.count, isIn: count, at: path()) else { return }
      for member in members {
        let path = Self.join(path(), member.key)
        if let complaint = keys.complaint(about: member.key) { report(path, say("is a key that \(complaint)")) }
        check(member.value, against: values, at: path)
      }
    case (.object(_, let properties), .object(let members)): check(members, against: properties, at: path())
    default: report(path(), say("must be \(schema.expectation)"))
    }
  }

  private mutating func check(
    _ members: [JSON.Member], against properties: [Schema.Property], at path: @autoclosure () -> String
  ) {
    for member in members where !isFull {
      guard let property = properties.first(where: { $0.name == member.key }) else {
        let names = properties.map(\.name)
        let hint =
          member.key.closestMatch(in: names).map { "; did you mean \($0)?" }
          ?? (names.isEmpty ? "" : "; the fields are \(names.joined(separator: ", "))")
        report(Self.join(path(), member.key), say("is not a known field\(hint)"))
        continue
      }
      if member.value != .null { check(member.value, against: property.schema, at: Self.join(path(), member.key)) }
    }
    for property in properties where property.isRequired {
      if JSON.object(members)[property.name] ?? .null == .null {
        report(Self.join(path(), property.name), say("is required"))
      }
    }
  }

  private mutating func check(_ count: Int, isIn range: ClosedRange<Int>, at path: @autoclosure () -> String) -> Bool {
    if count < range.lowerBound { report(path(), say("must have at least \(range.lowerBound) in it")) }
    if count > range.upperBound { report(path(), say("must have at most \(range.upperBound) in it")) }
    return range.contains(count)
  }

  private static func join(_ path: String, _ key: String) -> String {
    path.isEmpty ? key.abridged : "\(path).\(key.abridged)"
  }

  private mutating func report(_ path: String, _ detail: String) {
    if !isFull { errors.append(Problem.FieldError(field: path, detail: detail)) }
  }
}

extension Schema {
  fileprivate var expectation: String {
    switch self {
    case .boolean: say("true or false")
    case .integer(let range): say("a whole number from \(range.lowerBound) to \(range.upperBound)")
    case .money(let range):
      say("a whole number of minor units (1999 for 19.99) from \(range.lowerBound) to \(range.upperBound)")
    case .text(let rule): rule.format.map { say("a string with \($0.expectation)") } ?? "a string"
    case .list: "a list"
    case .map, .object: say("an object")
    case .upload: "a file"
    case .document: "JSON"
    }
  }
}
