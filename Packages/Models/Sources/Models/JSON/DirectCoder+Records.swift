extension DirectCoder {
  /// A struct's coder, from the names, types and places of its stored properties. It is `nil` for any other type.
  static func record(_ type: Any.Type) -> DirectCoder? {
    guard let stored = StoredProperty.all(of: type), !stored.isEmpty else { return nil }
    let fields = stored.compactMap { property in
      (property.type as? any Codable.Type).flatMap { RecordField(property, holding: $0) }
    }
    guard fields.count == stored.count else { return nil }
    // A type's coder is kept for good, and so is this.
    let table: UnsafeMutableBufferPointer<RecordField> = .allocate(capacity: fields.count)
    _ = table.initialize(fromContentsOf: fields)
    return DirectCoder(write: { try write(table, at: $0, to: &$1) }, read: { try read(table, into: $0, from: &$1) })
  }

  private static func write(
    _ fields: UnsafeMutableBufferPointer<RecordField>, at record: UnsafeRawPointer, to writer: inout JSONWriter
  ) throws {
    var isFirst = true
    writer.append("{")
    for field in fields {
      let place = record + field.offset
      let isNil = field.isNil(at: place)
      if isNil, writer.absence == .omitted || field.isNeverNull { continue }
      writer.append(bytes: field.key(afterComma: !isFirst))
      isFirst = false
      // An optional that is not nil starts with its value.
      switch field.layout {
      case _ where isNil: writer.append("null")
      case .string, .text: writer.write(place.assumingMemoryBound(to: String.self).pointee)
      case .integer: writer.write(place.assumingMemoryBound(to: Int.self).pointee)
      case .other: try field.details._withUnsafeGuaranteedRef { try $0.coder.write(place, &writer) }
      }
    }
    writer.append("}")
  }

  private static func read(
    _ fields: UnsafeMutableBufferPointer<RecordField>, into record: UnsafeMutableRawPointer,
    from parser: inout JSONParser
  ) throws {
    var (initialized, isFirst) = (0, true)
    do {
      guard parser.take(literal: "{") else { throw Unexpected() }
      for field in fields {
        let place = record + field.offset
        if parser.take(all: field.key(afterComma: !isFirst)) {
          try field.details._withUnsafeGuaranteedRef { try $0.coder.read(place, &parser) }
          isFirst = false
        } else {
          try field.initializeToNil(at: place)
        }
        initialized += 1
      }
      guard parser.take(literal: "}") else { throw Unexpected() }
    } catch {
      for field in fields.prefix(initialized) {
        field.details.takeUnretainedValue().deinitialize(record + field.offset)
      }
      throw error
    }
  }
}

/// It holds no counted reference, so that a pass over a record's fields counts none.
private struct RecordField {
  /// What lies in memory, or inside the optional there. `text` is a ``TextValue`` that is nothing but its string.
  enum Layout { case string, text, integer, other }

  final class Details {
    let coder: DirectCoder
    let optional: (any OptionalField.Type)?
    let deinitialize: (UnsafeMutableRawPointer) -> Void

    init<Value: Codable>(of type: Value.Type) {
      coder = DirectCoder.make(for: type)
      optional = type as? any OptionalField.Type
      deinitialize = { $0.assumingMemoryBound(to: Value.self).deinitialize(count: 1) }
    }
  }

  let offset: Int
  let layout: Layout
  let details: Unmanaged<Details>
  let isNeverNull: Bool
  private let isOptional: Bool
  /// With a comma before it, its quotes and its colon.
  private let key: UnsafeMutableBufferPointer<UInt8>

  init?<Value: Codable>(_ property: StoredProperty, holding type: Value.Type) {
    let optional = type as? any OptionalField.Type
    let held: Any.Type = optional?.wrapped ?? type
    guard optional == nil || !(held is any Clearable.Type) else { return nil }
    let parts = held is any TextValue.Type ? StoredProperty.all(of: held) : nil
    let isText = parts?.count == 1 && parts?[0].name == "rawValue" && parts?[0].type == String.self
    layout = held == String.self ? .string : isText ? .text : held == Int.self || held == Money.self ? .integer : .other
    isNeverNull = held == Facets.self
    (offset, isOptional, details) = (property.offset, optional != nil, .passRetained(Details(of: type)))
    let bytes: [UInt8] = ",".utf8 + JSON.string(property.name).serialized + ":".utf8
    key = .allocate(capacity: bytes.count)
    _ = key.initialize(fromContentsOf: bytes)
  }

  func key(afterComma: Bool) -> UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(rebasing: key[(afterComma ? 0 : 1)...])
  }

  @inline(__always)
  func isNil(at place: UnsafeRawPointer) -> Bool {
    switch layout {
    case _ where !isOptional: false
    case .string, .text: place.assumingMemoryBound(to: String?.self).pointee == nil
    case .integer: place.assumingMemoryBound(to: Int?.self).pointee == nil
    case .other: details.takeUnretainedValue().optional?.isNil(at: place) == true
    }
  }

  func initializeToNil(at place: UnsafeMutableRawPointer) throws {
    switch layout {
    case _ where !isOptional: throw DirectCoder.Unexpected()
    case .string, .text: place.assumingMemoryBound(to: String?.self).initialize(to: nil)
    case .integer: place.assumingMemoryBound(to: Int?.self).initialize(to: nil)
    case .other: details.takeUnretainedValue().optional?.initializeToNil(at: place)
    }
  }
}

private protocol OptionalField {
  static var wrapped: Any.Type { get }
  static func isNil(at place: UnsafeRawPointer) -> Bool
  static func initializeToNil(at place: UnsafeMutableRawPointer)
}

extension Optional: OptionalField {
  fileprivate static var wrapped: Any.Type { Wrapped.self }
  fileprivate static func isNil(at place: UnsafeRawPointer) -> Bool {
    place.assumingMemoryBound(to: Self.self).pointee == nil
  }
  fileprivate static func initializeToNil(at place: UnsafeMutableRawPointer) {
    place.assumingMemoryBound(to: Self.self).initialize(to: nil)
  }
}
