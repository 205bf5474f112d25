extension DirectCoder {
  /// A struct's coder, from the names, types and places of its stored properties. It is `nil` for any other type.
  static func record(_ type: Any.Type) -> DirectCoder? {
    guard let stored = StoredProperty.all(of: type), !stored.isEmpty else { return nil }
    let fields = stored.compactMap { property in
      (property.type as? any Codable.Type).flatMap { RecordField(property, holding: $0) }
    }
    guard fields.count == stored.count else { return nil }
    return DirectCoder(write: { try write(fields, at: $0, to: &$1) }, read: { try read(fields, into: $0, from: &$1) })
  }

  private static func write(_ fields: [RecordField], at record: UnsafeRawPointer, to writer: inout JSONWriter) throws {
    var isFirst = true
    writer.append("{")
    for field in fields {
      if writer.absence == .omitted, field.optional?.isNil(at: record + field.offset) == true { continue }
      if !isFirst { writer.append(",") }
      isFirst = false
      writer.bytes += field.key
      try field.coder.write(record + field.offset, &writer)
    }
    writer.append("}")
  }

  private static func read(_ fields: [RecordField], into record: UnsafeMutableRawPointer, from parser: inout JSONParser)
    throws
  {
    var (initialized, isFirst) = (0, true)
    do {
      guard parser.take(literal: "{") else { throw Unexpected() }
      for field in fields {
        if parser.take(key: field.key, afterComma: !isFirst) {
          try field.coder.read(record + field.offset, &parser)
          isFirst = false
        } else if let optional = field.optional {
          optional.initializeToNil(at: record + field.offset)
        } else {
          throw Unexpected()
        }
        initialized += 1
      }
      guard parser.take(literal: "}") else { throw Unexpected() }
    } catch {
      for field in fields.prefix(initialized) { field.deinitialize(record + field.offset) }
      throw error
    }
  }
}

private final class RecordField {
  /// With its quotes and its colon.
  let key: [UInt8]
  let offset: Int
  let coder: DirectCoder
  let optional: (any OptionalField.Type)?
  let deinitialize: (UnsafeMutableRawPointer) -> Void

  init?<Value: Codable>(_ property: StoredProperty, holding type: Value.Type) {
    optional = type as? any OptionalField.Type
    guard optional?.readsNullAsNil != false else { return nil }
    key = JSON.string(property.name).serialized + ":".utf8
    offset = property.offset
    coder = DirectCoder.make(for: type)
    deinitialize = { $0.assumingMemoryBound(to: Value.self).deinitialize(count: 1) }
  }
}

private protocol OptionalField {
  static var readsNullAsNil: Bool { get }
  static func isNil(at place: UnsafeRawPointer) -> Bool
  static func initializeToNil(at place: UnsafeMutableRawPointer)
}

extension Optional: OptionalField {
  fileprivate static var readsNullAsNil: Bool { !(Wrapped.self is any Clearable.Type) }
  fileprivate static func isNil(at place: UnsafeRawPointer) -> Bool {
    place.assumingMemoryBound(to: Self.self).pointee == nil
  }
  fileprivate static func initializeToNil(at place: UnsafeMutableRawPointer) {
    place.assumingMemoryBound(to: Self.self).initialize(to: nil)
  }
}
