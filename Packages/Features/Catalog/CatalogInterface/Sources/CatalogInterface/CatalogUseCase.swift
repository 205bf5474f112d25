import CoreServicesInterface
import Models

/// What the features above Catalog may ask it.
public protocol CatalogUseCase: Sendable {
  /// The variant that each reference names, in one query. One that names none is left out.
  ///
  /// An id names its variant whatever its status. A SKU names an archived variant only if no other has it.
  /// - Throws: ``CatalogError/ambiguousSKU(_:variants:field:)``.
  func resolve(_ references: [VariantReference], in transaction: any Transaction) throws -> [VariantReference:
    VariantID]

  /// These variants, archived ones too, in one query. An unknown id is left out.
  func variants(_ ids: [VariantID], in transaction: any Transaction) throws -> [VariantID: CatalogVariant]

  /// The currencies in which some product is for sale, or `nil` if that is not known.
  func currenciesOnSale(in transaction: any Transaction) throws -> Set<Currency>?

  /// The tax classes of the products that are for sale.
  func taxClasses(in transaction: any Transaction) throws -> [String]

  /// The handle of each collection.
  func collections(in transaction: any Transaction) throws -> [CollectionID: String]
}

extension CatalogUseCase {
  public func currenciesOnSale(in transaction: any Transaction) throws -> Set<Currency>? { nil }
  public func taxClasses(in transaction: any Transaction) throws -> [String] { [] }

  public func collections(in transaction: any Transaction) throws -> [CollectionID: String] { [:] }

  /// The variants that a list in a request names, in its order. A refusal names `field(index)`.
  public func resolve(list references: [VariantReference], field: (Int) -> String, in transaction: any Transaction)
    throws -> [VariantID]
  {
    do {
      let ids = references.isEmpty ? [:] : try resolve(references, in: transaction)
      return try references.enumerated().map { index, reference in
        guard let id = ids[reference] else { throw CatalogError.unknownVariant(reference, field: field(index)) }
        return id
      }
    } catch CatalogError.ambiguousSKU(let sku, let variants, _) {
      throw CatalogError.ambiguousSKU(
        sku, variants: variants, field: field(references.firstIndex { $0.rawValue == sku } ?? 0))
    }
  }
}

/// A variant with what other features need of its product.
public struct CatalogVariant: Equatable, Sendable {
  public var id: VariantID
  public var sku: String?
  /// The product's title.
  public var title: String
  public var options: [VariantOption]
  /// The product's tags.
  public var tags: [String]
  public var prices: [Currency: Money]
  public var weightGrams: Int
  public var taxClass: String
  public var requiresShipping: Bool
  /// Whether its product is active and still has it.
  public var isOnSale: Bool
  /// Those that its product is in.
  public var collections: [CollectionID]?
  public var isGiftCard: Bool
  public var productId: ProductID?
  /// Its product's handle and its picture, unless the product is hidden from shoppers.
  public var location: VariantLocation?

  public init(
    id: VariantID, sku: String? = nil, title: String, options: [VariantOption] = [], tags: [String] = [],
    prices: [Currency: Money], weightGrams: Int = 0, taxClass: String = "standard", requiresShipping: Bool = true,
    isOnSale: Bool = true, collections: [CollectionID]? = nil, isGiftCard: Bool = false
  ) {
    self.id = id
    self.sku = sku
    self.title = title
    self.options = options
    self.tags = tags
    self.prices = prices
    self.weightGrams = weightGrams
    self.taxClass = taxClass
    self.requiresShipping = requiresShipping
    self.isOnSale = isOnSale
    self.collections = collections
    self.isGiftCard = isGiftCard
  }
}
