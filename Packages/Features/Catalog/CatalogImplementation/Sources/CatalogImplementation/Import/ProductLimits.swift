import CatalogInterface
import Models

/// The limits that `catalog.putProduct` declares, so that whatever is imported can also be put.
struct ProductLimits {
  let handle: TextRule
  let title: TextRule
  let description: TextRule
  let tag: TextRule
  let imageURL: TextRule
  let imageAlt: TextRule
  let sku: TextRule
  let optionName: TextRule
  let optionValue: TextRule
  let taxClass: TextRule
  let attribute: TextRule
  /// The columns that each fill one text of a product's details.
  let details: [(column: SheetColumn, place: WritableKeyPath<ProductRecord.Details, String?>, rule: TextRule)]
  let attributeCount: ClosedRange<Int>
  let tagCount: ClosedRange<Int>
  let imageCount: ClosedRange<Int>
  let grams: ClosedRange<Int>

  private struct Undeclared: Error {
    let path: [String]
  }

  init() throws {
    handle = try Self.rule("handle")
    title = try Self.rule("title")
    description = try Self.rule("description")
    tag = try Self.rule("tags")
    imageURL = try Self.rule("images", "url")
    imageAlt = try Self.rule("images", "alt")
    sku = try Self.rule("variants", "sku")
    optionName = try Self.rule("variants", "options", "name")
    optionValue = try Self.rule("variants", "options", "value")
    taxClass = try Self.rule("variants", "taxClass")
    attribute = try Self.rule("attributes", "value")
    details = try [
      (.vendor, \.vendor, Self.rule("vendor")), (.type, \.type, Self.rule("type")),
      (.seoTitle, \.seoTitle, Self.rule("seoTitle")), (.seoDescription, \.seoDescription, Self.rule("seoDescription")),
    ]
    attributeCount = try Self.range("attributes")
    tagCount = try Self.range("tags")
    imageCount = try Self.range("images")
    grams = try Self.range("variants", "weightGrams")
  }

  private static func rule(_ path: String...) throws -> TextRule {
    guard case .text(let rule) = try schema(at: path)?.element else { throw Undeclared(path: path) }
    return rule
  }

  private static func range(_ path: String...) throws -> ClosedRange<Int> {
    switch try schema(at: path) {
    case .integer(let range), .list(_, let range): return range
    default: throw Undeclared(path: path)
    }
  }

  private static func schema(at path: [String]) throws -> Schema? {
    path.reduce(try PutProduct.schema) { (schema: Schema?, name: String) in schema?.element[name]?.schema }
  }
}

extension Schema {
  fileprivate var element: Schema { if case .list(let element, _) = self { element } else { self } }
}
