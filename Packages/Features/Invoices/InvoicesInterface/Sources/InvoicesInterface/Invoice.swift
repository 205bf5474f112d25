import Models

/// Names an invoice or a correction.
public struct InvoiceID: RandomID {
  public static let prefix: String = "inv"

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// A numbered document. Once it is issued, it never changes.
public struct Invoice: Codable, Equatable, Sendable {
  /// Whether it stands for a sale, or for a change to one.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let invoice: Self = "invoice"
    public static let correction: Self = "correction"
    public static let known: [Self] = [invoice, correction]
  }

  public var id: InvoiceID
  /// Both kinds share one series, which has no gap.
  public var number: String
  public var kind: Kind
  public var orderId: OrderID
  public var orderNumber: Int
  public var issuedAt: Timestamp
  /// The number of the invoice that a correction cites.
  public var corrects: String?
  public var currency: Currency
  /// In minor units. What a correction gives back is negative.
  public var total: Int
  public var tax: Int
  /// Whether its files are gone: its buyer was erased, and the time to keep it is over.
  public var isForgotten: Bool

  public init(
    id: InvoiceID, number: String, kind: Kind, orderId: OrderID, orderNumber: Int, issuedAt: Timestamp,
    corrects: String? = nil, currency: Currency, total: Int, tax: Int, isForgotten: Bool
  ) {
    self.id = id
    self.number = number
    self.kind = kind
    self.orderId = orderId
    self.orderNumber = orderNumber
    self.issuedAt = issuedAt
    self.corrects = corrects
    self.currency = currency
    self.total = total
    self.tax = tax
    self.isForgotten = isForgotten
  }
}

/// Whether invoices are issued, and what they say of the shop.
public struct InvoiceSettings: Codable, Equatable, Sendable {
  public var enabled: Bool
  public var seller: Seller?
  public var prefix: String
  public var firstNumber: Int
  public var footer: String?
  public var untaxedNote: String?
  public var retentionYears: Int

  public init(
    enabled: Bool, seller: Seller? = nil, prefix: String, firstNumber: Int, footer: String? = nil,
    untaxedNote: String? = nil, retentionYears: Int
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

/// Who issues the invoices.
public struct Seller: FieldsDescribed, Equatable {
  /// Where they are.
  public struct Place: FieldsDescribed, Equatable {
    public static let fields: [Field] = [
      Field("name", "A line before the street, if it differs from the seller's name.", .length(1...255)),
      Field("line1", "Street and number.", .length(1...255)), Field("line2", "Floor or building."),
      Field("city", "Town or city.", .length(1...255)), Field("region", "State or province."),
      Field("postcode", "Postal code.", .length(0...32)), Field("country", "Two capital letters, such as DE."),
      Field("phone", "For buyers.", .length(0...64)),
    ]

    public var name: String?
    public var line1: String
    public var line2: String?
    public var city: String
    public var region: String?
    public var postcode: String?
    public var country: Country
    public var phone: String?

    public init(
      name: String? = nil, line1: String, line2: String? = nil, city: String, region: String? = nil,
      postcode: String? = nil, country: Country, phone: String? = nil
    ) {
      self.name = name
      self.line1 = line1
      self.line2 = line2
      self.city = city
      self.region = region
      self.postcode = postcode
      self.country = country
      self.phone = phone
    }
  }

  public static let fields: [Field] = [
    Field("name", "The legal name.", .length(1...255)),
    Field("email", "Where buyers can write.", .length(3...254), .format(.email)),
    Field("vatId", "Such as DE123456789. An invoice needs this or taxNumber.", .length(1...32)),
    Field("taxNumber", "The number that the tax office has given.", .length(1...32)),
    Field("address", "The seller's own."),
  ]

  public var name: String
  public var email: String?
  public var vatId: String?
  public var taxNumber: String?
  public var address: Place

  public init(name: String, email: String? = nil, vatId: String? = nil, taxNumber: String? = nil, address: Place) {
    self.name = name
    self.email = email
    self.vatId = vatId
    self.taxNumber = taxNumber
    self.address = address
  }
}

/// There is a new invoice or correction.
public struct InvoiceIssued: WebhookEvent, Equatable {
  public static let name: String = "invoice.issued"

  public var invoice: Invoice

  public init(invoice: Invoice) {
    self.invoice = invoice
  }

  public var data: Invoice { invoice }
  public var subjectId: String { invoice.id.rawValue }
  public var dataOwner: DataOwner? { nil }
}
