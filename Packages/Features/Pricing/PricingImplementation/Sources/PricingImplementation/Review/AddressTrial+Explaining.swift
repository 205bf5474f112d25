import Models
import PricingInterface

extension AddressTrial {
  /// So many rates for other parts of the country are enough to show what was missed.
  private static let mostMisses: Int = 20

  init(_ request: TryAddress, at place: Place, in market: MarketRules, imported: [TaxRule]) {
    let verdicts: [TaxSchedule.Verdict] = market.taxes.verdicts(at: place, imported: imported)
    let missed = market.taxes.rules.lazy.filter { $0.country == request.country }.compactMap { rule in
      Area(rule.zone).miss(of: place).map { Rate(rule, applies: false, reason: Self.reason(for: $0, of: rule)) }
    }
    let rates: [Rate] = verdicts.map {
      Rate($0.rule, applies: $0.outcome == .applies, reason: Self.reason(for: $0, in: market))
    }
    let methods: [Method] = Self.methods(for: request, at: place, in: market)
    let ordinary: [String] = market.taxes.standardClasses(beside: verdicts).subtracting(["standard"]).sorted().map {
      say("The tax class \($0.quoted) has no rate here, so it bears the standard ones.")
    }
    let notes: [String?] = [
      market.summary.countries?.contains(request.country) == false
        ? say("This market does not sell to \(MarketReview.list([request.country])).") : nil,
      place.postcode?.fitsItsCountry == false ? say("That is not how this country's postcodes look.") : nil,
      market.taxes.missingPart(of: place).map {
        $0 == "region"
          ? say("Tax here depends on the state or province.") : say("Tax here depends on the postcode.")
      },
      rates.contains(where: \.applies) ? nil : say("No tax is charged here."),
      methods.contains { $0.price != nil } ? nil : say("This parcel cannot be sent here."),
    ]
    self.init(
      place: Locality(country: request.country, region: place.region, postcode: place.postcode?.text),
      notes: notes.compactMap(\.self) + (rates.contains(where: \.applies) ? ordinary : []),
      rates: rates + Array(missed.prefix(Self.mostMisses)), methods: methods)
  }

  private static func reason(for miss: Area.Miss, of rule: TaxRule) -> String {
    miss == .region
      ? say("It is only for \(rule.zone.region ?? "").")
      : say("It is only for the postcodes \((rule.zone.postcodes ?? []).joined(separator: ", ").abridged).")
  }

  private static func reason(for verdict: TaxSchedule.Verdict, in market: MarketRules) -> String {
    let rule: TaxRule = verdict.rule
    switch verdict.outcome {
    case .yieldsToExclusive: return say("An exclusive rate for this class takes its place.")
    case .yieldsToImported: return say("An imported rate for this class takes its place.")
    case .yieldsToCountry: return say("The country has a rate of its own for this class.")
    case .applies:
      let sentences: [String?] = [
        verdict.isImported
          ? say("It is the imported rate for this place.")
          : rule.zone.postcodes != nil
            ? say("It names this postcode.")
            : say("It is for all of \(rule.zone.region ?? MarketReview.list([rule.country]))."),
        rule.onShipping ? say("Shipping bears it too.") : nil,
        rule.exemptBelow.map { say("Goods below \(market.summary.currency.format($0)) are exempt.") },
      ]
      return sentences.compactMap(\.self).joined(separator: " ")
    }
  }

  private static func methods(for request: TryAddress, at place: Place, in market: MarketRules) -> [Method] {
    let (plan, grams, goods): (ShippingPlan, Int, Money) = (market.shipping, request.grams ?? 0, request.amount ?? 0)
    let own: String = plan.zones(of: place).map(\.name).joined(separator: ", ")
    return plan.verdicts(at: place, grams: grams).map { rule, verdict in
      let zone: String? = plan.zones.first { $0.id == rule.zoneID }?.name
      let reason: String =
        switch verdict {
        case .offered: zone.map { say("The address is in the zone \($0).") } ?? say("The address is in no zone.")
        case .otherZone where own.isEmpty: say("It is for the zone \(zone ?? ""), and the address is in none.")
        case .otherZone where zone == nil: say("It is for addresses outside the zones, and this one is in \(own).")
        case .otherZone: say("It is for the zone \(zone ?? ""), and the address is in \(own).")
        case .elsewhere: say("It is for other countries or postcodes.")
        case .tooLight: say("It takes parcels from \(plan.unit.format(grams: rule.minGrams ?? 0)).")
        case .tooHeavy: say("It takes parcels up to \(plan.unit.format(grams: rule.maxGrams ?? 0)).")
        }
      let isFree: Bool = rule.freeFrom.map { goods >= $0 } ?? false
      let price: Money = isFree ? 0 : plan.price(of: rule, grams: grams, goods: goods)
      return Method(
        id: rule.id, name: zone.map { "\(rule.name) (\($0))" } ?? rule.name, price: verdict == .offered ? price : nil,
        reason: reason)
    }
  }
}

extension AddressTrial.Rate {
  fileprivate init(_ rule: TaxRule, applies: Bool, reason: String) {
    self.init(name: rule.name, taxClass: rule.taxClass, percent: rule.percent, applies: applies, reason: reason)
  }
}
