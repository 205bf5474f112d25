import Models
import PricingInterface
import UIScreens

/// One way to ship, or a new one for a zone.
struct ShippingMethodScreen: Screen {
  static let path: String = "/admin/markets/{market}/shipping/method"

  var market: MarketID
  var method: String?
  var zone: String?
}

/// Turns the forms about shipping into their messages.
struct ShippingPages {
  func show(_ screen: AdminShippingScreen, _ visit: Visit) async throws -> ScreenReply {
    let view: ShippingViews = ShippingViews(
      forms: visit.forms, market: try await visit.send(GetMarket(market: screen.market)))
    return .page(
      title: say("Shipping"), view.overview(warnings: try await visit.warnings(about: screen.market, on: .shipping)))
  }

  func showMethod(_ screen: ShippingMethodScreen, _ visit: Visit) async throws -> ScreenReply {
    let market: Market = try await visit.send(GetMarket(market: screen.market))
    let method: ShippingMethod? = market.shippingMethods.first { $0.id == screen.method }
    guard method != nil || screen.method == nil else { throw Problem(.notFound, say("There is no such way to ship.")) }
    return .page(
      title: say("Way to ship"), ShippingMethodView(forms: visit.forms, market: market).html(method, zone: screen.zone))
  }

  func saveZone(_ screen: AdminShippingScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutMarket.self)
    let (posted, countries): (PostedForm, [Country]?) = (visit.posted, try visit.posted.countries(in: "countries"))
    let name: String = posted["name"]?.trimmed ?? String((posted["regions"] ?? countries?.typed ?? "").abridged)
    let old: [ShippingZone] = try await visit.send(GetMarket(market: screen.market)).zones ?? []
    let id: String = if let id = posted["id"] { id } else { await name.id { id in old.contains { $0.id == id } } }
    try await visit.editMarket(screen.market, list: "zones") { put in
      let zone: ShippingZone = try posted.value(ShippingZone.self, currency: put.currency) {
        ($0["id"], $0["name"]) = (.string(id), .string(name))
        $0["countries"] = try countries.map { try JSON(encoding: $0) }
      }
      var zones: [ShippingZone] = put.zones ?? []
      if let twin = zones.first(where: {
        $0.id != id && ($0.countries, $0.regions, $0.postcodes) == (zone.countries, zone.regions, zone.postcodes)
      }) {
        // The first half of a double click has made it.
        guard twin.name != zone.name else { return }
        throw Problem(.conflict, field: "countries", say("are those of the zone \(twin.name) already"))
      }
      if let index = zones.firstIndex(where: { $0.id == id }) { zones[index] = zone } else { zones.append(zone) }
      put.zones = zones
    }
    return visit.done(say("The zone is saved."), show: screen)
  }

  func deleteZone(_ screen: AdminShippingScreen, _ visit: Visit) async throws -> ScreenReply {
    let id: String = visit.posted["id"] ?? ""
    try await visit.editMarket(screen.market) { put in
      put.zones?.removeAll { $0.id == id }
      put.shippingMethods.removeAll { $0.zone == id }
    }
    return visit.done(say("The zone and its ways to ship are deleted."), show: screen)
  }

  func saveMethod(_ screen: ShippingMethodScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutMarket.self)
    let market: Market = try await visit.send(GetMarket(market: screen.market))
    var method: ShippingMethod = try Self.method(from: visit.posted, in: market)
    let twin: ShippingMethod? = market.shippingMethods.first { other in
      method.id = other.id
      return other == method
    }
    method.id =
      if let id = screen.method ?? twin?.id { id } else {
        await method.name.id { id in market.shippingMethods.contains { $0.id == id } }
      }
    try await visit.editMarket(screen.market, list: "shippingMethods") { put in
      let index: Int? = put.shippingMethods.firstIndex { $0.id == method.id }
      if let index { put.shippingMethods[index] = method } else { put.shippingMethods.append(method) }
    }
    return visit.done(say("The way to ship is saved."), show: AdminShippingScreen(market: screen.market))
  }

  func deleteMethod(_ screen: ShippingMethodScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.editMarket(screen.market) { $0.shippingMethods.removeAll { $0.id == screen.method } }
    return visit.done(say("The way to ship is deleted."), show: AdminShippingScreen(market: screen.market))
  }

  private static func method(from posted: PostedForm, in market: Market) throws -> ShippingMethod {
    func bands<Limit>(_ list: String, _ limit: (String) throws -> Limit?) throws -> [(Limit, Money)] {
      try posted.keys(under: list).compactMap { row in
        let (start, price) = try (
          limit("\(list).\(row).start"), posted.amount(in: "\(list).\(row).price", as: market.currency)
        )
        if let start, let price { return (start, price) }
        guard start != nil || price != nil else { return nil }
        throw Problem(.invalid, field: "\(list).\(row).\(start == nil ? "start" : "price")", say("is required"))
      }
    }
    var method: ShippingMethod = try posted.value(ShippingMethod.self, currency: market.currency) {
      $0["id"] = "new"
      $0["countries"] = try posted.countries(in: "countries").map { listed in
        try JSON(encoding: listed.flatMap { $0 == .eu ? Country.europeanUnion : [$0] })
      }
      for field in ["minGrams", "maxGrams"] {
        $0[field] = try posted.grams(in: field, as: market.unit).map(JSON.integer)
      }
    }
    let weights = try bands("weights") { try posted.grams(in: $0, as: market.unit) }
    let amounts = try bands("amounts") { try posted.amount(in: $0, as: market.currency) }
    guard method.minGrams ?? 0 <= method.maxGrams ?? .max else {
      throw Problem(.invalid, field: "maxGrams", say("is less than the lightest"))
    }
    guard weights.isEmpty || amounts.isEmpty else {
      throw Problem(.invalid, say("Give bands by weight or by the order's value, and not both."))
    }
    method.weightBands = weights.isEmpty ? nil : weights.sorted { $0.0 < $1.0 }.map { .init(aboveGrams: $0, price: $1) }
    method.priceBands = amounts.isEmpty ? nil : amounts.sorted { $0.0 < $1.0 }.map { .init(from: $0, price: $1) }
    return method
  }
}
