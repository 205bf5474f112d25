import Models
import PricingInterface
import UIScreens

/// Turns the markets' forms into their messages.
struct MarketPages {
  func list(_ screen: AdminMarketsScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Markets"),
      MarketViews(forms: visit.forms).list(try await visit.send(ListMarkets(cursor: screen.cursor))))
  }

  func show(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: screen.market.rawValue,
      MarketViews(forms: visit.forms).editor(try await visit.send(GetMarket(market: screen.market))))
  }

  /// A put would replace one of the same name without a word.
  func create(_ screen: AdminMarketsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutMarket.self)
    let request = try visit.posted.message(PutMarket.self, fixed: ["shippingMethods": []])
    guard try await visit.find(GetMarket(market: request.market)) == nil else {
      throw Problem(.conflict, field: "market", say("is taken"))
    }
    try await visit.send(request)
    return visit.done(
      say("The market is made. Give it a way to ship."), show: AdminMarketScreen(market: request.market))
  }

  func save(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutMarket.self)
    var fields = try visit.posted.fields(
      of: PutMarket.schema, currency: visit.posted["currency"].map { Currency(rawValue: $0.trimmed) })
    fields["market"] = .string(screen.market.rawValue)
    fields["shippingMethods"] = fields["shippingMethods"] ?? []
    do {
      try await visit.send(PutMarket(validating: fields))
    } catch let problem as Problem {
      throw ["taxRates", "shippingMethods"].reduce(problem, visit.posted.locating)
    }
    return visit.done(say("The market is saved."), show: screen)
  }

  func delete(_ screen: AdminMarketScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeleteMarket(market: screen.market))
    return visit.done(say("The market is deleted."), show: AdminMarketsScreen())
  }
}
