import Models
import TextReading

extension ShopifyProductReader {
  /// A row with none of these only adds an image.
  private static let variantColumns: [SheetColumn] = [.price, .sku, .optionValue(1), .optionValue(2), .optionValue(3)]

  mutating func variants() throws(Finding) -> [ImportedVariant] {
    var names: [String] = []
    for number in SheetColumn.optionNumbers.prefix(context.optionCount) {
      let row = rows.first { $0.has(.optionName(number)) } ?? rows[0]
      let own: String? = context.match == nil ? nil : header.name(of: .optionValue(number))
      names.append(try context.text(.optionName(number), in: row, context.limits.optionName) ?? own ?? "")
    }
    let variantRows = rows.filter(isVariant)
    return context.variants(in: variantRows) { (row, context) throws(Finding) in
      try context.shopifyVariant(in: row, optionNames: names)
    }
  }

  /// A file of only handles and quantities or weights has none of the usual signs, yet its rows are variants.
  private func isVariant(_ row: ProductRow) -> Bool {
    Self.variantColumns.contains(where: row.has)
      || (rows.count == 1 || !header.has(.imageURL))
        && [.quantity, .compareAtPrice, .weight, .taxable, .taxClass, .requiresShipping, .tracker, .policy, .barcode]
          .contains(
            where: row.has)
  }
}

extension ReadingContext {
  fileprivate mutating func shopifyVariant(in row: ProductRow, optionNames: [String]) throws(Finding) -> ImportedVariant
  {
    var variant = ImportedVariant(row: row.number, sku: try sku(in: row))
    variant.options = try options(in: row, names: optionNames)
    variant.price = try money(.price, in: row)
    variant.barcode = try barcode(in: row)
    // A bad address was warned of with the product's pictures.
    variant.imageURL = try row.text(.variantImage)?.asImageURL
    if row.reaches(.compareAtPrice) { variant.compareAtPrice = try money(.compareAtPrice, in: row) ?? 0 }
    variant.weightGrams = try grams(in: row, unit: match?.weightUnit ?? .gram)
    variant.isTaxable = try row.value(.taxable, CellValue.flag)
    if row.has(.taxClass) { variant.taxClass = try text(.taxClass, in: row, limits.taxClass) }
    variant.requiresShipping = try row.value(.requiresShipping, CellValue.flag)
    variant.isTracked = try row.text(.tracker).map { !$0.isEmpty }
    variant.onHand = try quantity(in: row)
    variant.allowsBackorder = try row.value(.policy) {
      try (try? CellValue.flag($0)) ?? CellValue.word($0, among: ["deny": false, "continue": true])
    }
    if variant.isTracked == false, variant.onHand ?? 0 != 0 {
      notes.warnings.addOnce(
        row.finding(.quantity, "is not imported, since the tracker is empty; write shopify there to count stock")
          .needingDecision)
    }
    if variant.isTracked == true, !row.header.has(.quantity) {
      notes.warnings.addOnce(
        row.finding(
          .tracker,
          say(
            "has stock counted, but the file has no quantities, so a new variant is sold out until you import Shopify's inventory export"
          )
        ).needingDecision)
    }
    return variant
  }

  private mutating func options(in row: ProductRow, names: [String]) throws(Finding) -> [VariantOption] {
    var options: [VariantOption] = []
    for (number, usual) in zip(SheetColumn.optionNumbers, names) {
      let value = try text(.optionValue(number), in: row, limits.optionValue) ?? ""
      guard !value.isEmpty, value.lowercased() != "default title" else { continue }
      let own = try text(.optionName(number), in: row, limits.optionName) ?? ""
      let name = own.isEmpty ? usual : own
      try add(VariantOption(name: name, value: value), number: number, in: row, to: &options)
    }
    return options
  }
}
