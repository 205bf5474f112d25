/// One way in which a variant differs from its siblings, such as size M.
public struct VariantOption: FieldsDescribed, PlainCodable, Hashable {
  public static let fields: [Field] = [
    Field("name", "Such as Size.", .length(1...255)),
    Field("value", "Such as M.", .length(1...255)),
  ]

  public var name: String
  public var value: String

  public init(name: String, value: String) {
    self.name = name
    self.value = value
  }
}

extension [VariantOption] {
  /// A variant's name for people, such as `Tee / M`.
  public func label(after title: String) -> String { ([title] + map(\.value)).joined(separator: " / ") }
}
