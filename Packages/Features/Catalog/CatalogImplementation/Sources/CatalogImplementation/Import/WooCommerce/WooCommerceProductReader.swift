import CatalogInterface
import Models
import TextReading

/// Makes one product from its row and its variations' rows. A file may hold either without the other.
struct WooCommerceProductReader {
  let parent: ProductRow?
  let variations: [ProductRow]

  func read(into product: inout ImportedProduct, in context: inout ReadingContext) throws(Finding) {
    if let parent {
      product.title = try context.text(.title, in: parent, context.limits.title).flatMap { $0.isEmpty ? nil : $0 }
      product.description = try description(in: parent, &context)
      product.tags = try context.tags(in: parent)
      product.status = try Self.visibility(of: parent).map { $0 == 1 ? .active : .draft }
      if product.status != .draft, try parent.text(.visibility)?.lowercased() == "hidden" {
        product.status = .draft
        context.notes.warnings.add(
          parent.finding(.visibility, say("hides the product, so it came in as a draft")).needingDecision)
      }
      product.collections = try context.categories.collections(in: parent.text(.categories) ?? "")
      product.details = try details(of: parent, &context)
      if parent.reaches(.imageURL) { product.images = try images(of: parent, &context) }
    }
    for row in variations where row.has(.description) {
      context.notes.warnings.addOnce(row.finding(.description, say("is not imported for a variation")))
    }
    let rows = try variantRows()
    product.variants = context.variants(in: rows) { (row, context) throws(Finding) in
      let isVariation = !variations.isEmpty
      if isVariation, try Self.visibility(of: row) == 0 {
        context.notes.warnings.add(
          row.finding(.published, say("disables the variation, so the row was left out")).leftOut)
        return nil
      }
      return try WooCommerceVariantReader(row: row, parent: isVariation ? parent : nil, isVariation: isVariation)
        .variant(in: &context)
    }
  }

  private func details(of row: ProductRow, _ context: inout ReadingContext) throws(Finding) -> ProductRecord.Details {
    var details: ProductRecord.Details = ProductRecord.Details()
    for (own, place, rule) in context.limits.details {
      let column: SheetColumn = own == .type ? .categories : own
      guard var text = try row.text(column) else { continue }
      // Of `Clothing > Shirts, Sale`, the type is Shirts.
      if column == .categories || column == .vendor {
        text = CellValue.list(text).first?.split(separator: " > ").last.map(String.init) ?? ""
      }
      // A plug-in's template, such as `%%title%%`, means nothing here.
      if !text.contains("%%") { details[keyPath: place] = try context.fit(text, to: rule, in: row, column) }
    }
    guard context.optionCount > 0, try !variantRows().isEmpty else { return details }
    var attributes: [ProductAttribute] = []
    for number in SheetColumn.optionNumbers.prefix(context.optionCount) {
      guard let name = try row.text(.optionName(number))?.unlessBlank, try describes(number, named: name, in: row)
      else { continue }
      let value: String = Self.withLineEnds(
        CellValue.list(try row.text(.optionValue(number)) ?? "").joined(separator: ", "))
      if !value.isEmpty {
        attributes += try context.fit([ProductAttribute(name: name, value: value)], in: row, .optionValue(number))
      }
    }
    details.attributes = attributes
    return details
  }

  /// Whether an attribute is about the product as a whole, rather than an option of its variants.
  private func describes(_ number: Int, named name: String, in row: ProductRow) throws(Finding) -> Bool {
    guard !variations.isEmpty else {
      return WooCommerceVariantReader.isDescriptive(try row.text(.optionValue(number)) ?? "")
    }
    return !variations.contains { variation in
      SheetColumn.optionNumbers.contains {
        (try? variation.text(.optionName($0))) == name && variation.has(.optionValue($0))
      }
    }
  }

  private func variantRows() throws(Finding) -> [ProductRow] {
    guard let parent, variations.isEmpty else { return variations }
    let kind = try WooCommerceType(of: parent).kind
    let describesVariant = [.price, .salePrice, .quantity, .inStock, .weight].contains(where: parent.has)
    return kind == .simple || kind == .unstated && describesVariant ? [parent] : []
  }

  /// 1 is published, 0 private or disabled, -1 a draft and 2 waiting for review.
  private static func visibility(of row: ProductRow) throws(Finding) -> Int? {
    try row.value(.published) {
      try (try? CellValue.flag($0)).map { $0 ? 1 : 0 } ?? CellValue.wholeNumber($0, in: -1...2)
    }
  }

  private func description(in row: ProductRow, _ context: inout ReadingContext) throws(Finding) -> String? {
    // Without the Description column, nobody knows whether the short one would replace a long one.
    let column: SheetColumn = row.has(.description) || !row.reaches(.description) ? .description : .shortDescription
    if column == .description, row.has(.shortDescription) {
      context.notes.warnings.addOnce(row.finding(.shortDescription, say("is imported only where Description is empty")))
    }
    guard row.reaches(.description) else { return nil }
    return try context.fit(Self.withLineEnds(row.text(column) ?? ""), to: context.limits.description, in: row, column)
  }

  /// WooCommerce writes a line end as `\n`, and those two characters themselves as `\\n`.
  private static func withLineEnds(_ text: String) -> String {
    var bytes: [UInt8] = []
    for byte in text.utf8 {
      guard byte == UInt8(ascii: "n"), bytes.last == UInt8(ascii: "\\") else {
        bytes.append(byte)
        continue
      }
      bytes.removeLast()
      bytes.append(bytes.last == UInt8(ascii: "\\") ? byte : 0x0A)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private func images(of parent: ProductRow, _ context: inout ReadingContext) throws(Finding) -> [ImportedProduct.Image]
  {
    var images: [ImportedProduct.Image] = []
    for row in [parent] + variations {
      for text in CellValue.list(try row.text(.imageURL) ?? "") {
        if let url = context.imageURL(text, in: row, .imageURL) { images.append(ImportedProduct.Image(url: url)) }
      }
    }
    return try context.distinct(images, of: parent)
  }
}
