import Models

/// The admin's first page. All that it shows is other features' cards.
public struct DashboardScreen: Screen {
  public static let path: String = "/admin"
  /// Each card has the page's whole width.
  public static let cards: Slot<Self, Void> = Slot("cards")

  public init() {}
}

/// The admin's page for the shop's name, look, pages and time zone.
public struct AdminStoreScreen: Screen {
  public static let path: String = "/admin/shop"
  /// Other features' settings, beside the shop's own.
  public static let aside: Slot<Self, Store> = Slot("aside")

  public init() {}
}
