import Models
import PricingInterface
import UIScreens

/// One of a market's own rates, or a new one.
struct TaxRateScreen: Screen {
  static let path: String = "/admin/markets/{market}/tax/rate"

  var market: MarketID
  var rate: String?
}

/// Turns the forms about tax into their messages.
struct TaxPages {
  func show(_ screen: AdminTaxScreen, _ visit: Visit) async throws -> ScreenReply {
    let view: TaxViews = try await views(of: screen.market, visit)
    return .page(
      title: say("Tax"),
      view.overview(warnings: try await visit.warnings(about: screen.market, on: .tax)))
  }

  func showRate(_ screen: TaxRateScreen, _ visit: Visit) async throws -> ScreenReply {
    let view: TaxViews = try await views(of: screen.market, visit)
    let rate: TaxRate? = try Self.index(of: screen, in: view.market.taxRates).map { view.market.taxRates[$0] }
    return .page(title: say("Tax rate"), view.editor(rate))
  }

  func saveRate(_ screen: TaxRateScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.editMarket(screen.market, list: "taxRates") { put in
      var rates: [TaxRate] = put.taxRates ?? []
      let rate: TaxRate = try visit.posted.value(TaxRate.self, currency: put.currency) {
        if let name = visit.posted["newClass"] { $0["taxClass"] = .string(name.trimmed) }
      }
      // The second half of a double click finds the rate as the first left it.
      guard !rates.contains(where: { $0.key == rate.key && $0.key != screen.rate }) else { return }
      if let index = try Self.index(of: screen, in: rates) { rates[index] = rate } else { rates.append(rate) }
      // It would otherwise be added to the one that the EU's button made for the same place.
      rates.removeAll {
        $0.asOf != nil
          && ($0.country, $0.region, $0.postcodes, $0.taxClass) == (
            rate.country, rate.region, rate.postcodes, rate.taxClass?.taxClassKey ?? "standard"
          )
      }
      put.taxRates = rates
    }
    return visit.done(say("The rate is saved."), show: AdminTaxScreen(market: screen.market))
  }

  func deleteRate(_ screen: TaxRateScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.editMarket(screen.market) { put in
      if let index = put.taxRates?.firstIndex(where: { $0.key == screen.rate }) { put.taxRates?.remove(at: index) }
    }
    return visit.done(say("The rate is deleted."), show: AdminTaxScreen(market: screen.market))
  }

  func addEUVAT(_ screen: AdminTaxScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(AddEUVAT.self, fixed: ["market": .string(screen.market.rawValue)])
    return visit.done(say("The EU's VAT rates are added. Rates that you had set yourself are kept."), show: screen)
  }

  func importFile(_ screen: AdminTaxScreen, _ visit: Visit) async throws -> ScreenReply {
    let currency: Currency = try await visit.send(GetMarket(market: screen.market)).currency
    var fixed: JSON = ["market": .string(screen.market.rawValue)]
    fixed["taxClass"] = visit.posted["newClass"].map { .string($0.trimmed) }
    let report: TaxImport = try await visit.submit(ImportTaxRates.self, fixed: fixed, currency: currency)
    let sentences: [String] =
      [say("\(report.rates) rates are imported.", one: "One rate is imported.")]
      + (report.replaced > 0
        ? [say("They replace \(report.replaced) earlier ones.", one: "They replace an earlier one.")] : [])
    return visit.done((sentences + report.notes.map(retell)).joined(separator: " "), show: screen)
  }

  func deleteTables(_ screen: AdminTaxScreen, _ visit: Visit) async throws -> ScreenReply {
    let posted: PostedForm = visit.posted
    try await visit.send(
      DeleteTaxTables(
        market: screen.market, country: posted["country"].map(Country.init(rawValue:)), region: posted.values["region"],
        taxClass: posted["taxClass"]))
    return visit.done(say("The imported rates are removed."), show: screen)
  }

  private func views(of id: MarketID, _ visit: Visit) async throws -> TaxViews {
    let market: Market = try await visit.send(GetMarket(market: id))
    let known: [String] =
      visit.may(ListTaxClasses.self) ? try await visit.send(ListTaxClasses()).items : ["standard", "reduced"]
    return TaxViews(
      forms: visit.forms, market: market, classes: known.filter { $0 != "exempt" },
      tables: try await visit.send(ListTaxTables(market: id)).items)
  }

  private static func index(of screen: TaxRateScreen, in rates: [TaxRate]) throws(Problem) -> Int? {
    guard let key = screen.rate else { return nil }
    guard let index = rates.firstIndex(where: { $0.key == key }) else {
      throw Problem(.notFound, say("That rate has been changed or deleted."))
    }
    return index
  }
}

extension TaxRate {
  /// A rate has no id, and its place in the list moves as others come and go. So a link names it by what it says.
  var key: String {
    let parts: [String?] = [
      name, country.rawValue, region, postcodes?.joined(separator: ","), taxClass ?? "standard", percent.description,
      String(onShipping == true), String(exclusive == true), exemptBelow?.description,
    ]
    let digest: UInt64 = parts.map { $0 ?? "" }.joined(separator: "\n").utf8.reduce(0) { $0 &* 1_000_003 &+ UInt64($1) }
    return String(digest, radix: 36)
  }
}
