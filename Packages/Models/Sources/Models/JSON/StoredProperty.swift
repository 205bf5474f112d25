/// A struct's stored property, as the Swift runtime describes it to `Mirror`, which needs a value and tells no offsets.
struct StoredProperty {
  private static let structKind: UInt = 0x200

  let name: String
  let type: Any.Type
  let offset: Int

  /// In the order of their declaration. It is `nil` unless the type is a struct that holds all of them strongly.
  static func all(of type: Any.Type) -> [StoredProperty]? {
    guard metadataKind(type) == structKind else { return nil }
    var properties: [StoredProperty] = []
    for index in 0..<childCount(type) {
      var field = FieldMetadata()
      let held = childType(type, index, &field)
      defer { field.free?(field.name) }
      guard let name = field.name, field.isStrong else { return nil }
      properties.append(StoredProperty(name: String(cString: name), type: held, offset: childOffset(type, index)))
    }
    return properties
  }
}

// These entry points and this layout are part of the runtime's stable ABI.
private struct FieldMetadata {
  var name: UnsafePointer<CChar>?
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_getMetadataKind")
private func metadataKind(_ type: Any.Type) -> UInt

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func childCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func childType(_ type: Any.Type, _ index: Int, _ field: UnsafeMutablePointer<FieldMetadata>) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func childOffset(_ type: Any.Type, _ index: Int) -> Int
