/// A part of an area that a key can be given by itself, such as `catalog.reviews`. A key with the area's scope has it.
public struct Permission: Hashable, Sendable {
  public let area: Access.Area
  /// The area, a dot and the part.
  public let name: String
  /// What a merchant reads when making a key, such as `Product reviews`.
  public let title: String

  /// `part` is letters, digits, hyphens and underscores.
  public init(_ area: Access.Area, _ part: String, title: String) {
    self.area = area
    name = "\(area.rawValue).\(part)"
    self.title = title
  }
}

/// The built-in features' parts, of which the roles of staff are made.
extension Permission {
  public static let viewOrders: Permission = Permission(.orders, "view", title: say("Seeing orders"))
  public static let fulfill: Permission = Permission(.orders, "fulfill", title: say("Sending orders"))
  public static let editOrders: Permission = Permission(
    .orders, "edit", title: say("Changing orders, drafts and returns"))
  public static let money: Permission = Permission(.orders, "money", title: say("Refunds and payments"))
  public static let giftCards: Permission = Permission(.orders, "giftCards", title: say("Gift cards"))
  public static let customers: Permission = Permission(.orders, "customers", title: say("Customers"))
  public static let reports: Permission = Permission(.orders, "reports", title: say("Reports and exports"))
  public static let stock: Permission = Permission(.catalog, "stock", title: say("Stock"))
  public static let shop: Permission = Permission(.settings, "shop", title: say("Storefront, shipping and tax"))
}

extension Request {
  /// The finer permission that its declaration names, if any.
  public static var permission: Permission? { declaration.permission }

  /// The least right that an admin key needs to send it, if it is for admins.
  public static var scope: Scope? {
    guard case .admin(let area) = access else { return nil }
    return permission.map { Scope($0, writes: kind.writes) } ?? Scope(area, writes: kind.writes)
  }
}
