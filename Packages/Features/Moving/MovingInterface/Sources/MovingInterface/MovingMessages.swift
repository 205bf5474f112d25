import Models

extension Contract {
  /// Moving's messages. A file's messages also need the rights to what it holds.
  public static let moving: Contract = Contract(
    feature: "Moving",
    requests: [
      UploadImportFile.self, GetImportFile.self, StartImport.self, GetImportReport.self, ListImportReports.self,
      ExportImportReport.self, ExportSheet.self, GetInvitations.self, SendInvitations.self, GetPastCustomer.self,
      ListPastOrders.self, GetPastOrder.self, ListOwnPastOrders.self, ExportCustomerPast.self,
    ])
}

extension Field {
  fileprivate static let fileId: Field = Field("fileId", "The uploaded file.", .length(1...64))
  fileprivate static let importId: Field = Field("importId", "The import.", .length(1...64))
}

/// Keeps a file for a day, or until it is imported.
public struct UploadImportFile: Command {
  public static let declaration: Declaration<ImportFile> = .init(
    "import.upload", "Takes a CSV file, and tells by its header what it holds.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/import-files", status: 201))
  public static let fields: [Field] = [Field("file", "The CSV file.")]

  public var file: Upload

  public init(file: Upload) {
    self.file = file
  }
}

/// Reads what an upload replied.
public struct GetImportFile: Query {
  public static let declaration: Declaration<ImportFile> = .init(
    "import.getFile", "Shows what an uploaded file holds.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/import-files/{fileId}"))
  public static let fields: [Field] = [.fileId]

  public var fileId: String

  public init(fileId: String) {
    self.fileId = fileId
  }
}

/// Checks a whole file, then leaves it for a job to apply. Files are applied in the order in which they were started.
public struct StartImport: Workflow, Equatable {
  public static let declaration: Declaration<ImportReport> = .init(
    "import.start", "Checks an uploaded file, and starts importing it.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/import-files/{fileId}/imports"))
  public static let fields: [Field] = [
    .fileId, Field("currency", "Of amounts whose row names none; the default market's if absent."),
    Field("dryRun", "Whether only to report what would change."),
    Field("skipBadRows", "Whether to import the rest of a file that has bad rows."),
    Field("stock", "For products: whether to set the stock of existing variants too."),
    Field("copyPictures", "For products: whether then to copy their pictures into the shop."),
    Field("columns", "For products in any other sheet: as in catalog.import.", .count(1...60), .length(3...300)),
  ]

  public var fileId: String
  public var currency: Currency?
  public var dryRun: Bool?
  public var skipBadRows: Bool?
  public var stock: Bool?
  public var copyPictures: Bool?
  public var columns: [String]?

  public init(
    fileId: String, currency: Currency? = nil, dryRun: Bool? = nil, skipBadRows: Bool? = nil, stock: Bool? = nil,
    copyPictures: Bool? = nil, columns: [String]? = nil
  ) {
    self.fileId = fileId
    self.currency = currency
    self.dryRun = dryRun
    self.skipBadRows = skipBadRows
    self.stock = stock
    self.copyPictures = copyPictures
    self.columns = columns
  }
}

/// Reads an import.
public struct GetImportReport: Query {
  public static let declaration: Declaration<ImportReport> = .init(
    "import.get", "Shows an import's progress and report.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/import-reports/{importId}"))
  public static let fields: [Field] = [.importId]

  public var importId: String

  public init(importId: String) {
    self.importId = importId
  }
}

/// Lists imports.
public struct ListImportReports: Query {
  public static let declaration: Declaration<Page<ImportReport>> = .init(
    "import.list", "Lists the last 30 days' imports of uploaded files, newest first.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/import-reports"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads every note of a report.
public struct ExportImportReport: Query {
  public static let declaration: Declaration<CSVPage> = .init(
    "import.exportReport", "Gives an import's whole report as CSV.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/import-reports/{importId}/csv"))
  public static let fields: [Field] = [.importId]

  public var importId: String

  public init(importId: String) {
    self.importId = importId
  }
}

/// Reads a piece of a file with the columns that an import takes.
public struct ExportSheet: Query {
  /// What there is to take along.
  public struct Content: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let products: Self = "products"
    public static let inventory: Self = "inventory"
    public static let customers: Self = "customers"
    public static let orders: Self = "orders"
    public static let pastOrders: Self = "pastOrders"
    public static let discounts: Self = "discounts"
    public static let giftCards: Self = "giftCards"
    public static let redirects: Self = "redirects"
    public static let known: [Self] = [
      products, inventory, customers, orders, pastOrders, discounts, giftCards, redirects,
    ]
  }

  public static let declaration: Declaration<CSVPage> = .init(
    "sheet.export", "Gives a piece of the shop's data as Shopify's CSV.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/sheets/{content}"))
  public static let fields: [Field] = [
    Field("content", "What to export."), Field("currency", "Of prices and discounts; the default market's if absent."),
    .cursor,
  ]

  public var content: Content
  public var currency: Currency?
  public var cursor: String?

  public init(content: Content, currency: Currency? = nil, cursor: String? = nil) {
    self.content = content
    self.currency = currency
    self.cursor = cursor
  }
}
