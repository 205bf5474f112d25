import CatalogInterface
import Models
import TextReading

/// Makes one product from the rows that share a handle.
struct ShopifyProductReader {
  let rows: [ProductRow]
  let header: SheetHeader<SheetColumn>
  var context: ReadingContext

  mutating func product(handle: String) throws(Finding) -> ImportedProduct {
    var product = ImportedProduct(row: rows[0].number, handle: handle, optionColumns: context.optionCount)
    product.title = try shared(.title, context.limits.title).flatMap { $0.isEmpty ? nil : $0 }
    // Without its title's row, these are some of a product's variants, and their empty cells say nothing about it.
    let isWhole = product.title != nil || !header.has(.title)
    product.description = try shared(.description, context.limits.description).flatMap {
      isWhole || !$0.isEmpty ? $0 : nil
    }
    let tagRow = try source(of: .tags)
    product.tags = try context.tags(in: tagRow).flatMap { isWhole || !$0.isEmpty ? $0 : nil }
    product.status = try status()
    product.collections =
      try context.categories.collections(in: source(of: .collections).text(.collections) ?? "")
      + Categories.collection(ofStandardCategory: source(of: .category).text(.category) ?? "")
    product.details = try details(isWhole: isWhole)
    if isWhole {
      product.images = try images()
    } else if let row = rows.first(where: { $0.has(.imageURL) }) {
      context.notes.warnings.add(
        row.finding(.imageURL, say("is not imported, since the row with the product's title is missing")))
    }
    product.variants = try variants()
    return product
  }

  private mutating func details(isWhole: Bool) throws(Finding) -> ProductRecord.Details {
    var details: ProductRecord.Details = ProductRecord.Details()
    for (column, place, rule) in context.limits.details where header.has(column) {
      details[keyPath: place] = try shared(column, rule).flatMap { isWhole || !$0.isEmpty ? $0 : nil }
    }
    details.isGiftCard = try source(of: .giftCard).value(.giftCard, CellValue.flag)
    let row: ProductRow = try source(of: .attributes)
    guard let text = try row.text(.attributes), isWhole || !text.isEmpty else { return details }
    // One to a line, as `Material: wool`. A line that starts with a space goes on from the one before.
    var attributes: [ProductAttribute] = []
    for line in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) where !text.isEmpty {
      if line.first ?? " " == " ", !attributes.isEmpty {
        attributes[attributes.count - 1].value += "\n" + line.dropFirst()
      } else if let colon = line.firstRange(of: ": ") ?? line.firstRange(of: ":") {
        attributes.append(
          ProductAttribute(name: String(line[..<colon.lowerBound]), value: String(line[colon.upperBound...])))
      } else {
        throw row.finding(.attributes, say("must have a name, a colon and a value on each line"))
      }
    }
    details.attributes = try context.fit(attributes, in: row, .attributes)
    return details
  }

  /// The row that gives a column of the product as a whole.
  private mutating func source(of column: SheetColumn) throws(Finding) -> ProductRow {
    let filled = rows.filter { $0.has(column) }
    guard let first = filled.first else { return rows[0] }
    for row in filled.dropFirst() where try row.text(column) != first.text(column) {
      context.notes.warnings.add(
        row.finding(column, say("differs from row \(first.number) of the same product, which is used")))
    }
    return first
  }

  private mutating func shared(_ column: SheetColumn, _ rule: TextRule) throws(Finding) -> String? {
    let row = try source(of: column)
    return try context.text(column, in: row, rule)
  }

  /// A product is for sale only if neither column says otherwise.
  private mutating func status() throws(Finding) -> ProductStatus? {
    let isPublished = try source(of: .published).value(.published, CellValue.flag)
    let status: ProductStatus? = try source(of: .status).value(.status) {
      try CellValue.word($0, among: ["active": .active, "draft": .draft, "archived": .archived, "unlisted": .draft])
    }
    guard let isPublished, status == nil || status == .active else { return status }
    return isPublished ? .active : .draft
  }

  private mutating func images() throws(Finding) -> [ImportedProduct.Image]? {
    guard rows[0].reaches(.imageURL) || rows.contains(where: { $0.has(.imageURL) }) else { return nil }
    var placed: [(position: Int, image: ImportedProduct.Image)] = []
    for row in rows {
      guard let url = try url(in: row, .imageURL) else { continue }
      let alt = try context.text(.imageAlt, in: row, context.limits.imageAlt)
      let position = try row.value(.imagePosition) { try CellValue.wholeNumber($0, in: 0...1_000_000) }
      placed.append((position ?? .max, ImportedProduct.Image(url: url, alt: alt)))
    }
    for row in rows {
      if let url = try url(in: row, .variantImage) { placed.append((.max, ImportedProduct.Image(url: url))) }
    }
    return try context.distinct(placed.sorted { $0.position < $1.position }.map(\.image), of: rows[0])
  }

  private mutating func url(in row: ProductRow, _ column: SheetColumn) throws(Finding) -> String? {
    guard let text = try row.text(column), !text.isEmpty else { return nil }
    return context.imageURL(text, in: row, column)
  }
}
