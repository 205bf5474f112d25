import CatalogInterface
import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws the form in which a sheet's columns are matched.
enum ColumnsView {
  /// Words in a header that suggest its field, in English and German. The first that fits counts.
  private static let hints: KeyValuePairs<ProductField, [String]> = [
    .barcode: ["barcode", "ean", "gtin", "upc"], .sku: ["sku", "nummer", "nr", "no", "code", "number"],
    .compareAtPrice: ["rrp", "msrp", "uvp", "was"], .price: ["price", "preis", "vk"],
    .stock: ["stock", "qty", "quantity", "bestand", "menge"], .option: ["size", "color", "colour", "größe", "farbe"],
    .description: ["description", "beschreibung"], .vendor: ["brand", "vendor", "marke", "hersteller"],
    .collections: ["category", "collection", "kategorie"], .image: ["image", "photo", "picture", "bild", "foto"],
    .kilograms: ["kg"], .tags: ["tags"],
    .title: ["title", "name", "product", "item", "titel", "artikel", "bezeichnung", "produkt"],
  ]

  @HTMLBuilder static func html(_ file: ImportFile, _ forms: Forms) -> HTML {
    let guesses: [ProductField?] = guesses(for: file.columns.map(\.name))
    Element.heading(say("Match the columns"))
    Element.card {
      forms("match") { form in
        Element.text(say("Say what each column holds. Rows with the same title become one product."))
        Element.hint(say("The shop remembers this for the next sheet with these columns."))
        for (index, column) in file.columns.enumerated() {
          Element.row {
            form.select("fields.\(index)", column.name, options: choices, value: guesses[index]?.rawValue)
            Element.text(column.samples.joined(separator: " · "), style: "hint wrapping")
          }
        }
        form.button(say("Show a preview"))
      }
    }
  }

  private static func guesses(for names: [String]) -> [ProductField?] {
    var taken: Set<ProductField> = []
    return names.map { name in
      let words: [String] = name.asHandle.split(separator: "-").map(String.init)
      let field: ProductField? = hints.first { _, marks in
        marks.contains { mark in words.contains { $0 == mark || mark.count > 3 && $0.hasSuffix(mark) } }
      }?.key
      return field.flatMap { $0 == .option || taken.insert($0).inserted ? $0 : nil }
    }
  }

  private static var choices: [(value: String, label: String)] {
    let labels: KeyValuePairs<ProductField, String> = [
      .title: say("Title"), .description: say("Description"), .sku: say("SKU"), .barcode: say("Barcode"),
      .price: say("Price"),
      .compareAtPrice: say("Was"), .stock: say("Stock"), .option: say("An option, such as size or colour"),
      .grams: say("Weight in grams"), .kilograms: say("Weight in kilograms"), .pounds: say("Weight in pounds"),
      .vendor: say("Brand"),
      .type: say("Type"), .collections: say("Collections"), .tags: say("Tags"), .image: say("A photo's address"),
      .handle: say("The product's name in addresses"),
    ]
    return [("", say("Do not import"))] + labels.map { ($0.rawValue, $1) }
  }
}
