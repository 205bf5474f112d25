import Models

extension Contract {
  /// Invoices' messages.
  public static let invoices: Contract = Contract(
    feature: "Invoices",
    requests: [
      GetInvoiceSettings.self, UpdateInvoiceSettings.self, IssueInvoice.self, ListInvoices.self, GetInvoicePDF.self,
      GetInvoiceXML.self, ListOrderInvoices.self, GetOrderInvoicePDF.self, GetOrderInvoiceXML.self,
      ExportCustomerInvoices.self, AuditInvoices.self,
    ], events: [InvoiceIssued.self])
}

extension Field {
  fileprivate static let invoiceId: Field = Field("invoiceId", "The invoice or correction.")
  fileprivate static let orderId: Field = Field("orderId", "The order.")
}

/// Reads the settings.
public struct GetInvoiceSettings: Query {
  public static let declaration: Declaration<InvoiceSettings> = .init(
    "invoice.getSettings", "Shows whether invoices are issued, and what they say of the shop.", permission: .shop,
    route: Route(.get, "/v1/admin/invoice-settings"))

  public init() {}
}

/// Changes the settings, for the documents that are still to be issued.
public struct UpdateInvoiceSettings: Command {
  public static let declaration: Declaration<InvoiceSettings> = .init(
    "invoice.updateSettings", "Switches invoices on or off, and sets what they say of the shop.", permission: .shop,
    route: Route(.patch, "/v1/admin/invoice-settings"))
  public static let fields: [Field] = [
    Field("enabled", "Whether each order gets an invoice when it is paid. It needs a seller."),
    Field("seller", "Who issues them."), Field("prefix", "What each number starts with, such as RE-.", .length(1...20)),
    Field("firstNumber", "Where the series starts. It is fixed once one is issued.", .range(1...1_000_000_000)),
    Field("footer", "At the foot of each, such as the bank account and the register.", .multiline(600)),
    Field("untaxedNote", "Why no VAT is charged, as for a small business.", .length(1...255)),
    Field(
      "retentionYears", "For how many whole years an erased buyer stays on an invoice; 10 at first.", .range(1...30)),
  ]

  public var enabled: Bool?
  public var seller: Seller?
  public var prefix: Patch<String>?
  public var firstNumber: Int?
  public var footer: Patch<String>?
  public var untaxedNote: Patch<String>?
  public var retentionYears: Int?

  public init(
    enabled: Bool? = nil, seller: Seller? = nil, prefix: Patch<String>? = nil, firstNumber: Int? = nil,
    footer: Patch<String>? = nil, untaxedNote: Patch<String>? = nil, retentionYears: Int? = nil
  ) {
    self.enabled = enabled
    self.seller = seller
    self.prefix = prefix
    self.firstNumber = firstNumber
    self.footer = footer
    self.untaxedNote = untaxedNote
    self.retentionYears = retentionYears
  }
}

/// Issues an order's invoice now. If it has one, that is the reply.
public struct IssueInvoice: Command {
  public static let declaration: Declaration<Invoice> = .init(
    "invoice.issue", "Issues an order's invoice without waiting for its payment.", permission: .money,
    route: Route(.post, "/v1/admin/orders/{orderId}/invoices"))
  public static let fields: [Field] = [
    .orderId, Field("replace", "Whether to cancel the one that it has and issue another, as after a wrong address."),
  ]

  public var orderId: OrderID
  public var replace: Bool?

  public init(orderId: OrderID, replace: Bool? = nil) {
    self.orderId = orderId
    self.replace = replace
  }
}

/// Lists invoices and corrections.
public struct ListInvoices: Query {
  public static let declaration: Declaration<Page<Invoice>> = .init(
    "invoice.list", "Lists invoices and corrections, newest first.", permission: .money,
    route: Route(.get, "/v1/admin/invoices"))
  public static let fields: [Field] = [
    Field("orderId", "Only this order's."), Field("issuedFrom", "Only those issued at this time or later."),
    Field("issuedBefore", "Only those issued before this time."), .cursor, .limit,
  ]

  public var orderId: OrderID?
  public var issuedFrom: Timestamp?
  public var issuedBefore: Timestamp?
  public var cursor: String?
  public var limit: Int?

  public init(
    orderId: OrderID? = nil, issuedFrom: Timestamp? = nil, issuedBefore: Timestamp? = nil, cursor: String? = nil,
    limit: Int? = nil
  ) {
    self.orderId = orderId
    self.issuedFrom = issuedFrom
    self.issuedBefore = issuedBefore
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads a document to print.
public struct GetInvoicePDF: FileQuery {
  public static let contentType: String = "application/pdf"
  public static let declaration: Declaration<Download> = .init(
    "invoice.getPdf", "Gives an invoice as a PDF file.", permission: .money,
    route: Route(.get, "/v1/admin/invoices/{invoiceId}/pdf"))
  public static let fields: [Field] = [.invoiceId]

  public var invoiceId: InvoiceID

  public init(invoiceId: InvoiceID) {
    self.invoiceId = invoiceId
  }
}

/// Reads a document for a program.
public struct GetInvoiceXML: FileQuery {
  public static let contentType: String = "application/xml"
  public static let declaration: Declaration<Download> = .init(
    "invoice.getXml", "Gives an invoice as an EN 16931 file, in CII syntax.", permission: .money,
    route: Route(.get, "/v1/admin/invoices/{invoiceId}/xml"))
  public static let fields: [Field] = [.invoiceId]

  public var invoiceId: InvoiceID

  public init(invoiceId: InvoiceID) {
    self.invoiceId = invoiceId
  }
}

/// Lists an order's documents, for whoever may see the order.
public struct ListOrderInvoices: Query {
  public static let declaration: Declaration<Page<Invoice>> = .init(
    "invoice.listOfOrder", "Lists an order's invoice and corrections, oldest first.", access: .anyone,
    route: Route(.get, "/v1/orders/{orderId}/invoices"))
  public static let fields: [Field] = [.orderId]

  public var orderId: OrderID

  public init(orderId: OrderID) {
    self.orderId = orderId
  }
}

/// ``GetInvoicePDF``, for whoever may see the order.
public struct GetOrderInvoicePDF: FileQuery {
  public static let contentType: String = GetInvoicePDF.contentType
  public static let declaration: Declaration<Download> = .init(
    "invoice.getPdfOfOrder", "Gives a buyer their invoice as a PDF file.", access: .anyone,
    route: Route(.get, "/v1/orders/{orderId}/invoices/{invoiceId}/pdf"), rateLimit: .printing)
  public static let fields: [Field] = [.orderId, .invoiceId]

  public var orderId: OrderID
  public var invoiceId: InvoiceID

  public init(orderId: OrderID, invoiceId: InvoiceID) {
    self.orderId = orderId
    self.invoiceId = invoiceId
  }
}

/// ``GetInvoiceXML``, for whoever may see the order.
public struct GetOrderInvoiceXML: FileQuery {
  public static let contentType: String = GetInvoiceXML.contentType
  public static let declaration: Declaration<Download> = .init(
    "invoice.getXmlOfOrder", "Gives a buyer their invoice as an EN 16931 file.", access: .anyone,
    route: Route(.get, "/v1/orders/{orderId}/invoices/{invoiceId}/xml"))
  public static let fields: [Field] = [.orderId, .invoiceId]

  public var orderId: OrderID
  public var invoiceId: InvoiceID

  public init(orderId: OrderID, invoiceId: InvoiceID) {
    self.orderId = orderId
    self.invoiceId = invoiceId
  }
}

/// Invoices' part of `customer.export`.
public struct ExportCustomerInvoices: PersonalDataExport {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "invoice.exportCustomer", "A customer's invoices, each with its XML.")

  public var customerId: CustomerID
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}

/// Invoices' part of `shopd check`.
public struct AuditInvoices: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "invoice.audit", "Checks that the numbers have no gap, and that each document adds up.")

  public init() {}
}
