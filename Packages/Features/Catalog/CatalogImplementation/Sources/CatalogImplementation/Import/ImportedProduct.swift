import CatalogInterface
import Models

/// What a file says about a product, whatever its format. Where it says nothing (`nil`), the shop's value stays.
///
/// Batches of these wait in the database, so a new property must be optional.
struct ImportedProduct: PlainCodable {
  struct Image: PlainCodable {
    var url: String
    /// Empty removes it.
    var alt: String?
  }

  let row: Int
  var handle: String
  /// What a format without handles calls it. Then `handle` is only a suggestion.
  var sourceKeys: [String]?
  var title: String?
  var description: String?
  var status: ProductStatus?
  var tags: [String]?
  var images: [Image]?
  /// How many of a variant's options the file has columns for.
  var optionColumns: Int = 0
  var variants: [ImportedVariant] = []
  /// Its search terms if it is still new when it is applied. The check works them out, which spares the writer.
  var termsOfNewProduct: String?
  /// An empty value removes the shop's.
  var details: ProductRecord.Details?
  /// The titles of those that it joins.
  var collections: [String]?
}

/// What a file says about a variant.
struct ImportedVariant: PlainCodable {
  /// A price below the regular one. Without a `price`, there is no sale any more.
  struct Sale: PlainCodable {
    var price: Money?
    var startsAt: Timestamp?
    var endsAt: Timestamp?

    var isDated: Bool { startsAt != nil || endsAt != nil }
  }
  let row: Int
  /// Empty removes it.
  var sku: String?
  var options: [VariantOption] = []
  var price: Money?
  /// Zero removes it.
  var compareAtPrice: Money?
  /// With `sale`, the other way of giving `price` and `compareAtPrice`.
  var regularPrice: Money?
  var sale: Sale?
  var weightGrams: Int?
  var taxClass: String?
  var isTaxable: Bool?
  var requiresShipping: Bool?
  var isTracked: Bool?
  var onHand: Int?
  var allowsBackorder: Bool?
  /// Empty removes these.
  var barcode: String?
  var imageURL: String?

  var identity: VariantIdentity { VariantIdentity(sku: sku == "" ? nil : sku, options: options) }
  var isAnonymous: Bool { identity.sku == nil && options.isEmpty }
}
