import Models

/// The admin's first page. All that it shows is other features' cards.
public struct DashboardScreen: Screen {
  public static let path: String = "/admin"
  /// Each card has the page's whole width.
  public static let cards: Slot<Self, Void> = Slot("cards")

  public init() {}
}

/// The admin's page for the shop's name, contact details and time zone.
public struct AdminStoreScreen: Screen {
  public static let path: String = "/admin/shop"
  /// Other features' settings, beside the shop's own.
  public static let aside: Slot<Self, Store> = Slot("aside")

  public init() {}
}

/// A page of the merchant's own.
public struct PageScreen: Screen {
  public static let path: String = "/pages/{page}"

  public var page: String

  public init(page: String) { self.page = page }
}

/// Turns on a preview, or with no key, leaves it.
public struct PreviewScreen: Screen {
  public static let path: String = "/preview"

  public var key: String?

  public init(key: String? = nil) { self.key = key }
}

/// What the admin's search box finds.
public struct AdminSearchScreen: Screen {
  public static let path: String = "/admin/search"
  /// Each card is given the words, and draws nothing if it has no match.
  public static let results: Slot<Self, String> = Slot("results")

  public var query: String?

  public init(query: String? = nil) {
    self.query = query
  }
}

/// Where a buyer withdraws from an order. Orders draws it, and every page's footer may link to it.
public struct WithdrawalScreen: Screen {
  public static let path: String = "/withdrawal"

  /// The order to fill the form from.
  public var orderId: OrderID?

  public init(orderId: OrderID? = nil) {
    self.orderId = orderId
  }
}

/// The admin's list of pages.
public struct AdminPagesScreen: Screen {
  public static let path: String = "/admin/storefront/pages"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}
