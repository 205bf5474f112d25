import CoreServicesInterface
import Models
import MovingInterface
import PricingInterface
import TextReading

/// Makes promotions of the discounts that the file describes in full. One that the shop has already stays as it is.
struct DiscountImporter: Importer {
  struct Record: Codable, Sendable {
    let row: Int
    let promotion: PutPromotion
  }

  private static let minimum: String = "Minimum Purchase Requirements"
  private static let combinations: [String] = ["Order", "Product", "Shipping"].map { "Combines with \($0) Discounts" }

  /// The last two are the shop's own.
  static let columns: [String] =
    ["Name", "Value", "Value Type", "Type", "Discount Class", minimum] + combinations + [
      "Customer Selection", "Times Used In Total", "Applies Once Per Customer", "Usage Limit Per Code", "Status",
      "Start", "End",
      "Automatic", "Id",
    ]
  static let numberColumns: [String] = ["Value", "Start", "End"]

  let keys: SourceKeys

  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String {
    guard let name = try row.code("Name") else { throw row.finding("Name", say("is empty")) }
    return name.lowercased()
  }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    let row: Line = reading.only(of: rows)
    if let (column, reason) = try obstacle(in: row) {
      reading.leaveOut(row, column, reason)
      return nil
    }
    let isAutomatic: Bool = try reading.flag("Automatic", in: row) == true
    let name: String = try reading.code("Name", in: row, length: isAutomatic ? 100 : 64) ?? ""
    let own: String? = try row.text("Id").flatMap { $0.asSlug == $0 ? $0 : nil }
    // Codes that differ only in their punctuation must not share an id.
    let id: String =
      own
      ?? (name.asSlug == name.lowercased()
        ? name.lowercased() : "\(name.asSlug ?? "code")-\(keys.key(.discounts, name.lowercased()).prefix(6))")
    var promotion: PutPromotion = PutPromotion(
      promotionId: PromotionID(rawValue: id), kind: .freeShipping, code: isAutomatic ? nil : name,
      name: isAutomatic ? name : nil)
    try readValue(into: &promotion, from: row, reading)
    promotion.minSubtotals = try reading.money(Self.minimum, in: row, reading.currency).map { [reading.currency: $0] }
    // A promotion combines with all or with none, so it is kept apart unless it combined with discounts on the order.
    promotion.exclusive = try reading.flag(Self.combinations[0], in: row) != true
    let used: Int = try reading.number("Times Used In Total", in: row) ?? 0
    promotion.usageLimit = try reading.number("Usage Limit Per Code", in: row).map { max(0, $0 - used) }
    promotion.perCustomerLimit = try reading.flag("Applies Once Per Customer", in: row) == true ? 1 : nil
    (promotion.startsAt, promotion.endsAt) = (
      try reading.date("Start", in: row)?.start, try reading.date("End", in: row)?.end
    )
    if promotion.perCustomerLimit != nil, used > 0 {
      reading.notes.warnings.addOnce(
        row.finding("Applies Once Per Customer", say("starts anew, since the file does not say who has used the code")))
    }
    return Record(row: row.number, promotion: promotion)
  }

  /// Why a row cannot be trusted to give only what the discount gave.
  private func obstacle(in row: Line) throws(Finding) -> (column: String, reason: String)? {
    func word(_ column: String) throws(Finding) -> String { CSVReader.key(ofHeader: try row.text(column) ?? "") }
    if try ["expired", "disabled", "inactive"].contains(word("Status")) {
      return ("Status", say("shows that it has ended"))
    }
    let (type, scope): (String, String) = try (word("Type"), word("Discount Class"))
    if !["", "amountoff", "freeshipping"].contains(type) || scope == "product" {
      return ("Type", say("covers products that the file does not name; make it again under Promotions"))
    }
    if try !["", "all"].contains(word("Customer Selection")) {
      return ("Customer Selection", say("is for customers whom the file does not name; make it again under Promotions"))
    }
    // Shopify writes a sum with its decimals, and a number of items without.
    guard let least = try row.text(Self.minimum), !least.isEmpty, !least.contains(where: ".,".contains) else {
      return nil
    }
    return (
      Self.minimum,
      say("may be a number of items, which promotions cannot ask for; if it is an amount, write it like 50.00")
    )
  }

  private func readValue(into promotion: inout PutPromotion, from row: Line, _ reading: Reading) throws(Finding) {
    guard try CSVReader.key(ofHeader: row.text("Type") ?? "") != "freeshipping" else { return }
    let kind: Promotion.Kind? = try row.value("Value Type") {
      try CellValue.word($0.replacing(" ", with: "_"), among: ["percentage": .percent, "fixed_amount": .fixed])
    }
    guard let kind, row.has("Value") else { throw row.finding(kind == nil ? "Value Type" : "Value", say("is empty")) }
    promotion.kind = kind
    try row.value("Value") { text in
      let size: String = String(text.trimmingPrefix("-"))
      if kind == .fixed {
        promotion.amounts = [
          reading.currency: try CellValue.money(size, in: reading.currency, mark: reading.notation.mark)
        ]
      } else {
        promotion.percent = Percent(size.replacing(",", with: ".").replacing("%", with: "").trimmed)
        if promotion.percent == nil { throw CellValue.Complaint(detail: say("is not a percentage from 0 to 100")) }
      }
    }
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    for record in records {
      if let old = try transaction.find(GetPromotion(promotionId: record.promotion.promotionId)) {
        guard old.code?.lowercased() == record.promotion.code?.lowercased() else {
          outcome.leaveOut(record.row, say("has the name of another promotion"))
          continue
        }
        outcome.count.unchanged += 1
        if let left = record.promotion.usageLimit, left < (old.usageLimit ?? .max) - old.used {
          let detail: String = say("has fewer uses left than the promotion that the shop has, which stays as it is")
          outcome.findings.append(Finding(row: record.row, detail: detail).needingDecision)
        }
        continue
      }
      do {
        let checked: PutPromotion = try PutPromotion(validating: JSON(encoding: record.promotion))
        if !outcome.isDryRun { _ = try transaction.send(checked) }
        outcome.count.created += 1
      } catch let error as any ProblemConvertible {
        outcome.leaveOut(record.row, for: error)
      }
    }
  }

  static func cells(of promotion: Promotion, in currency: Currency, at now: Timestamp) -> Cells {
    let isForProducts: Bool = [promotion.variants?.count, promotion.tags?.count, promotion.collections?.count].contains
    { $0 ?? 0 > 0 }
    let types: [Promotion.Kind: String] = [.freeShipping: "Free Shipping", .buyXGetY: "Buy X Get Y"]
    let value: String? =
      promotion.kind == .fixed ? promotion.amounts?[currency].map(currency.plainText) : promotion.percent?.description
    var cells: Cells = [
      "Name": .code(promotion.code ?? promotion.name ?? promotion.id.rawValue), "Value": value.map { .text("-" + $0) },
      "Value Type": .text(promotion.kind == .fixed ? "fixed_amount" : "percentage"),
      "Type": .text(types[promotion.kind] ?? "Amount Off"),
      "Discount Class": .text(isForProducts ? "product" : promotion.kind == .freeShipping ? "shipping" : "order"),
      minimum: promotion.minSubtotals?[currency].map {
        .text(currency.plainText($0) + (currency.decimals == 0 ? ".0" : ""))
      },
      "Customer Selection": .text(promotion.markets == nil ? "all" : "markets"),
      "Times Used In Total": .number(promotion.used),
      "Applies Once Per Customer": promotion.perCustomerLimit.map { _ in .number(1) },
      "Usage Limit Per Code": promotion.usageLimit.map(CSVWriter.Cell.number),
      "Status": .text(promotion.endsAt.map { $0 <= now } == true ? "Expired" : "Active"),
      "Start": promotion.startsAt.map(CSVWriter.Cell.time),
      "End": promotion.endsAt.map(CSVWriter.Cell.time), "Automatic": promotion.code == nil ? .number(1) : nil,
      "Id": .text(promotion.id.rawValue),
    ]
    for column in combinations where !promotion.exclusive { cells[column] = .number(1) }
    return cells
  }
}
