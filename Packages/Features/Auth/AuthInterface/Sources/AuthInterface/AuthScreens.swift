import Models

/// Where a customer signs in.
public struct SignInScreen: Screen {
  public static let path: String = "/account/sign-in"

  /// The page to go on to.
  public var next: String?

  public init(next: String? = nil) {
    self.next = next
  }
}

/// Where an admin enters their key.
public struct AdminSignInScreen: Screen {
  public static let path: String = "/admin/sign-in"

  /// The page to go on to.
  public var next: String?
  /// Of a link that lets a member of staff choose a password.
  public var token: String?

  /// The token of the link that `shopd setup` prints.
  public var setup: String?

  public init(next: String? = nil, token: String? = nil, setup: String? = nil) {
    self.setup = setup
    self.next = next
    self.token = token
  }
}

/// Where a customer makes an account.
public struct RegisterScreen: Screen {
  public static let path: String = "/account/register"

  /// The page to go on to.
  public var next: String?

  public init(next: String? = nil) {
    self.next = next
  }
}

/// Where a customer asks for a link that resets their password.
public struct ForgottenPasswordScreen: Screen {
  public static let path: String = "/account/forgotten"

  public init() {}
}

/// Where a mailed link leads, to choose a new password.
public struct ResetPasswordScreen: Screen {
  public static let path: String = "/account/reset"

  public var token: String

  public init(token: String) {
    self.token = token
  }
}

/// Where a mailed link leads, to verify an address.
public struct VerifyEmailScreen: Screen {
  public static let path: String = "/account/verify"

  public var token: String

  public init(token: String) {
    self.token = token
  }
}

/// The signed-in customer's name, addresses and password.
public struct AccountScreen: Screen {
  public static let path: String = "/account"
  /// Under the addresses.
  public static let cards: Slot<Self, Customer> = Slot("cards")

  public init() {}
}

/// Where an admin makes the browser forget their key.
public struct AdminSignOutScreen: Screen {
  public static let path: String = "/admin/sign-out"

  public init() {}
}

/// The admin's list of customers.
public struct AdminCustomersScreen: Screen {
  public static let path: String = "/admin/customers"
  /// Above the accounts.
  public static let buyers: Slot<Self, Self> = Slot("buyers")

  public var email: String?
  public var cursor: String?
  /// Part of a name or an e-mail address.
  public var query: String?
  /// For the cards of `buyers`, as is the next.
  public var sort: String?
  public var buyersCursor: String?

  public init(
    email: String? = nil, cursor: String? = nil, query: String? = nil, sort: String? = nil, buyersCursor: String? = nil
  ) {
    self.email = email
    self.cursor = cursor
    self.query = query
    self.sort = sort
    self.buyersCursor = buyersCursor
  }
}

/// One customer, with their orders.
public struct AdminCustomerScreen: Screen {
  public static let path: String = "/admin/customers/{customerId}"
  /// At the top.
  public static let cards: Slot<Self, Customer> = Slot("cards")

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// A customer's data, as a download.
public struct AdminCustomerExportScreen: Screen {
  public static let path: String = "/admin/customers/{customerId}/export"

  public var customerId: CustomerID

  public init(customerId: CustomerID) {
    self.customerId = customerId
  }
}

/// The admin keys.
public struct AdminKeysScreen: Screen {
  public static let path: String = "/admin/keys"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// The log of changes that admin keys have made.
public struct AdminChangesScreen: Screen {
  public static let path: String = "/admin/keys/changes"

  public var cursor: String?

  public init(cursor: String? = nil) {
    self.cursor = cursor
  }
}

/// The admin's list of staff.
public struct AdminStaffScreen: Screen {
  public static let path: String = "/admin/staff"

  public init() {}
}

/// A member of staff's own password and second step.
public struct AdminOwnAccountScreen: Screen {
  public static let path: String = "/admin/me"

  public init() {}
}
