import Models

/// Why Pricing refused.
public enum PricingError: ProblemConvertible, Equatable {
  case unknownMarket(MarketID, field: String = "market")
  /// The id in the path names no market, price list or promotion.
  case notFound(String)
  /// The reason completes a sentence about the field.
  case badSetting(field: String, reason: String)
  case codeTaken(by: PromotionID)
  case defaultMarketIsNeeded

  public var problem: Problem {
    switch self {
    case .unknownMarket(let market, let field):
      Problem(.invalid, field: field, say("\(market.rawValue.quoted) is not a market of this shop"))
    case .notFound(let thing): Problem(.notFound, say("There is no such \(thing)."))
    case .badSetting(let field, let reason): Problem(.invalid, field: field, reason)
    case .codeTaken(let promotion): Problem(.conflict, field: "code", say("belongs to the promotion \(promotion)"))
    case .defaultMarketIsNeeded: Problem(.conflict, say("The default market can be changed, but not removed."))
    }
  }
}
