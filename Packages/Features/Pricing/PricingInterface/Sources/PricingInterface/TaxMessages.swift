import Models

/// Gives a market the VAT rates of the European Union.
public struct AddEUVAT: Command {
  public static let declaration: Declaration<Market> = .init(
    "market.addEUVAT", "Adds the EU's standard and reduced VAT rates, and the territories outside them.",
    permission: .shop, route: Route(.post, "/v1/admin/markets/{market}/eu-vat"))
  public static let fields: [Field] = [
    .market,
    Field(
      "homeCountry", "Charge this member's rates in all of them, as a small seller may. Each has its own if absent."),
  ]

  public var market: MarketID
  public var homeCountry: Country?

  public init(market: MarketID, homeCountry: Country? = nil) {
    self.market = market
    self.homeCountry = homeCountry
  }
}

/// A market's imported rates for one region and tax class.
public struct TaxTable: Codable, Equatable, Sendable {
  /// `ZZ` for rates that name no country.
  public var country: Country
  public var region: String?
  public var taxClass: String
  /// How many rates it has.
  public var rates: Int
  public var importedAt: Timestamp
  /// Whether shipping bears any of them.
  public var onShipping: Bool
  public var exemptBelow: Money?

  public init(
    country: Country, region: String? = nil, taxClass: String, rates: Int, importedAt: Timestamp,
    onShipping: Bool = false, exemptBelow: Money? = nil
  ) {
    self.country = country
    self.region = region
    self.taxClass = taxClass
    self.rates = rates
    self.importedAt = importedAt
    self.onShipping = onShipping
    self.exemptBelow = exemptBelow
  }
}

/// What a file of tax rates held.
public struct TaxImport: Codable, Equatable, Sendable {
  public var dryRun: Bool
  public var rates: Int
  /// The rates of earlier files that these take the place of.
  public var replaced: Int
  /// How the file was understood, where that is worth checking.
  public var notes: [String]

  public init(dryRun: Bool, rates: Int, replaced: Int, notes: [String]) {
    self.dryRun = dryRun
    self.rates = rates
    self.replaced = replaced
    self.notes = notes
  }
}

/// Loads a file of rates, all or nothing. It replaces the tables of the regions and classes that it names.
public struct ImportTaxRates: Workflow {
  public static let declaration: Declaration<TaxImport> = .init(
    "taxTable.import", "Imports tax rates from WooCommerce's CSV, or one of state, ZIP and rate.",
    permission: .shop, route: Route(.post, "/v1/admin/tax-tables"))
  public static let fields: [Field] = [
    Field("file", "The CSV file."),
    Field("market", "The market that gets them; default if absent."),
    Field(
      "taxClass", "The class of the rows that name none; standard if absent.", .length(1...64)),
    Field("onShipping", "For a file with no such column: whether shipping bears them too."),
    Field("exemptBelow", "A line whose unit price is less than this does not bear them."),
    Field("dryRun", "Whether only to check the file."),
  ]

  public var file: Upload
  public var market: MarketID?
  public var taxClass: String?
  public var onShipping: Bool?
  public var exemptBelow: Money?
  public var dryRun: Bool?

  public init(
    file: Upload, market: MarketID? = nil, taxClass: String? = nil, onShipping: Bool? = nil, exemptBelow: Money? = nil,
    dryRun: Bool? = nil
  ) {
    self.file = file
    self.market = market
    self.taxClass = taxClass
    self.onShipping = onShipping
    self.exemptBelow = exemptBelow
    self.dryRun = dryRun
  }
}

/// Lists a market's imported rates.
public struct ListTaxTables: Query {
  public static let declaration: Declaration<Page<TaxTable>> = .init(
    "taxTable.list", "Lists a market's imported tax rates, counted by region and class.", permission: .shop,
    route: Route(.get, "/v1/admin/tax-tables"))
  public static let fields: [Field] = [Field("market", "The market; default if absent.")]

  public var market: MarketID?

  public init(market: MarketID? = nil) {
    self.market = market
  }
}

/// Removes imported rates.
public struct DeleteTaxTables: Command {
  public static let declaration: Declaration<Done> = .init(
    "taxTable.delete", "Removes a market's imported tax rates, or some of them.", permission: .shop,
    route: Route(.delete, "/v1/admin/tax-tables"))
  public static let fields: [Field] = [
    .market, Field("country", "Only this country's.", .format(.countryOrZone)),
    Field("region", "Only this region's; empty for those that name none."), Field("taxClass", "Only this class's."),
  ]

  public var market: MarketID
  public var country: Country?
  public var region: String?
  public var taxClass: String?

  public init(market: MarketID, country: Country? = nil, region: String? = nil, taxClass: String? = nil) {
    self.market = market
    self.country = country
    self.region = region
    self.taxClass = taxClass
  }
}

/// Lists the tax classes to choose from.
public struct ListTaxClasses: Query {
  public static let declaration: Declaration<Page<String>> = .init(
    "taxClass.list", "Lists the usual tax classes, and those that rates or products name.", access: .admin(.catalog),
    route: Route(.get, "/v1/admin/tax-classes"))

  public init() {}
}
