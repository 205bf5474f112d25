/// The bounds that hold across the whole API.
public enum Limits {
  /// Of any request but an upload.
  public static let bodyBytes: Int = 1 << 20
  /// Of an admin's upload, such as an import.
  public static let uploadBytes: Int = 256 << 20
  static let jsonDepth: Int = 32
  /// How many combining marks may follow one another. Unicode's own bound, for streams, is 30.
  public static let marksInARow: Int = 64
  /// How many variants a cart may hold.
  public static let cartLines: Int = 500
  /// How many promotions' codes a cart may hold.
  public static let cartCodes: Int = 10
  /// How many gift cards an order may sell, and a checkout be paid with.
  public static let giftCards: Int = 100
  /// How many units a line may have.
  public static let lineQuantity: Int = 1_000_000
  /// The largest amount or total: every JSON parser reads it exactly.
  public static let amount: Int = 1 << 53 - 1
  /// The largest `limit` of a list.
  public static let pageSize: Int = 250
  /// The `limit` of a list that states none.
  public static let defaultPageSize: Int = 50
}
