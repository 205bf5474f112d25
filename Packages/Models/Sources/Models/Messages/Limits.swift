/// The bounds that hold across the whole API.
public enum Limits {
  public static let bodyBytes: Int = 1 << 20
  public static let uploadBytes: Int = 256 << 20
  static let jsonDepth: Int = 32
  public static let cartLines: Int = 500
  public static let cartCodes: Int = 10
  public static let lineQuantity: Int = 1_000_000
  /// The largest amount or total: every JSON parser reads it exactly.
  public static let amount: Int = 1 << 53 - 1
  public static let pageSize: Int = 250
  public static let defaultPageSize: Int = 50
}
