import Models

/// Why Catalog refused. A `field` is the place in the request that is at fault.
public enum CatalogError: ProblemConvertible, Equatable {
  case ambiguousSKU(String, variants: [VariantID], field: String = "variant")
  case productNotFound(handle: String)
  case unknownVariant(VariantReference, field: String)
  case importNotFound
  case notForSale
  case pictureTooLarge
  case unknownPictureFormat
  case pictureNotFound
  /// A put names a variant that its product never had.
  case foreignVariant(VariantID, field: String)
  case repeated(field: String, earlier: String)
  /// What is wrong with a file. Each field is a place in it, such as `row 3, column "Price"`.
  case unreadableFile([Problem.FieldError])

  public var problem: Problem {
    switch self {
    case .ambiguousSKU(let sku, let variants, let field):
      Problem(
        .invalid, field: field,
        say(
          "\(sku.quoted) is the SKU of \(variants.count) variants; use an id: \(variants.prefix(5).map(\.rawValue).joined(separator: ", "))"
        )
      )
    case .productNotFound(let handle): Problem(.notFound, say("There is no product \(handle.quoted)."))
    case .unknownVariant(let variant, let field):
      Problem(.invalid, field: field, say("\(variant.rawValue.quoted) is no variant's id or SKU"))
    case .importNotFound: Problem(.notFound, say("There is no such import."))
    case .notForSale: Problem(.notFound, say("That product is not for sale."))
    case .pictureTooLarge: Problem(.tooLarge, field: "file", say("must be at most \(Picture.maximumBytes >> 20) MiB"))
    case .unknownPictureFormat: Problem(.invalid, field: "file", say("must be a JPEG, PNG, WebP, GIF or SVG"))
    case .pictureNotFound: Problem(.notFound, say("There is no such picture."))
    case .foreignVariant(let id, let field):
      Problem(
        .invalid, field: field,
        say("\(id.rawValue.quoted) is no variant of this product; leave it out to make a new one"))
    case .repeated(let field, let earlier): Problem(.invalid, field: field, say("is the same as \(earlier)"))
    case .unreadableFile(let errors): Problem(.invalid, errors: errors)
    }
  }
}
