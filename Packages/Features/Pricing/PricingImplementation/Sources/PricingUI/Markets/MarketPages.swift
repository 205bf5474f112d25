import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Lists and makes markets, and changes what is neither their tax nor their shipping.
struct MarketPages {
  func list(_ screen: AdminMarketsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Market> = try await visit.send(ListMarkets(cursor: screen.cursor))
    let warnings: [MarketWarning] = try await visit.send(ListMarketWarnings()).items
    return .page(title: say("Markets"), MarketViews(forms: visit.forms).list(page, warnings: warnings))
  }

  func show(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    let market: Market = try await visit.send(GetMarket(market: screen.market))
    var trial: TrialView = TrialView(forms: visit.forms, market: market)
    if visit.posted[Forms.nameField] == "try" {
      do { trial.result = try await visit.send(Self.trial(of: market, visit)) } catch let problem as Problem {
        trial.refusal = problem.renamingFields {
          ["grams": say("The weight"), "amount": say("The goods' value")][$0] ?? $0
        }
      }
    }
    let view: HTML = MarketViews(forms: visit.forms).editor(
      market, warnings: try await visit.warnings(about: screen.market), trial: trial.html)
    return .page(title: say("Market \(market.id)"), view)
  }

  /// A trial changes nothing: its form only has the page drawn again, and `show` answers it.
  func tryAddress(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply { .show(screen) }

  /// A put would replace one of the same name without a word.
  func create(_ screen: AdminMarketsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutMarket.self)
    let id: MarketID = MarketID(rawValue: try await visit.posted.name().id { _ in false })
    guard try await visit.find(GetMarket(market: id)) == nil else {
      throw Problem(.conflict, field: "name", say("is taken"))
    }
    var put: PutMarket = PutMarket(market: id, currency: "USD", shippingMethods: [])
    try Self.readBasics(from: visit.posted, into: &put)
    try await visit.send(put)
    return visit.done(
      say("The market is made. Give it its tax and a way to ship."), show: AdminMarketScreen(market: id))
  }

  func save(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.editMarket(screen.market) { put in
      try Self.readBasics(from: visit.posted, into: &put)
      put.taxRounding = visit.posted["taxRounding"].map(TaxRounding.init(rawValue:))
      put.weightUnit = visit.posted["weightUnit"].map(WeightUnit.init(rawValue:))
      // The form has minutes, which the API's seconds need not make.
      if let minutes = visit.posted["holdMinutes"], minutes != put.holdSeconds.map(MarketViews.minutes) {
        guard let whole = Int(minutes.trimmed), (1...1440).contains(whole) else {
          throw Problem(.invalid, field: "holdMinutes", say("must be from 1 to 1,440"))
        }
        put.holdSeconds = whole * 60
      }
    }
    return visit.done(say("The market is saved."), show: screen)
  }

  func delete(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeleteMarket(market: screen.market))
    return visit.done(say("The market is deleted."), show: AdminMarketsScreen())
  }

  func dashboardCard(_ visit: Visit) async throws -> HTML? {
    MarketViews.card(for: try await visit.send(ListMarketWarnings()).items)
  }

  private static func readBasics(from posted: PostedForm, into put: inout PutMarket) throws {
    put.currency = Currency(rawValue: posted["currency"]?.trimmed.uppercased() ?? "")
    put.countries = try posted.countries(in: "countries").flatMap {
      $0.isEmpty || $0.contains(.restOfTheWorld) ? nil : $0
    }
    put.pricesIncludeTax = posted["pricesIncludeTax"] == "true"
  }

  private static func trial(of market: Market, _ visit: Visit) throws -> TryAddress {
    let posted: PostedForm = visit.posted
    return try TryAddress(
      validating: JSON(
        encoding: TryAddress(
          market: market.id, country: Country(rawValue: posted["country"] ?? ""), region: posted["region"],
          postcode: posted["postcode"], city: posted["city"], grams: posted.grams(in: "grams", as: market.unit),
          amount: posted.amount(in: "amount", as: market.currency))))
  }
}
