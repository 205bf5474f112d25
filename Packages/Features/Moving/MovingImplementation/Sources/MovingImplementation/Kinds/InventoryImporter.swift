import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import MovingInterface
import TextReading

/// Sets counts. A file has a row for each variant and location, or a row for each variant and a column for each location.
struct InventoryImporter: Importer {
  /// One product's counts; without a handle, one SKU's.
  struct Record: Codable, Sendable {
    struct Count: Codable, Sendable {
      let row: Int
      let sku: String?
      let options: [String]
      let location: String
      /// `nil` where it is not stocked.
      let onHand: Int?
    }

    let handle: String?
    let counts: [Count]
  }

  private static let optionNumbers: ClosedRange<Int> = 1...3
  private static let mostLocations: Int = 50
  /// Before a location's name, it names that location's column.
  private static let locationMark: String = "@"

  static let columns: [String] =
    ["Handle|URL handle", "Title"] + optionNumbers.flatMap { ["Option\($0) Name", "Option\($0) Value"] } + [
      "SKU", "HS Code", "COO", "Location", "Committed (not editable)|Committed", "Available (not editable)|Available",
      "On hand (current)|On hand", "On hand (new)",
    ]

  let keys: SourceKeys

  func column(forOther name: String, at index: Int, among names: [String]) -> String? {
    name.isEmpty || names.contains { CSVReader.key(ofHeader: $0) == "location" } ? nil : Self.locationMark + name
  }

  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String {
    let names: [String] =
      try row.header.has("Location")
      ? [reading.text("Location", in: row, TextRule(length: 0...100)) ?? ""]
      : row.header.names.filter { row.header.has(Self.locationMark + $0) }
    for name in names where !reading.locations.contains(name) {
      guard !name.isEmpty else { throw row.finding("Location", say("is empty")) }
      guard reading.locations.count < Self.mostLocations else {
        throw Finding(row: row.number, detail: say("names more than \(Self.mostLocations) locations"))
      }
      reading.locations.append(
        try row.fit(name, to: TextRule(length: 0...100), Self.locationMark + name, noting: &reading.notes))
    }
    guard let name = try row.code(row.has("Handle") ? "Handle" : "SKU") else {
      throw row.finding("Handle", say("is empty"))
    }
    return (row.has("Handle") ? "" : " ") + name
  }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    var counts: [Record.Count] = []
    for row in rows {
      do throws(Finding) { counts += try self.counts(in: row, &reading) } catch { reading.notes.errors.add(error) }
    }
    return counts.isEmpty ? nil : Record(handle: try reading.code("Handle", in: rows[0]), counts: counts)
  }

  private func counts(in row: Line, _ reading: inout Reading) throws(Finding) -> [Record.Count] {
    var (options, counts): ([String], [Record.Count]) = ([], [])
    for number in Self.optionNumbers {
      if let value = try reading.text("Option\(number) Value", in: row), value.lowercased() != "default title" {
        options.append(value)
      }
    }
    let places: [(location: String, column: String?)] =
      try reading.text("Location", in: row).map {
        [($0, ["On hand (new)", "On hand (current)", "Available (not editable)"].first(where: row.has))]
      }
      ?? reading.locations.map { ($0, Self.locationMark + $0) }
    for case (let location, let column?) in places where row.has(column) {
      let isStocked: Bool = try row.text(column)?.lowercased() != "not stocked"
      let onHand: Int? = isStocked ? try reading.number(column, in: row, within: StockLevel.onHandRange) : nil
      counts.append(
        Record.Count(
          row: row.number, sku: try reading.code("SKU", in: row), options: options, location: location, onHand: onHand))
      if let committed = try? reading.number("Committed (not editable)", in: row), committed > 0,
        column.hasPrefix("On hand")
      {
        reading.notes.warnings.add(
          row.finding(
            column,
            say(
              "includes \(committed) that the earlier shop has sold and not sent; take them off, or they can be sold again"
            )
          )
          .needingDecision)
      }
    }
    return counts
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    let places: [String: LocationID] = try StockLocations(keys: keys, transaction: transaction).place(&outcome)
    var (levels, rows): ([ImportStock.Level], [String: Int]) = ([], [:])
    for record in records {
      let product: AdminProduct? = try record.handle.flatMap { try transaction.find(GetAnyProduct(handle: $0)) }
      for count in record.counts {
        let bySKU: String? = record.handle == nil ? count.sku : nil
        guard
          let variant = Self.variant(of: product, for: count).map(VariantReference.init)
            ?? bySKU.map(VariantReference.init(rawValue:)),
          let level = try transaction.find(GetStock(variant: variant))
        else {
          guard count.onHand != nil else { continue }
          outcome.leaveOut(count.row, say("is no variant that the shop has; import its product first"))
          continue
        }
        guard let location = places[count.location] else {
          outcome.leaveOut(count.row, say("names more than \(Self.mostLocations) locations"))
          continue
        }
        let there: Int = level.locations?.first { $0.location == location }?.onHand ?? 0
        if count.onHand == nil, there == 0 { continue }
        if let earlier = rows.updateValue(count.row, forKey: "\(level.variantId) \(location)") {
          outcome.leaveOut(count.row, say("repeats row \(earlier), which is used"))
        } else if !level.tracked, count.onHand == 0 {
          // Shopify writes 0 for what it does not count, too.
          let detail: String = say("has 0 of a variant whose stock is not counted here, and which stays on sale")
          outcome.findings.append(Finding(row: count.row, detail: detail).needingDecision)
        } else if level.tracked, there == count.onHand {
          outcome.count.unchanged += 1
        } else {
          outcome.count.updated += 1
          levels.append(ImportStock.Level(variantId: level.variantId, onHand: count.onHand ?? 0, location: location))
        }
      }
    }
    if !outcome.isDryRun, !levels.isEmpty { _ = try transaction.send(ImportStock(levels: levels)) }
  }

  private static func variant(of product: AdminProduct?, for count: Record.Count) -> VariantID? {
    let alike: [AdminProduct.Variant] = (product?.variants ?? []).filter {
      $0.options.prefix(3).map(\.value) == count.options
    }
    let named: [AdminProduct.Variant] = (alike.isEmpty ? product?.variants ?? [] : alike).filter {
      $0.sku != nil && $0.sku == count.sku
    }
    return (alike.count == 1 ? alike.first : named.count == 1 ? named.first : nil)?.id
  }

  static func cells(
    of variant: AdminProduct.Variant, of product: AdminProduct, at place: String, _ stock: LocationStock
  ) -> Cells {
    var cells: Cells = [
      "Handle": .code(product.handle), "Title": .text(product.title), "SKU": variant.sku.map(CSVWriter.Cell.code),
      "Location": .text(place),
      "Committed (not editable)": .number(stock.reserved),
      "Available (not editable)": .number(stock.onHand - stock.reserved),
      "On hand (current)": .number(stock.onHand),
    ]
    for (number, option) in zip(
      optionNumbers, variant.options.isEmpty ? [VariantOption(name: "Title", value: "Default Title")] : variant.options)
    {
      (cells["Option\(number) Name"], cells["Option\(number) Value"]) = (.text(option.name), .text(option.value))
    }
    return cells
  }
}
