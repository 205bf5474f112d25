import Models

/// The visitor's cart.
public struct CartScreen: Screen {
  public static let path: String = "/cart"

  public init() {}
}
