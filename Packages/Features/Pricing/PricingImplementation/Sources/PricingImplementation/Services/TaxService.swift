import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface

/// What admins do to tax rates, other than type them.
struct TaxService {
  private static let usualClasses: [String] = ["standard", "reduced", "exempt"]

  let catalog: any CatalogUseCase

  func addEUVAT(_ request: AddEUVAT, in transaction: any Transaction) throws -> Market {
    let markets: MarketTable = MarketTable(transaction)
    let old: MarketRules = try markets.locked(request.market)
    let rates: [TaxRate] = try EUVAT.adding(to: old.taxes.rules.map(\.reply), asIn: request.homeCountry)
    guard rates.count <= 1000 else {
      throw Problem(.invalid, say("A market can have no more than 1,000 rates of its own."))
    }
    let market = MarketRules(
      summary: old.summary, roundsEachLine: old.roundsEachLine,
      taxes: TaxSchedule(rates.map(TaxRule.init), tables: old.taxes.tables), shipping: old.shipping)
    try markets.save(market, replacing: true)
    return market.reply
  }

  func `import`(_ request: ImportTaxRates, in workflow: any WorkflowContext) async throws -> TaxImport {
    let sheet: TaxSheet = try TaxSheet(request)
    let (rates, notes, isDryRun): ([ImportedRate], [String], Bool) = (sheet.rates, sheet.notes, request.dryRun ?? false)
    let keys: Set<String> = Set(rates.map(\.tableKey))
    return try await workflow.begin { transaction in
      let market: MarketRules = try MarketTable(transaction).locked(request.market ?? .default)
      if !isDryRun { try TaxTableStore(transaction, of: market.summary.id).replace(with: rates) }
      let replaced: Int = market.taxes.tables.filter { keys.contains($0.key) }.map(\.rates).reduce(0, +)
      return TaxImport(dryRun: isDryRun, rates: rates.count, replaced: replaced, notes: notes)
    }
  }

  func list(_ request: ListTaxTables, in transaction: any Transaction) throws -> Page<TaxTable> {
    Page(items: try MarketTable(transaction).existing(request.market ?? .default).taxes.tables)
  }

  func delete(_ request: DeleteTaxTables, in transaction: any Transaction) throws -> Done {
    let tables: [TaxTable] = try MarketTable(transaction).locked(request.market).taxes.tables.filter { table in
      (request.country ?? table.country) == table.country
        && (request.taxClass?.taxClassKey ?? table.taxClass) == table.taxClass
        && request.region.map { table.country.key(ofRegion: $0) == table.region ?? "" } ?? true
    }
    guard !tables.isEmpty else { throw PricingError.notFound("table of tax rates") }
    try TaxTableStore(transaction, of: request.market).delete(tables)
    return Done()
  }

  func classes(_ request: ListTaxClasses, in transaction: any Transaction) throws -> Page<String> {
    let rated: [String] = try MarketTable(transaction).all().flatMap {
      $0.taxes.rules.map(\.taxClass) + $0.taxes.tables.map(\.taxClass)
    }
    let named: [String] = try (rated + catalog.taxClasses(in: transaction)).sorted()
    var seen: Set<String> = []
    return Page(items: (Self.usualClasses + named).filter { seen.insert($0.taxClassKey).inserted })
  }
}
