import CoreServicesInterface
import Models
import OrdersInterface

/// Writes the journal of sales and refunds. Every amount stands in one row only, so each column can be summed.
struct OrdersExport {
  /// The start of the year 1, and the last moment of 9999.
  private static let earliest: Timestamp = Timestamp(milliseconds: -62_135_596_800_000)
  private static let latest: Timestamp = Timestamp(milliseconds: 253_402_300_799_999)
  private static let header: [String] = [
    "Date", "Order", "Type", "Reference", "Payment status", "Payment provider", "Email", "Name", "Country", "Region",
    "Currency", "Prices include tax", "Subtotal", "Discount", "Shipping", "Net", "Total", "Tax name", "Tax rate", "Tax",
    "Tax apportioned", "Gift cards sold", "Gift cards spent", "Postcode",
  ]
  private static let lineHeader: [String] = [
    "Date", "Order", "Type", "Reference", "Country", "Region", "Postcode", "Currency", "SKU", "Item", "Quantity", "Net",
    "Tax", "Total",
  ]

  /// A refund counts on its own date, however old its order is.
  func export(_ request: ExportSales, in transaction: any Transaction) throws -> CSVPage {
    if let from = request.from, let before = request.before, before <= from {
      throw OrdersError.invalid(field: "before", reason: "must be later than from")
    }
    let zone: TimeZoneID = request.timeZone ?? .utc
    guard zone.isKnown else {
      throw OrdersError.invalid(field: "timeZone", reason: "must be a zone such as Europe/Berlin")
    }
    let period = (request.from ?? Self.earliest)..<(request.before ?? Self.latest)
    let (table, after) = (OrderTable(transaction), try Paging<Place>(cursor: request.cursor, limit: nil).after)
    let isAll = request.from == nil && request.before == nil
    let place = try after ?? Place(last: 0, placed: isAll ? Place.all : table.numbers(placedIn: period) ?? 0...0)
    let orders = try next(after: place, in: period, of: table)
    var csv = CSVWriter(header: after != nil ? nil : request.lines == true ? Self.lineHeader : Self.header)
    for order in orders {
      for entry in order.journal where period.contains(entry.at) {
        for row in request.lines == true ? lineRows(for: entry, of: order) : rows(for: entry, of: order) {
          csv.add(entry.dateAndOrder(order, in: zone) + row)
        }
      }
    }
    return CSVPage(
      csv: csv.text, nextCursor: orders.last.map { Place(last: $0.number, placed: place.placed).description })
  }

  /// By number: older orders that were reversed in the period, those placed in it, and any later ones reversed in it.
  private func next(after place: Place, in period: Range<Timestamp>, of table: OrderTable) throws -> [PlacedOrder] {
    let (before, last) = (place.placed.lowerBound - 1, place.placed.upperBound)
    var orders =
      try place.last < before ? table.batch(afterNumber: place.last, through: before, reversedIn: period) : []
    if orders.isEmpty { orders = try table.batch(afterNumber: max(place.last, before), through: last) }
    guard orders.isEmpty else { return orders }
    return try table.batch(afterNumber: max(place.last, last), through: .max, reversedIn: period)
  }

  /// One row for each rate. The first also has the entry's other amounts.
  private func rows(for entry: JournalEntry, of order: PlacedOrder) -> [[CSVWriter.Cell]] {
    let (sale, basket) = (order.sale, order.sale.basket)
    let place: Locality? = order.taxPlace
    let facts: [String?] = [
      entry.kind.rawValue, entry.reference, order.paymentStatus.rawValue, sale.paymentProvider?.rawValue, sale.email,
      sale.names.first, place?.country.rawValue, place?.region, basket.currency.rawValue,
      basket.pricesIncludeTax ? "yes" : "no",
    ]
    let start: [CSVWriter.Cell] = facts.map { .text($0 ?? "") }
    func cells(_ amounts: [Money?]) -> [CSVWriter.Cell] {
      amounts.map { $0.map { .amount($0, in: basket.currency) } ?? .empty }
    }
    let amounts = cells([
      entry.parts?.subtotal, entry.parts?.discount, entry.parts?.shipping, entry.total - entry.taxes.sum, entry.total,
    ])
    let cards = cells([entry.giftCardsSold, entry.giftCardsSpent].map { $0 == 0 ? nil : $0 })
    let taxes: [[CSVWriter.Cell]] = entry.taxes.map {
      [
        .text($0.name), .text($0.percent.description), .amount($0.amount, in: basket.currency),
        .text(entry.isApportioned ? "yes" : ""),
      ]
    }
    return (taxes.isEmpty ? [[.empty, .empty, .amount(0, in: basket.currency), .empty]] : taxes).enumerated().map {
      start + ($0.offset == 0 ? amounts : amounts.map { _ in .empty }) + $0.element
        + ($0.offset == 0 ? cards : [.empty, .empty]) + [.postcode(place?.postcode)]
    }
  }

  /// A last row has whatever belongs to no line, so that the columns add up as the journal's do.
  private func lineRows(for entry: JournalEntry, of order: PlacedOrder) -> [[CSVWriter.Cell]] {
    let (place, currency): (Locality?, Currency) = (order.taxPlace, order.sale.basket.currency)
    let facts: [String?] = [entry.kind.rawValue, entry.reference, place?.country.rawValue, place?.region]
    let start: [CSVWriter.Cell] =
      facts.map { .text($0 ?? "") } + [
        .postcode(place?.postcode), .text(currency.rawValue),
      ]
    func amounts(_ total: Money, _ tax: Money) -> [CSVWriter.Cell] {
      [total - tax, tax, total].map { .amount($0, in: currency) }
    }
    let rows: [[CSVWriter.Cell]] = entry.items.map {
      start + [.code($0.line.sku ?? ""), .text($0.line.options.label(after: $0.line.title)), .number($0.quantity)]
        + amounts($0.total, $0.tax)
    }
    let (rest, tax): (Money, Money) = (
      entry.total - entry.items.total(of: \.total), entry.taxes.sum - entry.items.total(of: \.tax)
    )
    let name: String = entry.kind == .sale || entry.kind == .cancellation ? "Shipping" : "Shipping and other"
    return rest == 0 && tax == 0 ? rows : rows + [start + [.empty, .text(name), .empty] + amounts(rest, tax)]
  }
}

extension JournalEntry {
  /// Spreadsheets read a date and time with a space between them, and not RFC 3339.
  fileprivate func dateAndOrder(_ order: PlacedOrder, in zone: TimeZoneID) -> [CSVWriter.Cell] {
    let seconds: Substring = at.description.dropFirst(16).prefix(3)
    return [.text(zone.wallClock(at: at).replacing("T", with: " ") + seconds), .number(order.number)]
  }
}

/// How far an export has come; as text, it is the cursor.
private struct Place {
  static let all: ClosedRange<Int> = 0...Int(UInt32.max)

  /// The number of the last order that was looked at.
  let last: Int
  /// The numbers among which are all the orders that were placed in the period.
  let placed: ClosedRange<Int>
}

extension Place: LosslessStringConvertible {
  var description: String { placed == Self.all ? "\(last)" : "\(last).\(placed.lowerBound).\(placed.upperBound)" }

  init?(_ text: String) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    let numbers = parts.compactMap { UInt32($0) }.map { Int($0) }
    guard numbers.count == parts.count, numbers.count == 1 || (numbers.count == 3 && numbers[1] <= numbers[2]) else {
      return nil
    }
    self.init(last: numbers[0], placed: numbers.count == 1 ? Self.all : numbers[1]...numbers[2])
  }
}

extension CSVWriter.Cell {
  /// As a number, only one that starts with a zero would lose anything.
  fileprivate static func postcode(_ text: String?) -> Self {
    text?.first == "0" ? .code(text ?? "") : .text(text ?? "")
  }
}
