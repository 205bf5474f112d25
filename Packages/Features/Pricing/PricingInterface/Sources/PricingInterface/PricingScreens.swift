import Models

/// The admin's list of promotions, with the form for a new one.
public struct AdminPromotionsScreen: Screen {
  public static let path: String = "/admin/promotions"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// The admin's editor for one promotion.
public struct AdminPromotionScreen: Screen {
  public static let path: String = "/admin/promotions/{promotionId}"

  public var promotionId: PromotionID

  public init(promotionId: PromotionID) {
    self.promotionId = promotionId
  }
}

/// The admin's list of markets, with the form for a new one.
public struct AdminMarketsScreen: Screen {
  public static let path: String = "/admin/markets"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// The admin's editor for one market, with its tax and shipping.
public struct AdminMarketScreen: Screen {
  public static let path: String = "/admin/markets/{market}"

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}

/// A market's tax rates.
public struct AdminTaxScreen: Screen {
  public static let path: String = "/admin/markets/{market}/tax"

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}

/// A market's zones and ways to ship.
public struct AdminShippingScreen: Screen {
  public static let path: String = "/admin/markets/{market}/shipping"

  public var market: MarketID

  public init(market: MarketID) {
    self.market = market
  }
}
