import CommandOptions
import Models

/// A place in a request, such as `shippingAddress.country`, `prices.USD` or `items[0].variant`.
struct FieldPath {
  enum Step: Equatable {
    case key(String)
    case index(Int)
  }

  let text: String
  private(set) var steps: [Step] = []
  /// The shape of what belongs there.
  private(set) var schema: Schema

  init(_ text: String, in root: Schema) throws(UsageError) {
    self.text = text
    schema = root
    var rest: String? = text
    var walked = ""
    while let remaining = rest {
      var name: String
      (name, rest) = Self.firstName(of: remaining)
      switch schema {
      case .object(_, let properties):
        guard let property = schema[name] else {
          let names = properties.map(\.name)
          throw UsageError(
            unknown: "field", name, among: name.closestMatch(in: names) == nil ? schema.fieldPaths.map(\.path) : names,
            otherwise: names.isEmpty ? "This message has none." : "The fields are \(names.joined(separator: ", ")).")
        }
        steps.append(.key(name))
        schema = property.schema
      case .list(let element, _):
        guard let index = Int(name), index >= 0 else {
          throw UsageError(
            "\(walked) is a list: number its items, as in \(walked).0\(element.isScalar ? "" : ".\(name.abridged)").")
        }
        steps.append(.index(index))
        schema = element
      case .map(_, let values, _):
        // Nothing can follow the key of a scalar, so the key may hold dots and brackets.
        if values.isScalar { (name, rest) = (remaining, nil) }
        steps.append(.key(name))
        schema = values
      default: throw UsageError("\(walked) has no parts: write \(walked)=VALUE.")
      }
      walked += walked.isEmpty ? name : ".\(name)"
    }
  }

  /// `items[0].variant` is `items` and then `0].variant`, which is `0` and then `variant`.
  private static func firstName(of path: String) -> (name: String, rest: String?) {
    let end = path.utf8.firstIndex { $0.isAny(of: ".[") }
    var name = path.utf8[..<(end ?? path.endIndex)]
    if name.last?.isAny(of: "]") == true { name.removeLast() }
    return (
      String(decoding: name, as: UTF8.self), end.map { String(decoding: path.utf8[$0...].dropFirst(), as: UTF8.self) }
    )
  }

  /// Puts a value at this place. Nothing that is there already is overwritten.
  func assign(_ value: JSON, in request: inout JSON) throws(UsageError) {
    request = try placing(value, at: steps[...], in: request)
  }

  private func placing(_ value: JSON, at steps: ArraySlice<Step>, in existing: JSON?) throws(UsageError) -> JSON {
    switch steps.first {
    case nil where existing == nil: return value
    case .key(let key) where existing == nil || existing?.members != nil:
      var object = existing ?? [:]
      object[key] = try placing(value, at: steps.dropFirst(), in: object[key])
      return object
    case .index(let index) where existing == nil || existing?.elements != nil:
      var list = existing?.elements ?? []
      guard index <= list.count else {
        throw UsageError("\(text.abridged) skips item \(list.count); items count from 0.")
      }
      let element = try placing(value, at: steps.dropFirst(), in: index < list.count ? list[index] : nil)
      if index < list.count { list[index] = element } else { list.append(element) }
      return .array(list)
    default: throw UsageError("\(text.abridged) is given twice.")
    }
  }
}

extension Schema {
  var isScalar: Bool {
    switch self {
    case .list, .map, .object: false
    default: true
    }
  }

  /// Every property at any depth, parents first, with its path as it is typed.
  var fieldPaths: [(path: String, property: Property)] {
    switch self {
    case .object(_, let properties):
      properties.flatMap { parent in
        [(parent.name, parent)] + parent.schema.fieldPaths.map { ("\(parent.name).\($0.path)", $0.property) }
      }
    case .list(let element, _): element.fieldPaths.map { ("0.\($0.path)", $0.property) }
    case .map(_, let values, _): values.fieldPaths.map { ("KEY.\($0.path)", $0.property) }
    default: []
    }
  }
}
