import Models

/// Who is buying, and where it goes.
public struct CheckoutDetailsScreen: Screen {
  public static let path: String = "/checkout"

  public init() {}
}

/// Shipping and payment.
public struct CheckoutPaymentScreen: Screen {
  public static let path: String = "/checkout/{checkoutId}"

  public var checkoutId: CheckoutID
  /// The way to pay that was last tried.
  public var method: String?

  public init(checkoutId: CheckoutID, method: String? = nil) {
    self.checkoutId = checkoutId
    self.method = method
  }
}

/// Where a provider sends the shopper back to. It names the checkout by a key that, unlike its id, soon expires.
public struct CheckoutReturnScreen: Screen {
  public static let path: String = "/back-from-payment"

  public var key: String?

  public init(key: String? = nil) {
    self.key = key
  }
}

/// The shop's terms, privacy or returns page.
public struct PolicyScreen: Screen {
  public static let path: String = "/pages/{page}"

  public var page: String

  public init(page: String) {
    self.page = page
  }
}

/// The choice of market.
public struct MarketScreen: Screen {
  public static let path: String = "/market"

  public init() {}
}

/// The admin's page for the shop's name, look, pages and manual payments.
public struct AdminShopScreen: Screen {
  public static let path: String = "/admin/shop"

  public init() {}
}

/// Where a draft order's buyer sees it, and starts to pay.
public struct DraftPaymentScreen: Screen {
  public static let path: String = "/pay/{draftId}"

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}

/// The admin's list of draft orders.
public struct AdminDraftsScreen: Screen {
  public static let path: String = "/admin/drafts"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// One draft order, to fill in and finish.
public struct AdminDraftScreen: Screen {
  public static let path: String = "/admin/drafts/{draftId}"

  public var draftId: DraftID

  public init(draftId: DraftID) {
    self.draftId = draftId
  }
}
