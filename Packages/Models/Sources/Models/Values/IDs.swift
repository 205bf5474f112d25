/// Names a product.
public struct ProductID: RandomID {
  public static let prefix: String = "prod"
  public static let startsWithTime: Bool = true
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a variant.
public struct VariantID: RandomID {
  public static let prefix: String = "var"
  public static let startsWithTime: Bool = true
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a cart. Whoever knows it can use the cart.
public struct CartID: RandomID {
  public static let prefix: String = "cart"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a line, from the cart through to the order.
public struct LineID: RandomID {
  public static let prefix: String = "line"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a checkout. Whoever knows it can use the checkout.
public struct CheckoutID: RandomID {
  public static let prefix: String = "chk"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names one attempt to pay.
public struct PaymentID: RandomID {
  public static let prefix: String = "pay"
  public static let startsWithTime: Bool = true
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names an order. Whoever knows it can read the order.
public struct OrderID: RandomID {
  public static let prefix: String = "ord"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a market.
public struct MarketID: ChosenID {
  /// The market that every shop has.
  public static let `default`: MarketID = "default"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// A variant's id, or a SKU that names exactly one variant.
public struct VariantReference: TextValue {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public init(_ id: VariantID) { rawValue = id.rawValue }
}

/// Names a promotion.
public struct PromotionID: ChosenID {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a payment provider, such as `manual`.
public struct ProviderID: ChosenID {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a refund.
public struct RefundID: RandomID {
  public static let prefix: String = "ref"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}

/// Names a customer's account.
public struct CustomerID: RandomID {
  public static let prefix: String = "cus"
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }
}
