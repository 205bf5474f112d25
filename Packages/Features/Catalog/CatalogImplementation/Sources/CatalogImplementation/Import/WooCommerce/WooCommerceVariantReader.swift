import Models
import TextReading

/// Makes a variant from a simple product's row, or from a variation's and what it inherits.
struct WooCommerceVariantReader {
  let row: ProductRow
  let parent: ProductRow?
  let isVariation: Bool

  /// Whether a simple product's attribute cannot be an option: it has several values, or is a text in itself.
  static func isDescriptive(_ cell: String) -> Bool {
    CellValue.list(cell).count > 1 || cell.unicodeScalars.count > 255 || cell.contains("</")
  }

  func variant(in context: inout ReadingContext) throws(Finding) -> ImportedVariant {
    var variant = ImportedVariant(row: row.number, sku: try context.sku(in: row))
    variant.options = try options(&context)
    variant.barcode = try context.barcode(in: row)
    if isVariation { variant.imageURL = try row.text(.imageURL).map { CellValue.list($0).first?.asImageURL ?? "" } }
    variant.regularPrice = try context.money(.price, in: row)
    if row.reaches(.salePrice) { variant.sale = try sale(below: variant.regularPrice, &context) }
    if let unit = row.header.name(of: .weight).flatMap(WooCommerceHeaders.weightUnit) {
      variant.weightGrams = try context.grams(in: source(of: .weight), unit: unit)
    }
    variant.requiresShipping = try WooCommerceType(of: row).requiresShipping
    variant.isTaxable = try source(of: .taxable).value(.taxable) {
      try CellValue.word($0, among: ["taxable": true, "shipping": false, "none": false])
    }
    if let classRow = try says("parent", in: .taxClass) ? parent : row {
      variant.taxClass = try context.text(.taxClass, in: classRow, context.limits.taxClass).map {
        $0.isEmpty ? VariantRecord.standardTaxClass : $0
      }
    }
    try readStock(into: &variant, &context)
    return variant
  }

  private func source(of column: SheetColumn) -> ProductRow { row.has(column) ? row : parent ?? row }

  private func says(_ word: String, in column: SheetColumn) throws(Finding) -> Bool {
    try row.text(column)?.lowercased() == word
  }

  private func options(_ context: inout ReadingContext) throws(Finding) -> [VariantOption] {
    var options: [VariantOption] = []
    for number in SheetColumn.optionNumbers.prefix(context.optionCount) {
      let column = SheetColumn.optionValue(number)
      let name = try context.text(.optionName(number), in: row, context.limits.optionName) ?? ""
      let cell: String = try row.text(column) ?? ""
      let values: [String] = CellValue.list(cell)
      if values.isEmpty {
        if isVariation, !name.isEmpty {
          context.notes.warnings.addOnce(
            row.finding(column, say("stands for any value, so shoppers get no choice of it")).needingDecision)
        }
      } else if isVariation || !Self.isDescriptive(cell) {
        // A variation has one value, so a comma in it is text even if it was typed without a backslash.
        let text = values.count == 1 ? values[0] : cell
        let value = try context.fit(text, to: context.limits.optionValue, in: row, column)
        if !value.isEmpty {
          try context.add(VariantOption(name: name, value: value), number: number, in: row, to: &options)
        }
      }
    }
    return options
  }

  private func sale(below regular: Money?, _ context: inout ReadingContext) throws(Finding) -> ImportedVariant.Sale {
    guard let price = try context.money(.salePrice, in: row) else { return ImportedVariant.Sale() }
    if let regular, price >= regular {
      context.notes.warnings.add(row.finding(.salePrice, say("is not below the regular price, so there is no sale")))
      return ImportedVariant.Sale()
    }
    let order = context.notation.dateOrder
    let start = try row.value(.saleStart) { try CellValue.date($0, order: order).start }
    let end = try row.value(.saleEnd) { try CellValue.date($0, order: order).end }
    if let start, let end, end <= start { throw row.finding(.saleEnd, say("must be after the sale's start")) }
    return ImportedVariant.Sale(price: price, startsAt: start, endsAt: end)
  }

  private func readStock(into variant: inout ImportedVariant, _ context: inout ReadingContext) throws(Finding) {
    variant.allowsBackorder = try row.value(.policy) { try $0.lowercased() == "notify" || CellValue.flag($0) }
    if try says("parent", in: .quantity)
      || row.reaches(.quantity) && !row.has(.quantity) && parent?.has(.quantity) == true
    {
      // Giving each variation the whole count would sell it several times over.
      context.notes.warnings.addOnce(
        row.finding(
          .quantity, say("is shared with the other variations, which the shop cannot do; set this one's own stock")
        ).needingDecision)
      variant.isTracked = true
    } else if let quantity = try context.quantity(in: row) {
      (variant.isTracked, variant.onHand) = (true, quantity)
    } else if try row.value(.inStock, { try $0.lowercased() == "backorder" || CellValue.flag($0) }) == false {
      (variant.isTracked, variant.onHand, variant.allowsBackorder) = (true, 0, false)
    } else if row.reaches(.quantity) {
      variant.isTracked = false
    }
  }
}
