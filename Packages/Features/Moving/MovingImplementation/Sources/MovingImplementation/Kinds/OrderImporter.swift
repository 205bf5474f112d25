import CoreServicesInterface
import Models
import MovingInterface
import OrdersInterface
import TextReading

/// Keeps orders as history. An order is the rows that share a name, of which one has its totals.
struct OrderImporter: Importer {
  typealias Record = PastOrder

  private static let taxNumbers: ClosedRange<Int> = 1...5
  /// A spreadsheet may drop a date's offset, but another shop's order of the same name is from another time.
  private static let sameOrderSeconds: Int = 86_400

  static let columns: [String] =
    [
      "Name", "Email", "Financial Status", "Fulfillment Status", "Currency", "Subtotal", "Shipping", "Taxes", "Total",
      "Discount Code", "Discount Amount", "Shipping Method", "Created at", "Lineitem quantity", "Lineitem name",
      "Lineitem price", "Lineitem sku",
    ]
    + ["Billing", "Shipping"].flatMap { prefix in
      ["Name", "Address1", "Address2", "Company", "City", "Zip", "Province", "Country", "Phone"].map {
        "\(prefix) \($0)"
      }
    } + ["Notes", "Cancelled at", "Payment Method", "Refunded Amount", "Id"]
    + taxNumbers.flatMap { ["Tax \($0) Name", "Tax \($0) Value"] }
  static let numberColumns: [String] = ["Total", "Lineitem price", "Created at"]

  let keys: SourceKeys

  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String {
    guard let name = try row.code("Name") else { throw row.finding("Name", say("is empty")) }
    return name
  }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    let heads: [Line] = rows.filter { $0.has("Total") }
    guard let head = heads.first else { throw rows[0].finding("Total", say("is empty in every row of its order")) }
    // Other programs repeat the totals on each line. Two exports that overlap repeat the lines too.
    let isRepeated: Bool =
      Set(heads.map { row in ["Lineitem name", "Lineitem sku"].map { try? row.text($0) } }).count < heads.count
    guard heads.count == 1 || heads.count == rows.count && !isRepeated,
      Set(heads.compactMap { try? $0.text("Total") }).count == 1
    else {
      throw heads[1].finding("Name", say("starts the same order as row \(head.number); remove one of the two"))
    }
    guard let placedAt = try reading.date("Created at", in: head)?.start else {
      throw head.finding("Created at", say("is empty"))
    }
    let currency: Currency = try reading.currency(in: head)
    func amount(_ column: String) throws(Finding) -> Money { try reading.money(column, in: head, currency) ?? 0 }
    var order: PastOrder = try PastOrder(
      id: "", name: reading.code("Name", in: head) ?? "", placedAt: placedAt, currency: currency,
      totals: Totals(
        subtotal: amount("Subtotal"), discount: amount("Discount Amount"), shipping: amount("Shipping"),
        tax: amount("Taxes"),
        total: amount("Total")), lines: [], refunded: amount("Refunded Amount"))
    for number in Self.taxNumbers {
      guard let name = try reading.text("Tax \(number) Name", in: head) else { continue }
      order.taxes.append(PastOrder.Tax(name: name, amount: try amount("Tax \(number) Value")))
    }
    try readDetails(into: &order, from: head, &reading)
    for row in rows {
      order.lines.append(
        try PastOrder.Line(
          title: reading.text("Lineitem name", in: row, TextRule(length: 0...1000)) ?? "",
          sku: reading.code("Lineitem sku", in: row),
          quantity: reading.number("Lineitem quantity", in: row) ?? 1,
          unitPrice: reading.money("Lineitem price", in: row, currency) ?? 0))
    }
    if ["paid", "authorized", "partially_paid", "partially_refunded"].contains(order.paymentStatus),
      order.canceledAt == nil,
      ["unfulfilled", "partial"].contains(order.fulfillmentStatus)
    {
      reading.notes.warnings.add(
        head.finding(
          "Fulfillment Status",
          say("shows that \(order.name.quoted) is paid and not sent; this shop will not ask you to send it")
        )
        .needingDecision)
    }
    order.earlierId = try reading.code("Id", in: head, length: 64)
    return order
  }

  private func readDetails(into order: inout PastOrder, from row: Line, _ reading: inout Reading) throws(Finding) {
    order.email = try reading.text("Email", in: row)
    order.paymentStatus = try reading.text("Financial Status", in: row)?.lowercased()
    order.fulfillmentStatus = try reading.text("Fulfillment Status", in: row)?.lowercased()
    order.canceledAt = try reading.date("Cancelled at", in: row)?.start
    order.billingAddress = try reading.address("Billing", of: reading.text("Billing Name", in: row), in: row)
    order.shippingAddress = try reading.address("Shipping", of: reading.text("Shipping Name", in: row), in: row)
    order.shippingMethod = try reading.text("Shipping Method", in: row)
    order.paymentMethod = try reading.text("Payment Method", in: row)
    order.discountCode = try reading.code("Discount Code", in: row)
    order.note = try reading.text("Notes", in: row, TextRule(length: 0...10_000, isMultiline: true))
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    let table: PastOrderTable = PastOrderTable(transaction)
    let known: [String: [PastOrderTable.Stored]] = try table.orders(named: records.map(\.name))
    let erased: Set<String?> = try keys.erased(among: records.map(\.email), in: transaction)
    for var order in records {
      let old: PastOrderTable.Stored? = known[PastOrderTable.key(ofName: order.name)]?.first { old, _ in
        if let one = old.earlierId, let other = order.earlierId { return one == other }
        return abs(old.placedAt.milliseconds - order.placedAt.milliseconds) <= Self.sameOrderSeconds * 1000
      }
      (order.id, order.earlierId) = (old?.order.id ?? "", order.earlierId ?? old?.order.earlierId)
      guard old?.isErased != true, old?.order != order, try !isOwn(order.earlierId, in: transaction) else {
        outcome.count.unchanged += 1
        continue
      }
      outcome.tally(isNew: old == nil, isSame: false)
      if !outcome.isDryRun { try table.save(order, erasingBuyer: erased.contains(order.email?.lowercased())) }
    }
  }

  private func isOwn(_ id: String?, in transaction: any Transaction) throws -> Bool {
    guard let id, id.hasPrefix(OrderID.prefix + "_"), id.utf8.allSatisfy({ $0 > 0x20 }) else { return false }
    return try transaction.find(GetOrder(orderId: OrderID(rawValue: id))) != nil
  }

  static func cells(of order: PastOrder) -> [Cells] {
    func amount(_ amount: Money) -> CSVWriter.Cell { .amount(amount, in: order.currency) }
    var head: Cells = [
      "Financial Status": order.paymentStatus.map(CSVWriter.Cell.text),
      "Fulfillment Status": order.fulfillmentStatus.map(CSVWriter.Cell.text),
      "Currency": .text(order.currency.rawValue), "Subtotal": amount(order.totals.subtotal),
      "Shipping": amount(order.totals.shipping),
      "Taxes": amount(order.totals.tax), "Total": amount(order.totals.total),
      "Discount Amount": amount(order.totals.discount),
      "Discount Code": order.discountCode.map(CSVWriter.Cell.code),
      "Shipping Method": order.shippingMethod.map(CSVWriter.Cell.text),
      "Notes": order.note.map(CSVWriter.Cell.text), "Cancelled at": order.canceledAt.map(CSVWriter.Cell.time),
      "Payment Method": order.paymentMethod.map(CSVWriter.Cell.text), "Refunded Amount": amount(order.refunded),
      "Id": order.earlierId.map(CSVWriter.Cell.code),
    ]
    head.add(order.billingAddress, under: "Billing")
    head.add(order.shippingAddress, under: "Shipping")
    for (number, tax) in zip(taxNumbers, order.taxes) {
      (head["Tax \(number) Name"], head["Tax \(number) Value"]) = (.text(tax.name), amount(tax.amount))
    }
    return order.lines.enumerated().map { index, line in
      let own: Cells = [
        "Name": .code(order.name), "Email": order.email.map(CSVWriter.Cell.text), "Created at": .time(order.placedAt),
        "Lineitem quantity": .number(line.quantity), "Lineitem name": .text(line.title),
        "Lineitem price": amount(line.unitPrice),
        "Lineitem sku": line.sku.map(CSVWriter.Cell.code),
      ]
      return index == 0 ? own.merging(head) { $1 } : own
    }
  }
}

extension PastOrder {
  /// One of the shop's own, as the next shop will know it. Shopify's subtotal is what is left after discounts.
  init(_ order: Order) {
    var totals: Totals = order.totals
    totals.subtotal -= min(order.lines.map(\.discount).reduce(0, +), totals.subtotal)
    let status: String = order.paymentStatus.rawValue.replacing("partially", with: "partially_").lowercased()
    self.init(
      id: order.id.rawValue, name: "#\(order.number)", placedAt: order.placedAt, currency: order.currency,
      totals: totals,
      lines: order.lines.map {
        Line(title: $0.options.label(after: $0.title), sku: $0.sku, quantity: $0.quantity, unitPrice: $0.unitPrice)
      },
      taxes: order.taxes.map { Tax(name: "\($0.name) \($0.percent)%", amount: $0.amount) }, refunded: order.refunded,
      paymentStatus: status, fulfillmentStatus: order.fulfillmentStatus.rawValue,
      canceledAt: order.status == .canceled ? order.updatedAt ?? order.placedAt : nil, email: order.email.unlessBlank,
      billingAddress: order.billingAddress, shippingAddress: order.shippingAddress,
      shippingMethod: order.shippingMethodName,
      paymentMethod: order.paymentProvider?.rawValue,
      discountCode: order.promotions.compactMap(\.code).joined(separator: ", ").unlessBlank,
      note: [order.customerNote, order.note].compactMap(\.self).joined(separator: "\n").unlessBlank)
    earlierId = id
  }
}
