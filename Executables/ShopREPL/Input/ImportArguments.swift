import CommandOptions
import Models
import TextReading

/// The words after `import`.
struct ImportArguments {
  /// `SHOP_CURRENCY` is the daemon's, and only founds a new shop.
  private static let currency: Option = Option(name: "currency", placeholder: "CODE", variable: "SHOP_IMPORT_CURRENCY")
  private static let market: Option = Option(name: "market", placeholder: "ID", variable: "SHOP_IMPORT_MARKET")
  private static let columns: Option = Option(name: "columns", placeholder: "HEADER=FIELD,…", isList: true)
  private static let report: Option = Option(name: "report", placeholder: "FILE")
  private static let copyPictures: Option = Option(name: "copy-pictures")
  /// By the fields that they set.
  private static let flags: KeyValuePairs<String, Option> = [
    "dryRun": Option(name: "dry-run"), "stock": Option(name: "stock"), "skipBadRows": Option(name: "skip-bad-rows"),
  ]

  static let usage: String =
    "import FILE [--currency C] [--dry-run] [--skip-bad-rows] [--report FILE] [--stock] [--copy-pictures] [--columns H=F,…] [--market ID]"
  static let options: [Option] = [currency, market, columns, report, copyPictures] + flags.map(\.value)

  let file: Upload
  let kind: SheetKind
  let reportFile: String?
  let copiesPictures: Bool
  /// Those of `catalog.import`, `import.start` or `taxTable.import`, without the file.
  private(set) var fields: JSON = [:]

  init(_ arguments: [String]) throws {
    let values: OptionValues = try OptionValues(arguments, options: Self.options, advice: "write \(Self.usage)")
    guard let name = values.words.first, values.words.count == 1 else {
      throw UsageError("Name one file: \(Self.usage).")
    }
    file = try Upload(contentsOf: name)
    kind = values.isGiven(Self.columns) ? .products : SheetKind(ofFile: file.bytes)
    (reportFile, copiesPictures) = (values.chosen(Self.report), try values.isSet(Self.copyPictures))
    for (field, flag) in Self.flags where try values.isSet(flag) { fields[field] = true }
    fields["currency"] = values.chosen(Self.currency).map { .string($0.uppercased()) }
    fields["market"] = values.chosen(Self.market).map(JSON.string)
    if values.isGiven(Self.columns) {
      fields["columns"] = .array(try values.list(Self.columns, expecting: "", JSON.string))
    }
    guard kind == .taxRates || fields["market"] == nil else {
      throw UsageError("--market is only for a file of tax rates.")
    }
    if kind == .taxRates { (fields["currency"], fields["stock"]) = (nil, nil) }
  }

  /// The options that variables set.
  static func words(fromVariablesOf values: OptionValues) throws(UsageError) -> [String] {
    var words: [String] = [currency, market].compactMap { option in
      values.chosen(option).map { "\(option.spelling)=\($0)" }
    }
    for flag in flags.map(\.value) where try values.isSet(flag) { words.append(flag.spelling) }
    return words
  }

  /// Swift 6.3's optimiser crashes if this is inlined into async code.
  @inline(never)
  func request<R: Request>(_ type: R.Type, with name: String, _ value: JSON) throws -> R {
    var all: JSON = fields
    all[name] = value
    return try R(validating: all)
  }
}
