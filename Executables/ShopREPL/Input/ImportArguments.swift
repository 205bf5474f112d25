import CommandOptions
import Models

/// The words after `import`, as the fields of `catalog.import`.
enum ImportArguments {
  /// `SHOP_CURRENCY` is the daemon's, and only founds a new shop.
  private static let currency: Option = Option(name: "currency", placeholder: "CODE", variable: "SHOP_IMPORT_CURRENCY")
  private static let dryRun: Option = Option(name: "dry-run")
  private static let stock: Option = Option(name: "stock")

  static let usage: String = "import FILE [--currency C] [--dry-run] [--stock]"
  static let options: [Option] = [currency, dryRun, stock]

  /// The options that variables set.
  static func words(fromVariablesOf values: OptionValues) throws(UsageError) -> [String] {
    var words: [String] = values.chosen(currency).map { ["\(currency.spelling)=\($0)"] } ?? []
    for flag in [dryRun, stock] where try values.isSet(flag) { words.append(flag.spelling) }
    return words
  }

  static func fields(from arguments: [String]) throws -> JSON {
    let values: OptionValues = try OptionValues(arguments, options: options, advice: "write \(usage)")
    guard let file = values.words.first, values.words.count == 1 else { throw UsageError("Name one file: \(usage).") }
    var fields: JSON = [:]
    if let code = values.chosen(currency) { fields["currency"] = .string(code.uppercased()) }
    if try values.isSet(dryRun) { fields["dryRun"] = true }
    if try values.isSet(stock) { fields["stock"] = true }
    fields["file"] = .bytes(try Upload(contentsOf: file).bytes)
    return fields
  }
}
