import CatalogInterface
import Models

/// All that Catalog knows of a product.
struct ProductRecord: Equatable {
  struct Image: PlainCodable, Equatable {
    var url: String
    var alt: String?
  }

  /// What most products have little of, stored as one value.
  struct Details: PlainCodable, Equatable {
    var vendor: String?
    var type: String?
    var attributes: [ProductAttribute]?
    var seoTitle: String?
    var seoDescription: String?
    var translations: [String: Translation]?
    var isGiftCard: Bool?
    var manufacturer: String?
    var safety: String?
    var privateMetadata: [String: String]?

    /// Takes each value that `change` has. An empty one removes it.
    mutating func merge(_ change: Details) {
      for text in [\Details.vendor, \.type, \.seoTitle, \.seoDescription, \.manufacturer, \.safety] {
        if let value = change[keyPath: text] { self[keyPath: text] = value.unlessBlank }
      }
      if let value = change.privateMetadata { privateMetadata = value.isEmpty ? nil : value }
      if let value = change.isGiftCard { isGiftCard = value ? true : nil }
      if let value = change.attributes { attributes = value.isEmpty ? nil : value }
      if let value = change.translations { translations = value.isEmpty ? nil : value }
    }
  }

  let id: ProductID
  let handle: String
  let createdAt: Timestamp
  var updatedAt: Timestamp
  var title: String = ""
  var description: String = ""
  var status: ProductStatus = .active
  var tags: [String] = []
  var images: [Image] = []
  var metadata: [String: String] = [:]
  var variants: [VariantRecord] = []
  var details: Details = Details()
  var version: Int = 1

  var liveVariants: [VariantRecord] { variants.filter { !$0.isArchived } }

  /// A variant's picture is always one of the product's.
  mutating func dropStrayVariantImages() {
    guard variants.contains(where: { $0.imageURL != nil }) else { return }
    let urls: Set<String?> = Set(images.map(\.url))
    for index in variants.indices where !urls.contains(variants[index].imageURL) { variants[index].imageURL = nil }
  }

  /// The currencies in which shoppers can buy it.
  var listedCurrencies: Set<Currency> { status == .active ? Set(liveVariants.flatMap(\.prices.keys)) : [] }
}

extension ProductRecord {
  /// A product that has nothing yet but its name.
  init(id: ProductID, handle: String, at now: Timestamp) {
    self.init(id: id, handle: handle, createdAt: now, updatedAt: now)
  }

  /// Tags without the spaces around them, and without those that differ only in case from an earlier one.
  static func distinctTags(_ tags: [String]) -> [String] {
    var seen: Set<String> = []
    return tags.map(\.trimmed).filter { !$0.isEmpty && seen.insert($0.lowercased()).inserted }
  }
}

/// All that Catalog knows of a variant.
struct VariantRecord: Equatable {
  static let standardTaxClass: String = "standard"
  /// The class of what a file marks as not taxable. No rate applies to it unless an admin adds one.
  static let exemptTaxClass: String = "exempt"

  var isExempt: Bool { taxClass.taxClassKey == Self.exemptTaxClass }

  let id: VariantID
  var sku: String?
  var options: [VariantOption] = []
  var prices: [Currency: Money] = [:]
  var compareAtPrices: [Currency: Money] = [:]
  var weightGrams: Int = 0
  var taxClass: String = standardTaxClass
  var requiresShipping: Bool = true
  /// Left out of a put. It stays because carts and orders name it.
  var isArchived: Bool = false
  var barcode: String?
  var imageURL: String?
  var content: String?
}
