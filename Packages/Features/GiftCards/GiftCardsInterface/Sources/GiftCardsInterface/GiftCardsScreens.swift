import Models

/// Where a card's holder checks its balance.
public struct GiftCardBalanceScreen: Screen {
  public static let path: String = "/gift-card"

  public init() {}
}

/// The admin's list of cards, with what is outstanding.
public struct AdminGiftCardsScreen: Screen {
  public static let path: String = "/admin/gift-cards"

  /// The last four characters of a code, or an e-mail address.
  public var query: String?
  public var cursor: String?

  public init(query: String? = nil, cursor: String? = nil) {
    self.query = query
    self.cursor = cursor
  }
}

/// Where an admin issues a card.
public struct AdminNewGiftCardScreen: Screen {
  public static let path: String = "/admin/new-gift-card"

  /// Whose store credit it is to be.
  public var customerId: CustomerID?

  public init(customerId: CustomerID? = nil) {
    self.customerId = customerId
  }
}

/// One card, with its ledger.
public struct AdminGiftCardScreen: Screen {
  public static let path: String = "/admin/gift-cards/{giftCardId}"

  public var giftCardId: GiftCardID
  public var cursor: String?

  public init(giftCardId: GiftCardID, cursor: String? = nil) {
    self.giftCardId = giftCardId
    self.cursor = cursor
  }
}
