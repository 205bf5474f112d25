import Synchronization

/// Writes and reads one type's JSON where the value lies in memory, without `Codable`'s containers or a tree.
/// It never changes, and holds nothing but types and offsets.
final class DirectCoder: @unchecked Sendable {
  /// The text is not as this coder writes it.
  struct Unexpected: Error {}

  private static let plainTypes: Mutex<[ObjectIdentifier: DirectCoder?]> = Mutex([:])

  let write: (UnsafeRawPointer, inout JSONWriter) throws -> Void
  /// Initializes the memory, unless it throws.
  let read: (UnsafeMutableRawPointer, inout JSONParser) throws -> Void

  init(
    write: @escaping (UnsafeRawPointer, inout JSONWriter) throws -> Void,
    read: @escaping (UnsafeMutableRawPointer, inout JSONParser) throws -> Void
  ) {
    self.write = write
    self.read = read
  }

  static func ifPlain(_ type: Any.Type) -> DirectCoder? {
    if let known = plainTypes.withLock({ $0[ObjectIdentifier(type)] }) { return known }
    let isPlain = type is any PlainCodable.Type || type == [String: String].self || type == [Currency: Money].self
    let coder = isPlain ? (type as? any Codable.Type).map { make(for: $0) } : nil
    plainTypes.withLock { $0[ObjectIdentifier(type)] = .some(coder) }
    return coder
  }

  static func make<Value: Codable>(for type: Value.Type) -> DirectCoder {
    switch type {
    case is String.Type: typed(String.self, write: { $1.write($0) }, read: { try $0.quotedString() })
    case is Int.Type: typed(Int.self, write: { $1.write($0) }, read: { try require($0.number().integer) })
    case is Money.Type:
      typed(Money.self, write: { $1.write($0.minorUnits) }, read: { Money(try require($0.number().integer)) })
    case is Percent.Type:
      typed(Percent.self, write: { $1.write($0.description) }, read: { try require(Percent($0.quotedString())) })
    case is Bool.Type: typed(Bool.self, write: { $1.write(.bool($0)) }, read: { try require($0.value().bool) })
    case is [String: String].Type: metadata
    case is [Currency: Money].Type: prices
    case let type as any TextValue.Type: text(type)
    case let type as any CodedContainer.Type: type.directCoder
    case is any PlainCodable.Type: record(type) ?? general(type)
    default: general(type)
    }
  }

  /// Reads a whole text.
  func value<Value>(from text: String) throws -> Value {
    var text = text
    return try text.withUTF8 { bytes in
      var parser = JSONParser(bytes: bytes)
      let value: Value = try value(from: &parser)
      guard parser.isAtEnd else { throw Unexpected() }
      return value
    }
  }

  fileprivate func value<Value>(from parser: inout JSONParser) throws -> Value {
    try withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { memory in
      guard let place = memory.baseAddress else { throw Unexpected() }
      try read(place, &parser)
      return place.move()
    }
  }

  @inline(__always)
  fileprivate static func typed<Value>(
    _ type: Value.Type, write: @escaping (Value, inout JSONWriter) throws -> Void,
    read: @escaping (inout JSONParser) throws -> Value
  ) -> DirectCoder {
    DirectCoder(
      write: { try write($0.assumingMemoryBound(to: Value.self).pointee, &$1) },
      read: { $0.assumingMemoryBound(to: Value.self).initialize(to: try read(&$1)) })
  }

  private static func text<Value: TextValue>(_ type: Value.Type) -> DirectCoder {
    DirectCoder(
      write: { $1.write($0.assumingMemoryBound(to: Value.self).pointee.rawValue) },
      read: { $0.assumingMemoryBound(to: Value.self).initialize(to: Value(rawValue: try $1.quotedString())) })
  }

  /// It is nearly always empty.
  private static var metadata: DirectCoder {
    typed(
      [String: String].self, write: { $0.isEmpty ? $1.append("{}") : try $1.write(encoding: $0) },
      read: { $0.take(literal: "{}") ? [:] : try $0.value().decoded() })
  }

  /// It nearly always has one currency.
  private static var prices: DirectCoder {
    typed([Currency: Money].self) { prices, writer in
      guard prices.count < 2 else { return try writer.write(encoding: prices) }
      writer.write(.object(prices.map { JSON.Member($0.key.rawValue, .integer($0.value.minorUnits)) }))
    } read: { parser in
      try require(parser.value().members).reduce(into: [:]) {
        $0[Currency(rawValue: $1.key)] = Money(try require($1.value.integer))
      }
    }
  }

  private static func general<Value: Codable>(_ type: Value.Type) -> DirectCoder {
    typed(type, write: { try $1.write(encoding: $0) }, read: { try $0.value().decoded() })
  }

  private static func require<Value>(_ value: Value?) throws -> Value {
    guard let value else { throw Unexpected() }
    return value
  }
}

private protocol CodedContainer {
  static var directCoder: DirectCoder { get }
}

extension Array: CodedContainer where Element: Codable {
  fileprivate static var directCoder: DirectCoder {
    // A struct may hold an array of its own type, so an element's coder is looked up when it is needed.
    let known: AtomicLazyReference<DirectCoder> = AtomicLazyReference()
    func elementCoder() -> DirectCoder {
      known.load() ?? known.storeIfNil(DirectCoder.ifPlain(Element.self) ?? DirectCoder.make(for: Element.self))
    }
    return .typed(Self.self) { array, writer in
      guard !array.isEmpty else { return writer.append("[]") }
      let coder = elementCoder()
      try array.withUnsafeBufferPointer { elements in
        guard let first = elements.baseAddress else { return }
        for index in elements.indices {
          writer.append(index == 0 ? "[" : ",")
          try coder.write(first + index, &writer)
        }
      }
      writer.append("]")
    } read: { parser in
      if parser.take(literal: "[]") { return [] }
      guard parser.take(literal: "[") else { throw DirectCoder.Unexpected() }
      let coder = elementCoder()
      var array: Self = []
      try parser.descend()
      repeat { array.append(try coder.value(from: &parser)) } while parser.take(literal: ",")
      parser.ascend()
      guard parser.take(literal: "]") else { throw DirectCoder.Unexpected() }
      return array
    }
  }
}

extension Optional: CodedContainer where Wrapped: Codable {
  fileprivate static var directCoder: DirectCoder {
    let coder = DirectCoder.make(for: Wrapped.self)
    return .typed(Self.self) { optional, writer in
      guard let value = optional else { return writer.append("null") }
      try withUnsafePointer(to: value) { try coder.write($0, &writer) }
    } read: { parser in
      parser.take(literal: "null") ? nil : .some(try coder.value(from: &parser))
    }
  }
}
