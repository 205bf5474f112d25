import Foundation
import Models
import PricingInterface
import UIComponents
import UIScreens

extension Visit {
  /// Puts a market back with one change. A fault in `list` is named as the form names it.
  func editMarket(_ id: MarketID, list: String = "", _ change: (inout PutMarket) throws -> Void) async throws {
    try require(PutMarket.self)
    let old: Market = try await send(GetMarket(market: id))
    var put = PutMarket(
      market: id, currency: old.currency, countries: old.countries, pricesIncludeTax: old.pricesIncludeTax,
      taxRounding: old.taxRounding, holdSeconds: old.holdSeconds, taxRates: old.taxRates,
      shippingMethods: old.shippingMethods, zones: old.zones, weightUnit: old.weightUnit)
    try change(&put)
    do { try await send(put) } catch let problem as Problem {
      throw problem.renamingFields { $0.hasPrefix(list + "[") ? String($0.drop { $0 != "]" }.dropFirst(2)) : $0 }
    }
  }

  func warnings(about market: MarketID, on topic: MarketWarning.Topic? = nil) async throws -> [MarketWarning] {
    try await send(ListMarketWarnings(market: market)).items.filter { topic ?? $0.topic == $0.topic }
  }
}

extension PostedForm {
  /// One part of a message, from the form's fields and whatever `adjust` does to them.
  func value<Value: FieldsDescribed>(_ type: Value.Type, currency: Currency, adjust: (inout JSON) throws -> Void) throws
    -> Value
  {
    let schema: Schema = try Schema(of: type)
    var json: JSON = try fields(of: schema, currency: currency)
    try adjust(&json)
    try schema.validate(json)
    return try json.decoded()
  }

  /// Names or codes, with commas between.
  func countries(in field: String) throws(Problem) -> [Country]? {
    guard let text = self[field] else { return nil }
    var byName: [String: Country] = ["UK": "GB", "USA": "US", "WORLD": .restOfTheWorld, "RESTOFWORLD": .restOfTheWorld]
    byName.merge(Country.byForeignName) { own, _ in own }
    for country in Country.known + [.eu, .restOfTheWorld] {
      (byName[country.label.placeKey], byName[country.rawValue]) = (country, country)
    }
    var countries: [Country] = []
    for name in text.split(whereSeparator: { $0 == "," || $0 == ";" }).map(String.init) where !name.trimmed.isEmpty {
      guard let country = byName[name.placeKey] else {
        let guess: String? = name.trimmed.closestMatch(in: Country.known.map(\.label))
        throw Problem(
          .invalid, field: field,
          guess.map { say("has \(name.trimmed.quoted); did you mean \($0)?") }
            ?? say("has \(name.trimmed.quoted), which is no country"))
      }
      if !countries.contains(country) { countries.append(country) }
    }
    return countries
  }

  func grams(in field: String, as unit: WeightUnit) throws(Problem) -> Int? {
    guard let text = self[field] else { return nil }
    guard let grams = unit.grams(fromPlainText: text) else {
      throw Problem(.invalid, field: field, say("must be a number"))
    }
    return grams
  }

  func amount(in field: String, as currency: Currency) throws(Problem) -> Money? {
    guard let text = self[field] else { return nil }
    guard let amount = currency.amount(fromTypedText: text) else {
      throw Problem(.invalid, field: field, say("must be an amount such as \(currency.typedText(1999))"))
    }
    return amount
  }

  /// The form's `name`.
  func name() throws(Problem) -> String {
    guard let name = self["name"] else { throw Problem(.invalid, field: "name", say("is required")) }
    return name.trimmed
  }
}

extension String {
  /// An id made from this name: its plain form, or else with the first number that is free.
  func id(isTaken: (String) async throws -> Bool) async rethrows -> String {
    let words: [String] = split { !$0.isLetter && !$0.isNumber }.map { String($0).placeKey.lowercased() }
    let plain: String = String(words.filter { $0.allSatisfy(\.isASCII) }.joined(separator: "-").prefix(56))
    let stem: String = plain.isEmpty ? "new" : plain
    var (id, number): (String, Int) = (stem, 1)
    while try await isTaken(id) { (number, id) = (number + 1, "\(stem)-\(number + 1)") }
    return id
  }
}

extension Country {
  /// A merchant types the names that they know, whatever the admin's language.
  fileprivate static let byForeignName: [String: Country] = ["es", "fr", "de", "en"].reduce(into: [:]) {
    names, language in
    let locale: Locale = Locale(identifier: language)
    for country in known { names[(locale.localizedString(forRegionCode: country.rawValue) ?? "").placeKey] = country }
    names[""] = nil
  }

  var label: String { self == .restOfTheWorld ? say("Rest of the world") : self == .eu ? say("European Union") : name }
}

extension [Country] {
  /// As ``PostedForm/countries(in:)`` reads them. The first keeps its place, since carts estimate tax for it.
  var typed: String {
    let hasUnion: Bool = Set(self).isSuperset(of: Country.europeanUnion)
    let shown: [Country] =
      hasUnion ? prefix(1) + [.eu] + dropFirst().filter { !Country.europeanUnion.contains($0) } : self
    return shown.map { $0.label.contains(",") ? $0.rawValue : $0.label }.joined(separator: ", ")
  }
}

extension Market {
  var unit: WeightUnit { weightUnit ?? .kilogram }
}
