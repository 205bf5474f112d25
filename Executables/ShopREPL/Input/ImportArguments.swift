import CommandOptions
import Models
import PricingInterface
import TextReading

/// The words after `import`, as the fields of `catalog.import` or `taxTable.import`.
enum ImportArguments {
  /// `SHOP_CURRENCY` is the daemon's, and only founds a new shop.
  private static let currency: Option = Option(name: "currency", placeholder: "CODE", variable: "SHOP_IMPORT_CURRENCY")
  private static let dryRun: Option = Option(name: "dry-run")
  private static let stock: Option = Option(name: "stock")

  private static let market: Option = Option(name: "market", placeholder: "ID", variable: "SHOP_IMPORT_MARKET")

  static let usage: String = "import FILE [--currency C] [--dry-run] [--stock] [--market ID]"
  static let options: [Option] = [currency, dryRun, stock, market]

  /// The request, if the file holds tax rates. Swift 6.3's optimiser crashes if this is inlined into async code.
  @inline(never)
  static func taxImport(from fields: JSON) throws -> ImportTaxRates? {
    guard isTaxTable(fields) else {
      guard fields["market"] == nil else { throw UsageError("--market is only for a file of tax rates.") }
      return nil
    }
    var fields: JSON = fields
    (fields["currency"], fields["stock"]) = (nil, nil)
    return try ImportTaxRates(validating: fields)
  }

  /// Whether the file's header has a rate and a place, and nothing that names a product.
  private static func isTaxTable(_ fields: JSON) -> Bool {
    guard case .bytes(let bytes) = fields["file"] else { return false }
    let start: [UInt8] = Array(bytes.prefix(16 << 10))
    let header = CSVReader.findHeader(in: TextEncoding(of: start).decode(start)) { names in
      let keys: [String] = names.map(CSVReader.key(ofHeader:))
      return keys.contains { $0.hasSuffix("rate") || $0 == "salestax" }
        && Set(keys).isDisjoint(with: ["handle", "urlhandle", "sku", "id"])
        && keys.contains { key in
          ["country", "state", "zip", "post", "province", "region"].contains(where: key.hasPrefix)
        }
    }
    return header != nil
  }

  /// The options that variables set.
  static func words(fromVariablesOf values: OptionValues) throws(UsageError) -> [String] {
    var words: [String] = [currency, market].compactMap { option in
      values.chosen(option).map { "\(option.spelling)=\($0)" }
    }
    for flag in [dryRun, stock] where try values.isSet(flag) { words.append(flag.spelling) }
    return words
  }

  static func fields(from arguments: [String]) throws -> JSON {
    let values: OptionValues = try OptionValues(arguments, options: options, advice: "write \(usage)")
    guard let file = values.words.first, values.words.count == 1 else { throw UsageError("Name one file: \(usage).") }
    var fields: JSON = [:]
    if let code = values.chosen(currency) { fields["currency"] = .string(code.uppercased()) }
    if let id = values.chosen(market) { fields["market"] = .string(id) }
    if try values.isSet(dryRun) { fields["dryRun"] = true }
    if try values.isSet(stock) { fields["stock"] = true }
    fields["file"] = .bytes(try Upload(contentsOf: file).bytes)
    return fields
  }
}
