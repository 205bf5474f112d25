import Models
import TextReading

/// WooCommerce's product CSV, in which a product is one row and the variations that name it as their parent.
struct WooCommerceFormat: SheetFormat {
  static let headers: [(column: SheetColumn, names: [String])] = WooCommerceHeaders.all

  /// How many products have wanted each handle so far.
  private var handleCounts: [String: Int] = [:]

  init() {}

  static func recognizes(_ columns: Set<SheetColumn>) -> Bool {

    !columns.isDisjoint(with: [.id, .sku, .title])
      && !columns.isDisjoint(with: [.price, .salePrice, .quantity, .inStock])
      || columns.isSuperset(of: [.kind, .title, .sku])
  }

  func group(of row: ProductRow, in context: inout ReadingContext) throws(Finding) -> String? {
    switch try WooCommerceType(of: row).kind {
    case .unsupported(let name):
      context.notes.warnings.add(
        row.finding(.kind, "is \(name.quoted), which the shop cannot sell, so the row was left out").leftOut)
      return nil
    case .variation: return try Self.parentKey(of: row)
    default: return try Self.keys(of: row).first ?? "row:\(row.number)"
    }
  }

  func alias(of row: ProductRow) -> String? {
    guard (try? WooCommerceType(of: row).kind) != .variation else { return nil }
    return try? Self.keys(of: row).dropFirst().first
  }

  mutating func product(from rows: [ProductRow], in context: inout ReadingContext) throws(Finding) -> ImportedProduct? {
    var parent: ProductRow?
    var variations: [ProductRow] = []
    for row in rows {
      if try WooCommerceType(of: row).kind == .variation {
        variations.append(row)
      } else if let parent {
        throw Finding(row: row.number, detail: "has the same ID or SKU as row \(parent.number); remove or change one")
      } else {
        parent = row
      }
    }
    guard let first = parent ?? variations.first else { return nil }
    let keys = parent == nil ? [try Self.parentKey(of: first)] : try Self.keys(of: first)
    let name = try parent?.text(.title) ?? ""
    var product = ImportedProduct(
      row: first.number, handle: handle(for: name.isEmpty ? "woocommerce \(keys.first ?? "")" : name),
      sourceKeys: keys.map { "woocommerce:" + $0 }, optionColumns: context.optionCount)
    try WooCommerceProductReader(parent: parent, variations: variations).read(into: &product, in: &context)
    return product
  }

  /// The file has no handles, so each is made from a name.
  private mutating func handle(for name: String) -> String {
    let words = name.abridged.lowercased().unicodeScalars.filter { $0 != "'" && $0 != "’" }.split {
      !($0.properties.isAlphabetic || $0.properties.numericType != nil || $0.properties.isGraphemeExtend)
    }
    let stem = words.isEmpty ? "product" : words.map { String(String.UnicodeScalarView($0)) }.joined(separator: "-")
    var handle = stem
    while handleCounts[handle] != nil {
      handleCounts[stem, default: 1] += 1
      handle = "\(stem)-\(handleCounts[stem, default: 1])"
    }
    handleCounts[handle] = 1
    return handle
  }

  /// The names of a product's row, the more lasting first.
  private static func keys(of row: ProductRow) throws(Finding) -> [String] {
    let id = try row.value(.id) {
      try CellValue.wholeNumber($0, in: 0...Limits.amount, mark: $0.utf8.contains(UInt8(ascii: ",")) ? .point : nil)
    }
    return [id.map { "id:\($0)" }, try row.code(.sku).map { "sku:" + $0 }].compactMap(\.self)
  }

  private static func parentKey(of row: ProductRow) throws(Finding) -> String {
    guard let parent = try row.code(.parent) else {
      throw row.finding(.parent, "is empty; a variation needs its product's SKU, or id: and its ID")
    }
    guard parent.lowercased().utf8.starts(with: "id:".utf8), let id = Int(String(parent.dropFirst(3)).trimmed) else {
      return "sku:" + parent
    }
    return "id:\(id)"
  }
}
