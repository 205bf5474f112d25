import CatalogInterface
import InventoryInterface
import Models
import TextReading

/// Reads the values that every format has, within the shop's limits, and collects what turns up.
struct ReadingContext {
  let limits: ProductLimits
  let currency: Currency
  var notation: Notation = Notation()
  var notes: ImportNotes = ImportNotes()

  var categories: Categories = Categories()
  var match: ColumnMatch?
  /// How many options the file has columns for.
  var optionCount: Int = 0

  /// Learns from a row what holds for the whole file.
  mutating func observe(_ row: ProductRow) {
    for column: SheetColumn in [.collections, .categories] { try? row.value(column) { categories.observe($0) } }
    for column: SheetColumn in [.price, .compareAtPrice, .salePrice] {
      try? row.value(column) { notation.observe(amount: $0, in: currency) }
    }
    for column: SheetColumn in [.weight, .quantity] { try? row.value(column) { notation.observe(number: $0) } }
    for column: SheetColumn in [.saleStart, .saleEnd] { try? row.value(column) { notation.observe(date: $0) } }
  }

  func money(_ column: SheetColumn, in row: ProductRow) throws(Finding) -> Money? {
    try row.value(column) { try CellValue.money($0, in: currency, mark: notation.mark) }
  }

  func quantity(in row: ProductRow) throws(Finding) -> Int? {
    try row.value(.quantity) { try CellValue.wholeNumber($0, in: StockLevel.onHandRange, mark: notation.mark) }
  }

  func grams(in row: ProductRow, unit: WeightUnit) throws(Finding) -> Int? {
    try row.value(.weight) { try CellValue.grams($0, unit: unit, in: limits.grams, mark: notation.mark) }
  }

  mutating func sku(in row: ProductRow) throws(Finding) -> String? {
    row.reaches(.sku) ? try fit(row.code(.sku) ?? "", to: limits.sku, in: row, .sku) : nil
  }

  /// A spreadsheet that has rounded a barcode has not spoiled the rest of its row.
  mutating func barcode(in row: ProductRow) throws(Finding) -> String? {
    guard row.reaches(.barcode) else { return nil }
    do {
      return try fit(row.code(.barcode) ?? "", to: limits.sku, in: row, .barcode)
    } catch {
      notes.warnings.addOnce(
        row.finding(.barcode, say("was rounded by a spreadsheet or is too long, so it was left out")))
      return nil
    }
  }

  mutating func fit(_ attributes: [ProductAttribute], in row: ProductRow, _ column: SheetColumn) throws(Finding)
    -> [ProductAttribute]
  {
    guard limits.attributeCount.contains(attributes.count), attributes.allSatisfy({ !$0.name.trimmed.isEmpty }) else {
      throw row.finding(
        column, say("must give at most \(limits.attributeCount.upperBound) attributes, each with a name"))
    }
    var fitted: [ProductAttribute] = []
    for attribute in attributes {
      let name: String = try fit(attribute.name.trimmed, to: limits.optionName, in: row, column)
      fitted.append(
        ProductAttribute(name: name, value: try fit(attribute.value, to: limits.attribute, in: row, column)))
    }
    return fitted
  }

  mutating func text(_ column: SheetColumn, in row: ProductRow, _ rule: TextRule) throws(Finding) -> String? {
    guard let text = try row.text(column) else { return nil }
    return try fit(text, to: rule, in: row, column)
  }

  mutating func fit(_ text: String, to rule: TextRule, in row: ProductRow, _ column: SheetColumn) throws(Finding)
    -> String
  {
    try row.fit(text, to: rule, column, noting: &notes)
  }

  mutating func tags(in row: ProductRow) throws(Finding) -> [String]? {
    guard let parts = try row.text(.tags).map(CellValue.list) else { return nil }
    guard limits.tagCount.contains(parts.count) else {
      throw row.finding(.tags, say("has more than \(limits.tagCount.upperBound) tags"))
    }
    var tags: [String] = []
    for part in parts { tags.append(try fit(part, to: limits.tag, in: row, .tags)) }
    return ProductRecord.distinctTags(tags)
  }

  /// `nil`, with a warning, if it is no address.
  mutating func imageURL(_ text: String, in row: ProductRow, _ column: SheetColumn) -> String? {
    let url: String = text.asImageURL
    guard let complaint = limits.imageURL.complaint(about: url) else { return url }
    notes.warnings.add(row.finding(column, say("\(complaint), so the image was left out")))
    return nil
  }

  func distinct(_ images: [ImportedProduct.Image], of row: ProductRow) throws(Finding) -> [ImportedProduct.Image] {
    var seen: Set<String> = []
    let images = images.filter { seen.insert($0.url).inserted }
    guard limits.imageCount.contains(images.count) else {
      throw row.finding(.imageURL, say("gives the product more than \(limits.imageCount.upperBound) images"))
    }
    return images
  }

  /// Adds the option in a row's numbered pair of columns.
  func add(_ option: VariantOption, number: Int, in row: ProductRow, to options: inout [VariantOption]) throws(Finding)
  {
    guard !option.name.isEmpty else {
      throw row.finding(.optionName(number), say("must name the option whose value is \(option.value.quoted)"))
    }
    guard !options.contains(where: { $0.name == option.name }) else {
      throw row.finding(.optionName(number), say("repeats the option \(option.name.quoted)"))
    }
    options.append(option)
  }

  /// One variant for each row. A row with an error is in `notes` instead.
  mutating func variants(in rows: [ProductRow], _ read: (ProductRow, inout Self) throws(Finding) -> ImportedVariant?)
    -> [ImportedVariant]
  {
    var variants: [ImportedVariant] = []
    var rowByIdentity: [VariantIdentity: Int] = [:]
    for row in rows {
      do throws(Finding) {
        guard let variant = try read(row, &self) else { continue }
        if let earlier = rowByIdentity.updateValue(row.number, forKey: variant.identity) {
          throw Finding(
            row: row.number,
            detail: say("has the same product, SKU and options as row \(earlier); remove or change one"))
        }
        variants.append(variant)
      } catch {
        notes.errors.add(error)
      }
    }
    return variants
  }
}

extension String {
  var asImageURL: String { unicodeScalars.split(separator: " ").map(String.init).joined(separator: "%20") }

}
