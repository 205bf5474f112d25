import CommandOptions
import Models

/// The words after `export`.
struct ExportArguments {
  private static let currency: Option = Option(name: "currency", placeholder: "CODE")
  private static let orders: Option = Option(name: "orders")
  private static let from: Option = Option(name: "from", placeholder: "DATE")
  private static let to: Option = Option(name: "to", placeholder: "DATE")

  private static let sheet: Option = Option(name: "sheet", placeholder: "CONTENT")

  static let usage: String = "export [FILE] [--sheet CONTENT] [--currency C | --orders [--from DATE] [--to DATE]]"
  static let options: [Option] = [currency, orders, from, to, sheet]

  let file: String?
  let wantsOrders: Bool
  /// Those of `catalog.export`, `sheet.export` or `order.export`.
  private(set) var fields: JSON = [:]

  init(_ arguments: [String]) throws(UsageError) {
    let values: OptionValues = try OptionValues(arguments, options: Self.options, advice: "write \(Self.usage)")
    guard values.words.count <= 1 else { throw UsageError("Name one file: \(Self.usage).") }
    file = values.words.first
    wantsOrders = try values.isSet(Self.orders)
    if let code = values.chosen(Self.currency) { fields["currency"] = .string(code.uppercased()) }
    if let date = values.chosen(Self.from) { fields["from"] = try Self.moment(date, addingToDate: 0) }
    if let date = values.chosen(Self.to) { fields["before"] = try Self.moment(date, addingToDate: 86_400) }
    fields["content"] = values.chosen(Self.sheet).map(JSON.string)
    if wantsOrders, fields["content"] != nil { throw UsageError("Choose either --orders or --sheet.") }
    if wantsOrders, fields["currency"] != nil {
      throw UsageError("--currency is for products; each order has its own.")
    }
    if !wantsOrders, fields["from"] ?? fields["before"] != nil { throw UsageError("--from and --to need --orders.") }
  }

  private static func moment(_ text: String, addingToDate seconds: Int) throws(UsageError) -> JSON {
    guard let moment = Timestamp(text) ?? Timestamp(text + "T00:00:00Z")?.adding(seconds: seconds) else {
      throw UsageError("\(text.quoted) is no date; write 2030-01-31, or a time such as 2030-01-31T00:00:00+01:00.")
    }
    return .string(moment.description)
  }
}
