import CatalogInterface
import Models
import PricingInterface

/// A promotion's settings, as they are stored and as pricing uses them.
struct PromotionRule: Codable, Equatable {
  enum Reward: Codable, Equatable {
    case percent(off: Percent)
    case fixed(amounts: [Currency: Money])
    case buyXGetY(buy: Int, get: Int)
    case freeShipping
  }

  let id: PromotionID
  let code: String?
  let reward: Reward
  let variants: [VariantID]
  let tags: [String]
  let markets: [MarketID]?
  let minSubtotals: [Currency: Money]
  let priority: Int
  let isExclusive: Bool
  let usageLimit: Int?
  let perCustomerLimit: Int?
  let period: Period
  var name: String?
  var collections: [CollectionID]?

  var coversEverything: Bool { variants.isEmpty && tags.isEmpty && collections == nil }

  var isLimited: Bool { usageLimit != nil || perCustomerLimit != nil }

  /// The promotion on these lines, or `nil` if it is not for this market or its currency. A `nil` line cannot be bought.
  func offer(on lines: [CatalogVariant?], in market: MarketSummary) -> Offer? {
    guard markets?.contains(market.id) ?? true, let minimum = minSubtotals.isEmpty ? 0 : minSubtotals[market.currency]
    else { return nil }
    let benefit: Offer.Benefit? =
      switch reward {
      case .percent(let percent): .percent(percent)
      case .fixed(let amounts): amounts[market.currency].map { .fixed($0.minorUnits) }
      case .buyXGetY(let buy, let get): .buyXGetY(buy: buy, get: get)
      case .freeShipping: .freeShipping
      }
    let (ids, tags) = (Set(variants), Set(tags.map { $0.lowercased() }))
    let eligible = lines.indices.filter { index in
      guard let line = lines[index] else { return false }
      return coversEverything || ids.contains(line.id)
        || line.collections?.contains { collections?.contains($0) == true } == true
        || line.tags.contains { tags.contains($0.lowercased()) }
    }
    return benefit.map {
      Offer(benefit: $0, eligible: eligible, minSubtotal: minimum.minorUnits, isExclusive: isExclusive)
    }
  }
}

extension PromotionRule {
  init(_ request: PutPromotion, variants: [VariantID]) throws(PricingError) {
    self.init(
      id: request.promotionId, code: request.code?.trimmed, reward: try Self.reward(of: request), variants: variants,
      tags: request.tags?.map(\.trimmed) ?? [], markets: request.markets, minSubtotals: request.minSubtotals ?? [:],
      priority: request.priority ?? 0,
      isExclusive: request.exclusive ?? false, usageLimit: request.usageLimit,
      perCustomerLimit: request.perCustomerLimit,
      period: try Period(startsAt: request.startsAt, endsAt: request.endsAt), name: request.name?.trimmed)
  }

  private static func reward(of request: PutPromotion) throws(PricingError) -> Reward {
    let fields: [(name: String, kind: Promotion.Kind, isGiven: Bool)] = [
      ("percent", .percent, request.percent != nil), ("amounts", .fixed, request.amounts != nil),
      ("buy", .buyXGetY, request.buy != nil), ("get", .buyXGetY, request.get != nil),
    ]
    for field in fields where field.isGiven != (field.kind == request.kind) {
      throw .badSetting(
        field: field.name,
        reason: field.isGiven
          ? say("is only for the kind \(field.kind)") : say("is required for the kind \(field.kind)"))
    }
    if let percent = request.percent {
      guard percent.millionths > 0 else { throw .badSetting(field: "percent", reason: say("must be more than 0")) }
      return .percent(off: percent)
    }
    if let amounts = request.amounts { return .fixed(amounts: amounts) }
    if let buy = request.buy, let get = request.get { return .buyXGetY(buy: buy, get: get) }
    return .freeShipping
  }

  func reply(used: Int, held: Int) -> Promotion {
    var reply = Promotion(
      id: id, kind: .freeShipping, code: code, variants: variants.isEmpty ? nil : variants,
      tags: tags.isEmpty ? nil : tags, markets: markets,
      minSubtotals: minSubtotals.isEmpty ? nil : minSubtotals, priority: priority, exclusive: isExclusive,
      usageLimit: usageLimit,
      perCustomerLimit: perCustomerLimit, startsAt: period.startsAt, endsAt: period.endsAt, used: used, held: held,
      name: name, collections: collections?.map(\.rawValue))
    switch reward {
    case .percent(let percent): (reply.kind, reply.percent) = (.percent, percent)
    case .fixed(let amounts): (reply.kind, reply.amounts) = (.fixed, amounts)
    case .buyXGetY(let buy, let get): (reply.kind, reply.buy, reply.get) = (.buyXGetY, buy, get)
    case .freeShipping: break
    }
    return reply
  }
}
