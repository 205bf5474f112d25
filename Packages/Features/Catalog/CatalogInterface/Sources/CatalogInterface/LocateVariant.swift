import Models

/// Finds the product that a line of a cart or an order came from.
public struct LocateVariant: Query {
  public static let declaration: Declaration<VariantLocation> = .init(
    "catalog.locateVariant", "Names the product that a variant belongs to, if it is for sale.", access: .anyone,
    route: Route(.get, "/v1/variants/{variant}"))
  public static let fields: [Field] = [Field("variant", "A variant's id or SKU.")]

  public var variant: VariantReference

  public init(variant: VariantReference) {
    self.variant = variant
  }
}

/// The product that a variant belongs to.
public struct VariantLocation: Codable, Equatable, Sendable {
  public var handle: String
  /// The variant's picture, or else the product's main one.
  public var image: ProductImage?

  public init(handle: String, image: ProductImage? = nil) {
    self.handle = handle
    self.image = image
  }
}
