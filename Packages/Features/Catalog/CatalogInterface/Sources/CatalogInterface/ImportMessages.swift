import Models

extension Field {
  static let importId: Field = Field("importId", "The import.")
}

/// Checks a whole file, then leaves its products for a job to apply.
public struct ImportCatalog: Workflow {
  public static let declaration: Declaration<CatalogImport> = .init(
    "catalog.import", "Checks a Shopify or WooCommerce product CSV, and starts importing it.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/imports"))
  public static let fields: [Field] = [
    Field("file", "The CSV file."),
    Field("currency", "The currency of its prices; the default market's if absent."),
    Field("dryRun", "Whether only to report what would change."),
    Field("stock", "Whether to set the stock of existing variants too, and not only that of new ones."),
  ]

  public var file: Upload
  public var currency: Currency?
  public var dryRun: Bool?
  public var stock: Bool?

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
