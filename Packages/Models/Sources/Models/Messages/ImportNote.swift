/// What an import's report says about one place in a file.
public struct ImportNote: Codable, Equatable, Sendable {
  /// How much it matters. Reports have them in the order of `known`.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let leftOut: Self = "leftOut"
    public static let decision: Self = "decision"
    public static let remark: Self = "remark"
    public static let known: [Self] = [leftOut, decision, remark]
  }

  public var kind: Kind
  /// As a spreadsheet numbers rows: the first is 1, and a cell of many lines is still in one row.
  public var row: Int
  /// The column's header, unless it is about the whole row.
  public var column: String?
  /// The rest of a sentence that starts with the place.
  public var detail: String

  public init(kind: Kind, row: Int, column: String? = nil, detail: String) {
    self.kind = kind
    self.row = row
    self.column = column
    self.detail = detail
  }
}

/// One value of a product that a dry run would change.
public struct ImportChange: Codable, Equatable, Sendable {
  /// The product's title, with the variant's options.
  public var subject: String
  public var field: String
  public var old: String
  public var new: String

  public init(subject: String, field: String, old: String, new: String) {
    self.subject = subject
    self.field = field
    self.old = old
    self.new = new
  }
}

/// What a CSV file holds.
public struct SheetKind: Choice {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let products: Self = "products"
  public static let inventory: Self = "inventory"
  public static let customers: Self = "customers"
  public static let orders: Self = "orders"
  public static let discounts: Self = "discounts"
  public static let giftCards: Self = "giftCards"
  public static let redirects: Self = "redirects"
  public static let taxRates: Self = "taxRates"
  /// In the order in which they are best imported.
  public static let known: [Self] = [products, inventory, customers, orders, discounts, giftCards, redirects, taxRates]
}
