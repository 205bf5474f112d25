import Models

extension Field {
  static let importId: Field = Field("importId", "The import.")
}

/// Checks a whole file, then leaves its products for a job to apply.
public struct ImportCatalog: Workflow {
  public static let declaration: Declaration<CatalogImport> = .init(
    "catalog.import", "Checks a CSV file of products, and starts importing it.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/imports"))
  public static let fields: [Field] = [
    Field("file", "The CSV file."),
    Field("currency", "The currency of its prices; the default market's if absent."),
    Field("dryRun", "Whether only to report what would change."),
    Field("stock", "Whether to set the stock of existing variants too, and not only that of new ones."),
    Field("skipBadRows", "Whether to import the rest of a file that has bad rows."),
    Field(
      "columns",
      "For any other sheet, what its columns hold, each as Header=field. It is remembered for sheets with that header. The fields are \(ProductField.known.map(\.rawValue).joined(separator: ", ")).",
      .count(1...60), .length(3...300)),
  ]

  public var file: Upload
  public var currency: Currency?
  public var dryRun: Bool?
  public var stock: Bool?
  public var skipBadRows: Bool?
  public var columns: [String]?

  public init(file: Upload, currency: Currency? = nil, dryRun: Bool? = nil, stock: Bool? = nil) {
    self.file = file
    self.currency = currency
    self.dryRun = dryRun
    self.stock = stock
  }
}

/// Reads an import.
public struct GetImport: Query {
  public static let declaration: Declaration<CatalogImport> = .init(
    "catalog.getImport", "Shows an import's progress and report.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/imports/{importId}"))
  public static let fields: [Field] = [.importId]

  public var importId: ImportID

  public init(importId: ImportID) {
    self.importId = importId
  }
}

/// Asked by whatever must wait for imported products.
public struct IsCatalogImporting: Query {
  public static let declaration: Declaration<Bool> = .init(
    internal: "catalog.isImporting", "Whether any import is running.")

  public init() {}
}

/// What a column of any sheet can be matched to. An `option` is named by its header, and there may be several.
public struct ProductField: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let title: Self = "title"
  public static let description: Self = "description"
  public static let sku: Self = "sku"
  public static let barcode: Self = "barcode"
  public static let price: Self = "price"
  public static let compareAtPrice: Self = "compareAtPrice"
  public static let stock: Self = "stock"
  public static let option: Self = "option"
  public static let grams: Self = "grams"
  public static let kilograms: Self = "kilograms"
  public static let pounds: Self = "pounds"
  public static let vendor: Self = "vendor"
  public static let type: Self = "type"
  public static let collections: Self = "collections"
  public static let tags: Self = "tags"
  public static let image: Self = "image"
  public static let handle: Self = "handle"
  public static let known: [Self] = [
    title, description, sku, barcode, price, compareAtPrice, stock, option, grams, kilograms, pounds, vendor, type,
    collections, tags, image, handle,
  ]
}

/// Reads all of an import's warnings.
public struct ExportImportWarnings: Query {
  public static let declaration: Declaration<CSVPage> = .init(
    internal: "catalog.exportImportWarnings", "Gives an import's whole report as CSV.")

  public var importId: ImportID

  public init(importId: ImportID) {
    self.importId = importId
  }
}
