import Models

/// The visitor's cart.
public struct CartScreen: Screen {
  public static let path: String = "/cart"
  /// Under the summary.
  public static let aside: Slot<Self, Cart> = Slot("aside")

  public init() {}
}
