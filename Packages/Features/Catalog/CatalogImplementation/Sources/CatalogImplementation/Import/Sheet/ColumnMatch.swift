import CatalogInterface
import Models
import TextReading

/// What the merchant has said that a sheet's columns hold. The sheet is then read as Shopify's is.
struct ColumnMatch {
  private static let places: [ProductField: SheetColumn] = [
    .title: .title, .description: .description, .sku: .sku, .barcode: .barcode, .price: .price,
    .compareAtPrice: .compareAtPrice, .stock: .quantity, .grams: .weight, .kilograms: .weight, .pounds: .weight,
    .vendor: .vendor, .type: .type, .collections: .collections, .tags: .tags, .image: .imageURL, .handle: .handle,
  ]

  /// The same for sheets with the same columns, in any order.
  let header: String
  /// Each as `Header=field`.
  let columns: [String]

  var weightUnit: WeightUnit {
    pairs.contains { $0.field == .kilograms } ? .kilogram : pairs.contains { $0.field == .pounds } ? .pound : .gram
  }

  static func signature(of names: [String]) -> String {
    names.map(CSVReader.key(ofHeader:)).filter { !$0.isEmpty }.sorted().joined(separator: " ")
  }

  func columns(of names: [String]) throws(Problem) -> [SheetColumn?] {
    var (found, options): ([SheetColumn?], Int) = (names.map { _ in nil }, 0)
    for (name, field) in pairs {
      guard
        let index = names.firstIndex(of: name)
          ?? names.firstIndex(where: { CSVReader.key(ofHeader: $0) == CSVReader.key(ofHeader: name) })
      else { throw Self.refusal(say("names \(name.quoted), which is no column of the file")) }
      if field == .option { options += 1 }
      guard let column = field == .option ? .optionValue(options) : Self.places[field] else {
        throw Self.refusal(say("must be one of \(ProductField.known.map(\.rawValue).joined(separator: ", "))"))
      }
      guard !found.contains(column), options <= SheetColumn.optionNumbers.upperBound else {
        throw Self.refusal(say("gives \(name.quoted) a meaning that another column has"))
      }
      found[index] = column
    }
    guard found.contains(.title) || found.contains(.handle) else {
      throw Self.refusal(say("must include the products' titles"))
    }
    return found
  }

  private var pairs: [(name: String, field: ProductField)] {
    columns.map { text in
      let sign: String.Index = text.lastIndex(of: "=") ?? text.endIndex
      return (String(text[..<sign]).trimmed, ProductField(rawValue: String(text[sign...].dropFirst()).trimmed))
    }
  }

  private static func refusal(_ detail: String) -> Problem { Problem(.invalid, field: "columns", detail) }
}
